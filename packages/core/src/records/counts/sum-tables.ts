import { copyExamples, emptyExamples, selectionFrom } from "./examples.ts";
import { Table, type TableData } from "./table.ts";

/** In `rowContexts`, this leaves a row out of a sum. */
export const LEFT_OUT = -1;

/** A table that is being added, with the places of its words in the sum. */
interface Term {
  table: TableData;
  features: Int32Array;
  contexts: Int32Array;
}

/** The union of lists in text order, and for each list where its words are in it. */
function union(lists: readonly (readonly string[])[]): { words: readonly string[]; places: Int32Array[] } {
  const places = lists.map((list) => new Int32Array(list.length));
  if (lists.length === 1) return { words: lists[0], places: [places[0].map((_, place) => place)] };
  const next = lists.map(() => 0);
  const words: string[] = [];
  for (;;) {
    let least: string | undefined;
    for (let list = 0; list < lists.length; list++) {
      const word = lists[list][next[list]];
      if (word !== undefined && (least === undefined || word < least)) least = word;
    }
    if (least === undefined) return { words, places };
    for (let list = 0; list < lists.length; list++) {
      if (lists[list][next[list]] === least) places[list][next[list]++] = words.length;
    }
    words.push(least);
  }
}

/** The entries of the sum, row after row. */
class Entries {
  readonly indices: Int32Array;
  readonly values: Float64Array;
  size = 0;

  constructor(capacity: number) {
    this.indices = new Int32Array(capacity);
    this.values = new Float64Array(capacity);
  }

  /** Starts a row with the entries of a term's row. */
  copy({ table: { matrix }, features }: Term, row: number): void {
    const { indices, values } = this;
    let to = this.size;
    for (let from = matrix.starts[row], end = matrix.starts[row + 1]; from < end; from++) {
      indices[to] = features[matrix.indices[from]];
      values[to++] = matrix.values[from];
    }
    this.size = to;
  }

  /** Merges a term's row into the last row, which begins at `start`. Both are in column order. */
  merge(start: number, { table: { matrix }, features }: Term, row: number): void {
    const { indices, values } = this;
    const first = matrix.starts[row];
    const end = this.size + matrix.starts[row + 1] - first;
    let old = this.size - 1;
    let to = end;
    for (let from = matrix.starts[row + 1] - 1; from >= first; from--) {
      const column = features[matrix.indices[from]];
      for (; old >= start && indices[old] > column; old--) {
        indices[--to] = indices[old];
        values[to] = values[old];
      }
      const earlier = old >= start && indices[old] === column ? values[old--] : 0;
      indices[--to] = column;
      values[to] = matrix.values[from] + earlier;
    }
    // Each column that both had has left a gap.
    if (to > old + 1) {
      indices.copyWithin(old + 1, to, end);
      values.copyWithin(old + 1, to, end);
    }
    this.size = end - (to - old - 1);
  }
}

/** The rows that make up one verb of the sum. The lists are used again for each verb, since there are a million rows. */
class VerbRows {
  size = 0;
  readonly terms: Term[] = [];
  readonly rows: number[] = [];
  readonly contexts: number[] = [];
  private keys = new Float64Array(64);
  private isSorted = true;

  clear(): void {
    this.size = 0;
    this.isSorted = true;
  }

  /** Adds the rows of the verb at this place in a term. */
  add(term: Term, place: number): void {
    const { verbStarts, rowContexts } = term.table;
    for (let row = verbStarts[place]; row < verbStarts[place + 1]; row++) {
      if (rowContexts[row] === LEFT_OUT) continue;
      const context = term.contexts[rowContexts[row]];
      if (this.size > 0 && context < this.contexts[this.size - 1]) this.isSorted = false;
      this.terms[this.size] = term;
      this.rows[this.size] = row;
      this.contexts[this.size++] = context;
    }
  }

  /** Its first `size` elements are the places of the rows, in the order of their contexts. */
  order(): Float64Array {
    const { size, contexts } = this;
    if (this.keys.length < size) this.keys = new Float64Array(2 * size);
    const { keys } = this;
    // A context and a place fit into one number, and a typed array sorts numbers without calling back.
    for (let at = 0; at < size; at++) keys[at] = this.isSorted ? at : contexts[at] * size + at;
    if (this.isSorted) return keys;
    keys.subarray(0, size).sort();
    for (let at = 0; at < size; at++) keys[at] -= Math.floor(keys[at] / size) * size;
    return keys;
  }
}

/** The number of entries that the verb at this place in a term has. */
function entriesAt({ term: { table }, place }: { term: Term; place: number }): number {
  return table.matrix.starts[table.verbStarts[place + 1]] - table.matrix.starts[table.verbStarts[place]];
}

/**
 * Adds tables up in one pass, as all their lists are in order. A verb's rows may come in any order, and those with the
 * same context are added up too.
 * @param rename Gives each verb's name in the sum, or nothing to leave the verb out.
 */
export function sumTables(tables: readonly TableData[], rename = (verb: string): string | undefined => verb): Table {
  const features = union(tables.map((table) => table.features));
  const contexts = union(tables.map((table) => table.contextNames));
  const sources = new Map<string, { term: Term; place: number }[]>();
  for (const [number, table] of tables.entries()) {
    const term = { table, features: features.places[number], contexts: contexts.places[number] };
    for (let place = 0; place < table.verbs.length; place++) {
      const verb = rename(table.verbs[place]);
      if (verb !== undefined) sources.get(verb)?.push({ term, place }) ?? sources.set(verb, [{ term, place }]);
    }
  }
  const verbs: string[] = [];
  const verbStarts = new Int32Array(sources.size + 1);
  const entries = new Entries(tables.reduce((sum, { matrix }) => sum + matrix.values.length, 0));
  const rowContexts = new Int32Array(tables.reduce((sum, { matrix }) => sum + matrix.rows, 0));
  const starts = new Int32Array(rowContexts.length + 1);
  const exemplified = tables.filter((table) => table.examples.used > 0);
  const examples = exemplified.length === 1 ? selectionFrom(exemplified[0].examples) : emptyExamples();
  const own = new VerbRows();
  let rows = 0;
  for (const name of [...sources.keys()].sort()) {
    const from = sources.get(name)!;
    // Each merge goes through all that the row has so far, so the verb with most entries comes last.
    if (from.length > 1) from.sort((a, b) => entriesAt(a) - entriesAt(b));
    own.clear();
    for (const { term, place } of from) own.add(term, place);
    if (own.size === 0) continue;
    const verb = verbs.push(name) - 1;
    const order = own.order();
    for (let rank = 0; rank < own.size; rank++) {
      const at = order[rank] | 0;
      const term = own.terms[at];
      if (rank > 0 && rowContexts[rows - 1] === own.contexts[at]) entries.merge(starts[rows - 1], term, own.rows[at]);
      else {
        rowContexts[rows++] = own.contexts[at];
        entries.copy(term, own.rows[at]);
      }
      starts[rows] = entries.size;
      copyExamples(term.table.examples, own.rows[at], examples, rows - 1);
    }
    verbStarts[verb + 1] = rows;
  }
  return new Table({
    verbs,
    verbStarts: verbStarts.subarray(0, verbs.length + 1),
    contextNames: contexts.words,
    rowContexts: rowContexts.subarray(0, rows),
    features: features.words,
    matrix: {
      rows,
      columns: features.words.length,
      starts: starts.subarray(0, rows + 1),
      indices: entries.indices.subarray(0, entries.size),
      values: entries.values.subarray(0, entries.size),
    },
    examples,
  });
}
