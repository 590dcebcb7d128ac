import { copyExamples, emptyExamples } from "./examples.ts";
import { Table, type TableData } from "./table.ts";

/** A table that is being added, with the places of its words in the sum. */
interface Term {
  table: TableData;
  features: Int32Array;
  contexts: Int32Array;
}

/** The union of lists in text order, and for each list where its words are in it. */
function union(lists: readonly (readonly string[])[]): { words: readonly string[]; places: Int32Array[] } {
  const next = lists.map(() => 0);
  const places = lists.map((list) => new Int32Array(list.length));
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

/**
 * Adds tables up in one pass, as all their lists are in order.
 * @param rename Gives each verb's name in the sum, or nothing to leave the verb out.
 * @param keeps Says whether the rows of a context belong in the sum.
 */
export function sumTables(
  tables: readonly TableData[],
  rename = (verb: string): string | undefined => verb,
  keeps = (_context: string) => true,
): Table {
  const features = union(tables.map((table) => table.features));
  const contexts = union(tables.map((table) => table.contextNames));
  const kept = contexts.words.map(keeps);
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
  const examples = emptyExamples(...tables.map((table) => table.examples));
  let rows = 0;
  for (const name of [...sources.keys()].sort()) {
    const own: { term: Term; row: number; context: number }[] = [];
    const from = sources.get(name)!;
    for (const { term, place } of from) {
      for (let row = term.table.verbStarts[place]; row < term.table.verbStarts[place + 1]; row++) {
        const context = term.contexts[term.table.rowContexts[row]];
        if (kept[context]) own.push({ term, row, context });
      }
    }
    if (own.length === 0) continue;
    const verb = verbs.push(name) - 1;
    if (from.length > 1) own.sort((a, b) => a.context - b.context);
    for (const { term, row, context } of own) {
      if (rows === verbStarts[verb] || rowContexts[rows - 1] !== context) rowContexts[rows++] = context;
      entries.merge(starts[rows - 1], term, row);
      starts[rows] = entries.size;
      copyExamples(term.table.examples, row, examples, rows - 1);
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
