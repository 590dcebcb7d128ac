// Counts as an entry of the cache. The arrays of each table are sections, so one verb's rows can be read alone.
import { type ExampleStore, emptyExamples, exampleRecords } from "../records/counts/examples.ts";
import type { TableData } from "../records/counts/table.ts";
import type { Codec } from "./codecs.ts";
import { packSections, type Sections } from "./sections.ts";
import { WordList, wordSections } from "./word-list.ts";

/** A row has two places for examples, and each place has a rank, a start and an end. */
const PLACES = 2;
const PLACE = 3;

/** The examples of all rows, one after another: their records, where each place's record starts, and their ranks. */
function exampleSections(examples: ExampleStore, rows: number) {
  const { places } = examples;
  const starts = new Int32Array(PLACES * rows + 1);
  const ranks = new Int32Array(PLACES * rows);
  for (let place = 0; place < PLACES * rows; place++) {
    const size = places[PLACE * place + 2] > 0 ? places[PLACE * place + 2] - places[PLACE * place + 1] : 0;
    starts[place + 1] = starts[place] + size;
    if (size > 0) ranks[place] = places[PLACE * place];
  }
  const records = new Uint8Array(starts[PLACES * rows]);
  for (let row = 0; row < rows && records.length > 0; row++) {
    for (const [nth, record] of exampleRecords(examples, row).entries())
      records.set(record, starts[PLACES * row + nth]);
  }
  return { records, recordStarts: starts, ranks };
}

const CODECS: Record<string, Codec> = {
  verbs: "text",
  features: "text",
  verbStarts: "rising",
  "verbs.starts": "rising",
  contexts: "text",
  "contexts.starts": "rising",
  "features.starts": "rising",
  rowContexts: "rising",
  starts: "rising",
  indices: "rising",
  values: "small",
  records: "text",
  recordStarts: "rising",
  ranks: "text",
};

export function packTable(table: TableData, summary: unknown): Uint8Array[] {
  const { verbs, verbStarts, contextNames, rowContexts, features, matrix, examples } = table;
  const sections = {
    ...wordSections("verbs", verbs),
    verbStarts,
    ...wordSections("contexts", contextNames),
    rowContexts,
    ...wordSections("features", features),
    starts: matrix.starts,
    indices: matrix.indices,
    values: new Int32Array(matrix.values),
    ...exampleSections(examples, examples.used > 0 ? matrix.rows : 0),
  };
  return packSections(summary, sections, CODECS);
}

type Range = readonly [from: number, to: number];

/** These ranges of a section, joined. */
function joined(entry: Sections<unknown>, name: string, ranges: readonly Range[], width: number): Buffer {
  const pieces = ranges.map(([from, to]) => entry.bytes(name, width * from, width * to));
  if (pieces.length === 1) return pieces[0];
  const whole = Buffer.allocUnsafeSlow(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((at, piece) => at + piece.copy(whole, at), 0);
  return whole;
}

/**
 * For a section that says where each item's parts start: the ranges of the parts of these items, and where each
 * item's parts start once those ranges are joined.
 */
function partsOf(entry: Sections<unknown>, name: string, items: readonly Range[]) {
  const starts = new Int32Array(items.reduce((sum, [from, to]) => sum + to - from, 1));
  let item = 0;
  const ranges = items.map(([from, to]): Range => {
    const own = entry.integers(name, from, to + 1);
    const shift = starts[item] - own[0];
    for (let at = 1; at < own.length; at++) starts[++item] = own[at] + shift;
    return [own[0], own.at(-1)!];
  });
  return { starts, ranges };
}

/** The words that the indices point to, to which the indices are renumbered. */
function usedWords(list: WordList, indices: Int32Array): string[] {
  const places = new Int32Array(list.length);
  for (let at = 0; at < indices.length; at++) places[indices[at]] = 1;
  const used: string[] = [];
  for (let word = 0; word < places.length; word++) if (places[word]) places[word] = used.push(list.at(word)) - 1;
  for (let at = 0; at < indices.length; at++) indices[at] = places[indices[at]];
  return used;
}

function readExamples(entry: Sections<unknown>, rows: readonly Range[]): ExampleStore {
  const wanted = rows.map(([from, to]): Range => [PLACES * from, PLACES * to]);
  const { starts, ranges } = partsOf(entry, "recordStarts", wanted);
  const ranks = new Int32Array(joined(entry, "ranks", wanted, 4).buffer);
  const places = new Float64Array(PLACE * ranks.length);
  for (let place = 0; place < ranks.length; place++) {
    if (starts[place + 1] === starts[place]) continue;
    places[PLACE * place] = ranks[place];
    places[PLACE * place + 1] = starts[place];
    places[PLACE * place + 2] = starts[place + 1];
  }
  const bytes = joined(entry, "records", ranges, 1);
  return { places, pages: [bytes], used: bytes.length };
}

/** A table from its entry: all of it, or the rows of some verbs. */
export function unpackTable(entry: Sections<unknown>, only?: readonly string[]): TableData {
  const integers = (name: string, ranges: readonly Range[]) => new Int32Array(joined(entry, name, ranges, 4).buffer);
  const list = new WordList(entry, "verbs");
  const places = only && list.placesOf(only);
  const rows = partsOf(entry, "verbStarts", places?.map((place): Range => [place, place + 1]) ?? [[0, list.length]]);
  const { starts, ranges: cells } = partsOf(entry, "starts", rows.ranges);
  const rowContexts = integers("rowContexts", rows.ranges);
  const indices = integers("indices", cells);
  const features = usedWords(new WordList(entry, "features"), indices);
  const values = new Float64Array(integers("values", cells));
  return {
    verbs: places?.map((place) => list.at(place)) ?? list.all(),
    verbStarts: rows.starts,
    contextNames: usedWords(new WordList(entry, "contexts"), rowContexts),
    rowContexts,
    features,
    matrix: { rows: rowContexts.length, columns: features.length, starts, indices, values },
    examples: entry.isEmpty("records") ? emptyExamples() : readExamples(entry, rows.ranges),
  };
}
