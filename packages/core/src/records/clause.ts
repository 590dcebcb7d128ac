import { Phrase } from "./counts/phrase.ts";

/** What a slot is to its verb, after a passive was turned into the active. */
export type SlotFunction =
  | "subject"
  | "object"
  | "indirect"
  | "genitive"
  | "reflexive"
  | "expletive"
  /** A phrase with an adposition or an oblique case. Whether it is argument or adjunct is left open. */
  | "oblique"
  | "infinitive"
  | "clause"
  | "predicative"
  /** A phrase known to be no argument, such as one of time. */
  | "adjunct";

export interface Slot {
  function: SlotFunction;
  /** As in `Acc`; `Acc,Dat` when it is ambiguous. */
  case?: string | undefined;
  preposition?: string | undefined;
  /** The lemma of the content word. A subject that is only understood has none. */
  head?: string | undefined;
  /** What fills the slot: `noun`, `name`, `pronoun`, `adverb`, `adjective`, or a clause type such as `dass`. */
  filler?: string | undefined;
  /** The number of the content word in its sentence, from 1. A slot that is only understood has none. */
  token?: number | undefined;
  /** The number of the preposition in its sentence, where it is a word of its own. */
  prepositionToken?: number | undefined;
  /**
   * For an object or a prepositional phrase whose words do not show its case: all the cases that they allow, as in
   * `Nom,Acc`. Its `case` then rests on the parser's label or tag alone.
   */
  possibleCases?: string | undefined;
  /** True if the parser's label makes a prepositional phrase, or a clause that has a correlate, the verb's argument. */
  governed?: true | undefined;
  /** For a clause or infinitive: the pronoun or pronominal adverb that stands for it, as `it` does in `likes it that`. */
  correlate?: string | undefined;
}

/** The sentence that a clause came from. */
export interface Provenance {
  /** As the corpus gives it. */
  readonly id?: string | undefined;
  /** From a store: a name that no other of its sentences has. It is the id, unless that is missing or repeated. */
  readonly name?: string | undefined;
  readonly file: string;
  readonly line: number;
  /** Its number among the sentences that start on that line, as several of a JSON document do. */
  readonly ordinal?: number | undefined;
  /**
   * The word forms, joined by spaces. A space within a form is a no-break space, so the text splits into its tokens.
   * A text of over 4 KB is cut off with `…`.
   */
  readonly text: string;
  /** In tokens. */
  readonly length: number;
  /** 29 bits that depend on the word forms alone. */
  readonly hash: number;
  /**
   * What the corpus says of the sentence and its document. The object lasts, and consecutive sentences with the same
   * metadata share it.
   */
  readonly metadata?: Readonly<Record<string, string>> | undefined;
}

/** One occurrence of a verb. It is the same record for every language and label scheme. */
export interface Clause {
  /** The lemma, with its particle. */
  verb: string;
  /** The word as it stands in the text, without a separated particle. */
  form: string;
  /** The verb's number in its sentence, from 1, as CoNLL-U counts. Clauses stored by release 0.1.0 have none. */
  token?: number | undefined;
  /** The separated particle, as it is joined in `verb`. */
  particle?: string | undefined;
  /** The number of the separated particle in its sentence. */
  particleToken?: number | undefined;
  voice: "active" | "passive";
  /** `participle` heads a clause without an auxiliary; `attributive` modifies a noun and has no frame. */
  construction: "finite" | "infinitive" | "participle" | "attributive";
  /** Lemmas of auxiliaries and modals. */
  auxiliaries: string[];
  /** The auxiliary with which an active clause forms its perfect, in a language where verbs differ in that. */
  perfect?: string | undefined;
  slots: Slot[];
  /** Candidate frames, the likeliest first. Empty when the clause fits none of its language's frames. */
  frames: string[];
  /**
   * What the sentence leaves open: whether the clause is active or passive, or whether its object, which it takes from a
   * coordinated verb, is its own too. The second of `frames` is then the likeliest frame of the other reading.
   */
  doubt?: "voice" | "object" | undefined;
  /** True once the decisions that were learned from the whole corpus have been applied. */
  settled?: true | undefined;
  /**
   * Set on what is no clause but a further occurrence that one counter has found, such as an attributive participle.
   * It names that counter, which alone receives it.
   */
  onlyFor?: string | undefined;
  /** By observer. */
  observations: Record<string, string[]>;
  sentence: Provenance;
}

/** Which clause it is. A store knows this without decoding the rest. */
export type ClausePlace = Pick<Clause, "verb" | "token" | "sentence">;

const MARKS = new Phrase(":");

/** A slot's preposition and case, as in `in:Acc`; the one alone where the other is missing. */
export function markOf({ preposition, case: inCase }: Slot): string {
  return preposition && inCase ? MARKS.and(preposition).and(inCase).text : (preposition ?? inCase ?? "");
}

/** A copy of the sentence's provenance that lasts beyond the reading of the next sentence. */
export function detach({ id, name, file, line, ordinal = 1, text, length, hash, metadata }: Provenance): Provenance {
  const known = metadata && Object.keys(metadata).length > 0 ? metadata : undefined;
  const later = ordinal > 1 ? ordinal : undefined;
  return { id, name: name === id ? undefined : name, file, line, ordinal: later, text, length, hash, metadata: known };
}

/** Whether both are the same words in the same place. */
export function isSameSentence(a: Provenance, b: Provenance): boolean {
  return a.line === b.line && a.hash === b.hash && a.file === b.file && (a.ordinal ?? 1) === (b.ordinal ?? 1);
}

/** The sentence's id or else its place, as in `news.conllu:12`; the second sentence of a line is `news.json:1#2`. */
export function sentenceName(sentence: Provenance): string {
  const name = sentence.name ?? sentence.id;
  if (name !== undefined) return name;
  const { file, line, ordinal = 1 } = sentence;
  return `${file}:${line}${ordinal > 1 ? `#${ordinal}` : ""}`;
}
