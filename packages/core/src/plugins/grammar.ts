import type { Sentence } from "../corpus/sentence/sentence.ts";
import type { Token } from "../corpus/sentence/token.ts";
import type { Clause } from "../records/clause.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Answers, Decision } from "../records/doubts.ts";
import type { Multiword } from "../records/settings.ts";
import type { Alternation } from "./alternation.ts";
import { definer, type PluginOf } from "./plugin.ts";

/** What a dependent is to its verb, in terms that all label schemes share. */
export type Role =
  | "subject"
  | "object"
  | "indirect"
  /** A noun phrase that is none of the above, with or without an adposition. */
  | "oblique"
  | "agent"
  | "expletive"
  | "predicative"
  /** A complement clause or infinitive. */
  | "clause"
  | "subjectClause"
  | "adverb";

export interface Dependent {
  role: Role;
  /** The content word: the noun of a prepositional phrase, the main verb of a clause. */
  head: Token;
  adposition: Token | undefined;
  /** The case that the label itself states. */
  case: string | undefined;
}

/** A main verb with all that belongs to it, wherever in the tree the scheme put that. */
export interface Predicate {
  verb: Token;
  /** Auxiliaries and modals. */
  auxiliaries: Token[];
  particles: Token[];
  /** Complementisers and infinitive markers. */
  markers: Token[];
  /** A subject shared in coordination is included. */
  dependents: Dependent[];
  /** The token that stands for the whole clause in the tree. */
  top: Token;
  /** Whether the labels mark a passive. A language may find one that they do not. */
  passive: boolean;
  /** The main verb to which this one is coordinated. */
  conjunct: Token | undefined;
}

/** Finds the predicates of a sentence, in the order of their verbs. */
export type PredicateFinder = (sentence: Sentence) => Predicate[];

/** Says how trees encode arguments. */
export interface LabelScheme extends PluginOf<"scheme", PredicateFinder> {
  /** Its labels in lower case and without subtypes. The scheme of an input is recognised by them. */
  readonly labels: readonly string[];
}

export interface Grammar {
  /**
   * The clause of a predicate, or nothing if it is none.
   * @param others The sentence's predicate whose main verb is this token, if any.
   */
  clause(predicate: Predicate, others: (verb: Token) => Predicate | undefined): Clause | undefined;
  /**
   * The candidate frames of a clause, likeliest first, worked out from the clause alone. Clause transforms ask for them
   * after changing the slots. Where a language lacks this, a changed clause keeps its frames.
   */
  frames?(clause: Clause): string[];
  /**
   * The lemma of a token for which the input has none. It is asked only then, and only for the tokens whose lemma is
   * needed. A language that lacks this refuses input without lemmas, unless the user gives its option `forms`.
   */
  lemma?(token: Token): string;
  /** Finds predicates in text that is tagged but not parsed. */
  chunk?: PredicateFinder;
}

/** What a language knows about the forms of its verbs. Lemma repair weighs it against the corpus. */
export interface Morphology {
  /** One spelling for all historical variants of a word in lower case. */
  standardise(word: string): string;
  /**
   * Offers every lemma that a standardised form could have, whether or not such a verb exists. The weight is about
   * 1 for a regular form, 1.25 or more for one that can only be a verb's, 1.5 or more for a listed irregular one, and
   * under 0.7 for one that any word could pass for.
   */
  analyse(form: string, offer: (lemma: string, weight: number) => void): void;
}

/** How a language answers, from the whole corpus, what it left open in single clauses. */
export interface Doubts {
  /** The tables that `decide` reads where the counts have them. A store keeps one set of decisions for each choice. */
  readonly tables?: readonly string[];
  /** Learns from merged counts whose lemmas are repaired. */
  decide(counts: Counts): Decision[];
  /** A copy of the clause with its verb's answers applied, marked as `settled`. */
  settle(clause: Clause, answers: Answers): Clause;
}

/** Says which slots, particles and frames exist. Its name is the language's code. */
export interface Language extends PluginOf<"language", Grammar> {
  /** The closed list of frames, where the language has one. */
  readonly frames?: readonly string[];
  /** A few dozen of its commonest function words, in lower case. By them a wrong `--lang` is noticed. */
  readonly functionWords?: readonly string[];
  readonly morphology?: () => Morphology;
  readonly doubts?: Doubts;
  /** By default it has the causative alone. */
  readonly alternations?: readonly Alternation[];
}

/** Returns the words that a clause is to carry under the observer's name. They are counted in a table of that name. */
export type Observe = (clause: Clause, predicate: Predicate) => string[];

export interface Observer extends PluginOf<"observer", Observe> {
  /** It reads the clause and never the predicate, so a store asks it when needed and does not keep its words. */
  readonly clauseAlone?: true;
  /** Its words are the verbs of earlier clauses of the sentence, and change when a clause transform renames those. */
  readonly namesVerbs?: boolean;
}

/** What a clause transform may use. It sees no tree, so it applies to stored clauses as well. */
export interface TransformTools {
  /** The candidate frames that the language gives to a clause, for use after its slots have changed. */
  frames(clause: Clause): string[];
  /** The rows of the tables given with `--multiwords`. */
  readonly multiwords: readonly Multiword[];
}

/** Returns the clause, a changed copy of it, or nothing to drop it. */
export type TransformClause = (clause: Clause, tools: TransformTools) => Clause | undefined;

/** Changes clauses after the observers have seen them and before they are counted. */
export interface Transform extends PluginOf<"transform", TransformClause> {}

export const defineScheme = definer<LabelScheme>("scheme");
export const defineLanguage = definer<Language>("language");
export const defineTransform = definer<Transform>("transform");
export const defineObserver = definer<Observer>("observer");
