// The table of `index --metadata`. Its first column says which sentences a row is about, and the others what is known.
import { quote, VerbclassError } from "../base/errors.ts";
import { type Metadata, metadataOf } from "../corpus/sentence/metadata.ts";
import { readHeadedSheet } from "../io/sheet.ts";
import { withoutTitle } from "../io/sheet-header.ts";
import { singleInput } from "../io/sources.ts";
import type { Provenance } from "../records/clause.ts";
import { FILE_KEY, valueOfKey, valueTest } from "./where.ts";

/** Headers under which the first column has the ids of sentences, unless the corpus has a key of that name. */
const ID_KEYS = ["sentence", "sent_id"];

export interface MetadataTable {
  path: string;
  /** `file`, or a key that the corpus has. */
  key: string;
  /** A row's `match` is a value of the key, and may have `*`. */
  rows: { match: string; metadata: Metadata }[];
}

export async function readMetadataTable(path: string): Promise<MetadataTable> {
  const [header, ...rows] = withoutTitle(await readHeadedSheet(await singleInput(path)));
  const refuse = (problem: string, remedy: string, line = header?.line) =>
    new VerbclassError(problem, remedy, { file: path, line });
  if (rows.length === 0 || header.cells.length < 2) {
    throw refuse(
      "expected a header and rows of two or more columns",
      'Start with a header such as "file, year, genre"',
    );
  }
  const names = header.cells.map((name) => (name.toLowerCase() === FILE_KEY ? FILE_KEY : name));
  const repeated = names.find((name, place) => name && names.indexOf(name) < place);
  if (repeated) throw refuse(`two columns are called ${quote(repeated)}`, "Rename one");
  const keyColumn = Math.max(0, names.indexOf(FILE_KEY));
  const lines = new Map<string, number>();
  return {
    path,
    key: names[keyColumn],
    rows: rows.map(({ line, cells }) => {
      const match = cells[keyColumn] ?? "";
      const stray = cells.find((cell, place) => cell && !names[place]);
      if (stray) throw refuse(`the cell ${quote(stray)} is in a column without a name`, "Name it in the header", line);
      if (lines.has(match)) throw refuse(`${quote(match)} has a row on line ${lines.get(match)} too`, "Keep one", line);
      lines.set(match, line);
      return {
        match,
        metadata: metadataOf(names.flatMap((name, at) => (at === keyColumn ? [] : [[name, cells[at]]]))),
      };
    }),
  };
}

/** Adds a table's columns to the metadata of sentences. A row with `*` gives way to a later one, and to one without. */
export class Annotator {
  private readonly used = new Set<string>();
  private readonly exact;
  private readonly patterns;
  private last: { value: string | undefined; own: Metadata | undefined; all: Metadata | undefined } | undefined;

  constructor(private readonly table: MetadataTable) {
    this.exact = new Map(table.rows.map((row) => [row.match, row]));
    this.patterns = table.rows.flatMap((row) => (row.match.includes("*") ? { row, test: valueTest(row.match) } : []));
  }

  /** The `match` of each row that has applied to a sentence since the last call. */
  takeUsed(): string[] {
    const used = [...this.used];
    this.used.clear();
    return used;
  }

  metadataOf(sentence: Provenance, file: string): Metadata | undefined {
    const { key } = this.table;
    const own = sentence.metadata;
    const value = valueOfKey(key, file, own) ?? (ID_KEYS.includes(key) ? sentence.id : undefined);
    if (value === undefined) return own;
    if (this.last?.value !== value || this.last.own !== own) {
      const rows = [
        ...this.patterns.flatMap(({ row, test }) => (test(value) ? row : [])),
        this.exact.get(value) ?? [],
      ].flat();
      for (const { match } of rows) this.used.add(match);
      this.last = { value, own, all: Object.assign({}, own, ...rows.map(({ metadata }) => metadata)) };
    }
    return this.last.all;
  }
}
