import type { Sentence } from "../corpus/sentence/sentence.ts";
import type { Token } from "../corpus/sentence/token.ts";
import type { Grammar, Observe, Predicate, PredicateFinder } from "../plugins/grammar.ts";
import { missingLemmas } from "../plugins/missing-lemmas.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Clause } from "../records/clause.ts";
import type { Extraction } from "../records/settings.ts";
import { NoParse } from "./block-reader.ts";
import { SchemeRecogniser } from "./scheme-recogniser.ts";

/** Receives each clause while its sentence is the current one. */
export type ClauseSink = (clause: Clause) => void;

export interface ExtractorSetup {
  options: Extraction;
  observers: readonly Choice[];
  /** The tables that are wanted. Their counters may find further occurrences in a sentence. */
  tables: readonly Choice[];
}

/** Turns sentences into clauses: the scheme finds predicates, the language makes clauses, observers add to them. */
export class Extractor {
  private readonly grammar: Grammar;
  private readonly observers: { name: string; observe: Observe }[];
  private readonly seekers: { name: string; find(sentence: Sentence): Clause[] }[];
  private readonly options: Extraction;
  private readonly recogniser: SchemeRecogniser;
  private readonly finders = new Map<Choice, PredicateFinder>();
  private readonly byVerb: (Predicate | undefined)[] = [];
  private readonly predicateOf = (verb: Token) => this.byVerb[verb.index];

  constructor(
    private readonly sentence: Sentence,
    { options, observers, tables }: ExtractorSetup,
    private readonly context: Context,
  ) {
    const { lang = "" } = options;
    this.options = options;
    this.grammar = createPlugin("language", lang, context);
    sentence.lemmatise = missingLemmas(lang, context.registry.get("language", lang), this.grammar);
    this.seekers = tables.flatMap((table) => {
      const find = context.registry.find("counter", table)?.occurrences;
      return find ? { name: nameOf(table), find } : [];
    });
    this.observers = observers.map((choice) => ({
      name: nameOf(choice),
      observe: createPlugin("observer", choice, context),
    }));
    this.recogniser = new SchemeRecogniser(sentence, context.registry);
  }

  /**
   * Extracts the clauses of the current sentence.
   * @param scheme The scheme of the input. Unless the user named it, a sentence whose labels rule it out gets another.
   */
  extract(scheme: Choice, sink: ClauseSink): void {
    const { byVerb, sentence } = this;
    const predicates = this.finder(scheme)(sentence);
    while (byVerb.length < sentence.length) byVerb.push(undefined);
    for (const predicate of predicates) byVerb[predicate.verb.index] = predicate;
    for (const predicate of predicates) {
      const clause = !predicate.verb.outsideTree && this.grammar.clause(predicate, this.predicateOf);
      if (!clause) continue;
      for (const { name, observe } of this.observers) clause.observations[name] = observe(clause, predicate);
      sink(clause);
    }
    for (const predicate of predicates) byVerb[predicate.verb.index] = undefined;
    for (const { name, find } of this.seekers) {
      for (const found of find(sentence)) {
        found.onlyFor = name;
        sink(found);
      }
    }
  }

  private finder(scheme: Choice): PredicateFinder {
    if (!this.sentence.parsed) {
      if (this.grammar.chunk) return this.grammar.chunk;
      throw new NoParse(
        `the sentence has no parse (no token has a head), and language ${this.options.lang} cannot work from tags alone`,
        "Run a dependency parser first",
        { line: this.sentence.lineInBlock(0) },
      );
    }
    const choice = this.options.scheme ?? this.recogniser.forSentence(scheme);
    let finder = this.finders.get(choice);
    if (!finder) {
      finder = createPlugin("scheme", choice, this.context);
      this.finders.set(choice, finder);
    }
    return finder;
  }
}
