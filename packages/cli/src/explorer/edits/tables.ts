// The edits as plain tables, which people also open in spreadsheets.
import { Readable } from "node:stream";
import {
  classKey,
  isCalled,
  meansNoClass,
  quote,
  readHeadedSheet,
  singleInput,
  tsvLine,
  typedVerb,
  VerbclassError,
  verbsIn,
} from "@verbclass/core";
import { typedJudgement } from "@verbclass/eval";
import { JUDGEMENTS } from "../contents.ts";
import { type Edits, editsOf, keyOf, VERDICTS } from "./edits.ts";

type Put = (key: string, value: string) => void;

export interface EditTable {
  file: string;
  columns: readonly string[];
  /** The columns that a table may lack. */
  optional: readonly string[];
  /** So many of the first columns tell which row a person's further cells belong to. */
  naming: number;
  rowsOf(edits: Edits): string[][];
  /** Makes the function that adds what one row says to `edits`. `put` refuses a second value for a key. */
  reader(edits: Record<string, string>, put: Put): (cells: string[]) => void;
}

const classes: EditTable = {
  file: "classes.tsv",
  columns: ["verb", "class", "judgement"],
  optional: ["judgement"],
  naming: 1,
  rowsOf(edits) {
    const rows = editsOf(edits, "verb").flatMap(({ topic: [, verb], value }) => {
      const names: string[] = JSON.parse(value);
      return (names.length > 0 ? names : [""]).map((name, place) => ({ verb, name, place }));
    });
    // The verbs of a class stand together, but a verb's main class must come before its others.
    rows.sort((a, b) => a.place - b.place || a.name.localeCompare(b.name, "en") || a.verb.localeCompare(b.verb, "en"));
    // A judgement stands once, so that a person can change it in one cell.
    const seen = new Set<string>();
    return rows.map(({ verb, name }) => {
      const judgement = seen.has(name) ? undefined : edits[keyOf("judgement", name)];
      seen.add(name);
      return [verb, name, judgement ?? ""];
    });
  },
  reader(edits, put) {
    const spellings = new Map<string, string>();
    return ([verbs, written, judgement]) => {
      const name = meansNoClass(written) ? undefined : (spellings.get(classKey(written)) ?? written);
      for (const verb of verbsIn(verbs)) {
        const earlier = JSON.parse(edits[keyOf("verb", verb)] ?? "[]");
        edits[keyOf("verb", verb)] = JSON.stringify([...new Set([...earlier, ...(name ? [name] : [])])]);
      }
      if (!name) return;
      spellings.set(classKey(name), name);
      const step = typedJudgement(judgement);
      if (step) put(keyOf("judgement", name), JUDGEMENTS[step]);
    };
  },
};

/** A table with a row for each correction: the names of its topic, then its value. */
function listing(
  kind: "frame" | "example" | "sense",
  columns: readonly string[],
  optional: readonly string[],
  parse: (cell: string) => string,
): EditTable {
  return {
    file: `${kind}s.tsv`,
    columns,
    optional,
    naming: columns.length - 1,
    rowsOf: (edits) =>
      editsOf(edits, kind)
        .map(({ topic: [, ...names], value }) => [...names, value])
        .sort((a, b) => a.join().localeCompare(b.join(), "en")),
    reader:
      (_, put) =>
      ([verb, ...cells]) => {
        const value = cells.pop()!;
        if (value) put(JSON.stringify([kind, typedVerb(verb), ...cells]), parse(value));
      },
  };
}

function verdictIn(cell: string): string {
  const verdict = VERDICTS.find((one) => [one, one.slice(0, -2)].includes(cell.toLowerCase()));
  if (verdict) return verdict;
  throw new VerbclassError(`found the verdict ${quote(cell)}, expected ${VERDICTS.join(" or ")}`, "Correct it");
}

export const EDIT_TABLES = [
  classes,
  listing("frame", ["verb", "frame", "expression", "verdict"], ["expression"], verdictIn),
  listing("example", ["verb", "frame", "expression", "text", "verdict"], ["expression"], verdictIn),
  listing("sense", ["verb", "sentence", "token", "sense"], [], String),
];

/** What one table holds. */
export interface TableContents {
  edits: Edits;
  /** The names of the columns that a person has added, and their cells for each row. */
  further: { columns: readonly string[]; cells: ReadonlyMap<string, readonly string[]> };
}

export const EMPTY_TABLE: TableContents = { edits: {}, further: { columns: [], cells: new Map() } };

const rowName = ({ naming }: EditTable, [verb, ...cells]: readonly string[]) =>
  [typedVerb(verb), ...cells].slice(0, naming).join("\t");

export async function parseTable(table: EditTable, bytes: Uint8Array, file: string): Promise<TableContents> {
  let line: number | undefined;
  try {
    const [header, ...rows] = await readHeadedSheet(await singleInput(Readable.from([bytes])));
    if (!header) return EMPTY_TABLE;
    line = header.line;
    const places = table.columns.map((column) => header.cells.findIndex((cell) => isCalled(cell, column)));
    const missing = table.columns.find((column, at) => places[at] < 0 && !table.optional.includes(column));
    if (missing)
      throw new VerbclassError(`found no column ${quote(missing)}`, `Begin with the row ${table.columns.join(", ")}`);
    const edits: Record<string, string> = {};
    const read = table.reader(edits, (key, value) => {
      if ((edits[key] ?? value) !== value) {
        throw new VerbclassError(`found ${quote(value)}, where an earlier row has ${quote(edits[key])}`, "Keep one");
      }
      edits[key] = value;
    });
    const isFurther = (_: string, place: number) => !places.includes(place);
    const further = new Map<string, string[]>();
    for (const row of rows) {
      line = row.line;
      const cells = places.map((place) => row.cells[place] ?? "");
      if (!cells[0]) throw new VerbclassError("found a row without a verb", "Add it, or delete the row");
      read(cells);
      if (row.cells.filter(isFurther).some(Boolean)) further.set(rowName(table, cells), row.cells.filter(isFurther));
    }
    return { edits, further: { columns: header.cells.filter(isFurther), cells: further } };
  } catch (error) {
    if (!(error instanceof VerbclassError)) throw error;
    throw new VerbclassError(error.problem, error.remedy, { file, line: error.place.line ?? line });
  }
}

/** The table's text. The byte-order mark tells a spreadsheet that it is UTF-8. */
export function tableText(table: EditTable, { edits, further }: TableContents): string {
  const blank = further.columns.map(() => "");
  const rows = table.rowsOf(edits).map((cells) => [...cells, ...(further.cells.get(rowName(table, cells)) ?? blank)]);
  return `\uFEFF${[[...table.columns, ...further.columns], ...rows].map(tsvLine).join("")}`;
}
