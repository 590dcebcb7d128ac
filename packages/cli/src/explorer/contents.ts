// What the page is given. The page imports this file too, so it refers to nothing else.

/** The verbs whose evidence is compressed together. The page unpacks a parcel when one of them is opened. */
export const PARCEL_VERBS = 50;

/** The scale of Sass 2007, by the names that the evaluator gives its steps. */
export const JUDGEMENTS = { coherent: "coherent", moreOrLess: "more or less", notCoherent: "not coherent" } as const;
export type Judgement = (typeof JUDGEMENTS)[keyof typeof JUDGEMENTS];

export interface ReportVerb {
  verb: string;
  /** The main class first; none for a verb left unassigned. */
  classes: readonly string[];
  frequency?: number | undefined;
  confidence?: number | undefined;
  /** Its place on the map. */
  point?: readonly [number, number] | undefined;
}

export interface ReportClass {
  id: string;
  label: string;
  features: readonly string[];
  coherence?: number | undefined;
  judgement?: Judgement | undefined;
}

/** Nodes are numbered as in `Merge`, and `leaves` gives the place in `verbs` of each first node. */
export interface ReportTree {
  leaves: readonly number[];
  merges: readonly (readonly [left: number, right: number, height: number])[];
  /** How it was made. */
  method: string;
}

export interface ReportGold {
  name: string;
  classes: readonly (readonly [name: string, verbs: readonly string[]])[];
  scores: readonly {
    measure: string;
    digits: number;
    value: number;
    baseline?: number | undefined;
    upperBound?: number | undefined;
  }[];
}

export interface Contents {
  /** A digest of the classes and their judgements, under which the browser keeps the corrections. */
  id: string;
  title: string;
  /** The language's code. */
  lang: string;
  verbs: readonly ReportVerb[];
  /** The most coherent first. */
  classes: readonly ReportClass[];
  tree?: ReportTree | undefined;
  gold?: ReportGold | undefined;
  /** Inputs and settings, by heading. */
  origin: readonly (readonly [heading: string, facts: readonly (readonly [name: string, value: string])[]])[];
}

/** The most frequent first. `total` includes what was left out. */
export interface Distribution {
  total: number;
  entries: readonly (readonly [label: string, count: number])[];
  /** The labels that are typical of the verb, where that was tested. */
  typical?: readonly string[] | undefined;
}

export interface SlotDistribution extends Distribution {
  slot: string;
}

export interface Sentence {
  /** Running text. Every second piece is the verb or its particle. */
  pieces: readonly string[];
  /** The preposition or case that it shows. */
  mark?: string | undefined;
  id?: string | undefined;
}

/** What is known of one verb. */
export interface Evidence {
  frames: Distribution;
  prepositions: Distribution;
  preferences: readonly SlotDistribution[];
  fillers: readonly SlotDistribution[];
  /** Places in `verbs`, the nearest first. */
  nearest: readonly (readonly [verb: number, similarity: number])[];
  sentences: readonly (readonly [frame: string, sentences: readonly Sentence[]])[];
}
