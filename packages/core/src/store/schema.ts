// The columns of a store. A new field of a clause or a slot needs one line here, and the compiler asks for that line.
// Stores that were written before then lack the column, and give clauses without the field.
import type { Clause, Provenance, Slot } from "../records/clause.ts";
import type { Field, Fields, Scalar } from "./parquet/fields.ts";

const SLOT_FIELDS = {
  function: "label",
  case: "label",
  preposition: "label",
  head: "word",
  filler: "label",
  token: "integer",
  prepositionToken: "integer",
  possibleCases: "label",
  governed: "flag",
  correlate: "label",
} satisfies Record<keyof Slot, Scalar>;

/** The fields of a clause that are columns as they are. `verb` comes first, since the rows are sorted by it. */
export const CLAUSE_FIELDS = {
  verb: "word",
  form: "word",
  token: "integer",
  particle: "label",
  particleToken: "integer",
  voice: "label",
  construction: "label",
  auxiliaries: { list: "label" },
  perfect: "label",
  slots: { list: SLOT_FIELDS },
  frames: { list: "label" },
  doubt: "label",
  settled: "flag",
  onlyFor: "label",
} satisfies Record<Exclude<keyof Clause, "observations" | "sentence">, Field>;

/** The further columns of a clause: its likeliest frame, and its sentence's name and place. */
export const LINK_FIELDS = {
  frame: "label",
  sentence: "name",
  /** The sentence's row in its segment, from 0. */
  sentenceRow: "position",
  /** How many of the sentence's clauses come before this one. */
  earlierClauses: "integer",
} satisfies Fields;

/** The fields of a sentence that are columns as they are. Its `name` is the column `sentence`. */
export const SENTENCE_FIELDS = {
  text: "text",
  id: "name",
  file: "word",
  line: "position",
  ordinal: "integer",
  length: "integer",
  hash: "integer",
  metadata: "map",
} satisfies Record<Exclude<keyof Provenance, "name">, Field>;

export const observationColumn = (observer: string) => `observed_${observer}`;

export function clauseColumns(observers: readonly string[]): Fields {
  const observations = observers.map((observer) => [observationColumn(observer), { list: "word" }]);
  return { ...CLAUSE_FIELDS, ...LINK_FIELDS, ...Object.fromEntries(observations) };
}

export const SENTENCE_COLUMNS: Fields = { sentence: "name", ...SENTENCE_FIELDS };

/** Occurrences that only one counter is given have a table of their own, so that `clauses` has a row per clause. */
export const CLAUSE_TABLES = ["clauses", "occurrences"] as const;
export type ClauseTable = (typeof CLAUSE_TABLES)[number];

/** By table: the observers whose observations it stores. */
export type Observers = Record<ClauseTable, readonly string[]>;

/** The folders of a store. A segment has one file in each, but in `occurrences` only if it has any. */
export const FOLDERS = [...CLAUSE_TABLES, "sentences", "directories"] as const;
export type Folder = (typeof FOLDERS)[number];

export function partPath(folder: Folder, segment: string): string {
  return `${folder}/${segment}.${folder === "directories" ? "bin" : "parquet"}`;
}

/**
 * What a segment's directory says of it at once. The directory's sections are:
 *
 * | section           | content                                                                               |
 * | ----------------- | ------------------------------------------------------------------------------------- |
 * | `TABLE.lemmas`    | the lemmas of a table of clauses, as a `WordList`                                     |
 * | `TABLE.rows`      | the first row of each lemma, and last the number of rows                              |
 * | `TABLE.groups`    | the extents of its row groups                                                         |
 * | `sentences.LEAF`  | the extents of a leaf's dictionary and of its pages                                   |
 */
export interface SegmentSummary {
  observers: Observers;
  columns: Record<ClauseTable | "sentences", Fields>;
  sentences: number;
}
