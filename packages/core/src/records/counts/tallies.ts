// Counting has two halves. Each thread turns its clauses into tallies, which are integers (`tally-sheet.ts`), and one
// thread adds all of them up (`tally-sums.ts`). So the tables exist once, however many threads fill them.

/** The words that a thread has numbered since its last tallies, as JSON strings. The first has the number `from`. */
export interface NewWords {
  from: number;
  json: Uint8Array;
}

/** What one thread has counted in one block. */
export interface Tallies {
  /** Each thread numbers words in its own way. */
  thread: number;
  verbs: NewWords;
  contexts: NewWords;
  features: NewWords;
  /** One entry for each thing counted: its table, verb, context and feature. */
  entries: Int32Array;
  /** One entry for each example: its table, verb, context and rank. */
  offers: Int32Array;
  /** The examples as JSON, each on a line. */
  records: Uint8Array;
  /** Holds all of these arrays. It is used again once they have been added up. */
  memory: Uint8Array;
}

/** The cells of an entry. The table shares the first with the verb, in its lowest `TABLE_BITS`. */
export const TABLE_AND_VERB = 0;
export const CONTEXT = 1;
export const FEATURE = 2;
export const RANK = 2;
export const ENTRY = 3;
export const TABLE_BITS = 7;
