// What the page is given. The page imports this file too, so it refers to nothing else.

/** The verbs whose evidence is compressed together. The page unpacks a parcel when one of them is opened. */
export const PARCEL_VERBS = 50;

/** The scale of Sass 2007, by the names that the evaluator gives its steps. */
export const JUDGEMENTS = { coherent: "coherent", moreOrLess: "more or less", notCoherent: "not coherent" } as const;
export type Judgement = (typeof JUDGEMENTS)[keyof typeof JUDGEMENTS];

/** The number of colours that classes have on the map. */
export const CLASS_COLOURS = 10;

/** A place in the unit square. */
export type Point = readonly [x: number, y: number];

/** Places in `verbs`, the nearest first. */
export type Neighbours = readonly (readonly [verb: number, similarity: number])[];

export interface ReportVerb {
  verb: string;
  /** The main class first; none for a verb left unassigned. */
  classes: readonly string[];
  frequency?: number | undefined;
  confidence?: number | undefined;
  /** Its place on the map. */
  point?: Point | undefined;
  nearest?: Neighbours | undefined;
  /** True for a verb that the corpus has and the classes do not list. Only the workbench knows such verbs. */
  unlisted?: true | undefined;
}

export interface ReportClass {
  id: string;
  label: string;
  features: readonly string[];
  coherence?: number | undefined;
  judgement?: Judgement | undefined;
  /** A number below `CLASS_COLOURS` that differs from those of the classes around it on the map. */
  colour?: number | undefined;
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
    /** The 95% interval, where the measure has one. */
    interval?: readonly [low: number, high: number] | undefined;
    baseline?: number | undefined;
    upperBound?: number | undefined;
  }[];
}

/** One section of the settings. */
export interface Origin {
  heading: string;
  /** The command that repeats what the section describes. */
  command?: string | undefined;
  remark?: string | undefined;
  facts: readonly (readonly [name: string, value: string])[];
}

/** What the page knows when a server stands behind it. */
export interface Workbench {
  /** The folder of the edits. */
  edits: string;
  /** Conditions that select a subcorpus, such as `file=news.conllu`. */
  subcorpora: readonly string[];
  /** The language's alternations. A variant is some frames, and the slot that the shared participant has in them. */
  alternations: readonly { name: string; variants: readonly { frames: readonly string[]; slot: string }[] }[];
  /** The command that gives what a view shows. A map or tree that was made for the page alone has none. */
  commands: Partial<Record<"classes" | "map" | "dendrogram" | "gold", string | undefined>>;
}

export interface Contents {
  /** A digest of the classes and their judgements, by which the browser finds earlier corrections of them. */
  id: string;
  title: string;
  /** The language's code. */
  lang: string;
  verbs: readonly ReportVerb[];
  /** The most coherent first. */
  classes: readonly ReportClass[];
  tree?: ReportTree | undefined;
  gold?: ReportGold | undefined;
  /** The share of the verbs' nearest verbs that are also their nearest on the map. */
  mapFidelity?: number | undefined;
  origin: readonly Origin[];
  workbench?: Workbench | undefined;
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
  sentences: readonly (readonly [frame: string, sentences: readonly Sentence[]])[];
}
