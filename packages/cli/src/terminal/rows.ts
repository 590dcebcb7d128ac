// The pieces from which commands put their output together: rows, aligned text and JSON.
import { type Cell, type Pieces, ROW_FORMATS, type RowFormat, recordLine } from "@verbclass/core";
import type { Presentation } from "./command.ts";

/** The columns of a table by heading, each as the function that gives a record's cell. */
export type Columns<Row> = Record<string, (record: Row) => Cell>;

/** Columns that show the fields of these names as they are. */
export function fieldColumns<const Name extends string>(names: readonly Name[]): Columns<{ [Field in Name]?: Cell }> {
  return Object.fromEntries(names.map((name) => [name, (record: { [Field in Name]?: Cell }) => record[name]]));
}

const cellsOf = <Row>(record: Row, columns: Columns<Row>) => Object.values(columns).map((cell) => cell(record));

export function* rowLines(
  header: readonly string[],
  rows: Iterable<readonly Cell[]>,
  format: RowFormat,
): Generator<string> {
  yield ROW_FORMATS[format](header);
  for (const row of rows) yield ROW_FORMATS[format](row);
}

export function recordRows<Row>(records: readonly Row[], columns: Columns<Row>, format: RowFormat): Pieces {
  return rowLines(
    Object.keys(columns),
    records.map((record) => cellsOf(record, columns)),
    format,
  );
}

/** Rows in aligned columns, for a person to read. */
export function alignedLines(rows: readonly (readonly Cell[])[]): string[] {
  const texts = rows.map((row) => row.map((cell) => String(cell ?? "")));
  const widths: number[] = [];
  for (const row of texts)
    for (const [column, text] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, text.length);
  const padded = texts.map((row) => row.map((text, column) => text.padEnd(widths[column])));
  return padded.map((row) => `${row.join("  ").trimEnd()}\n`);
}

export function jsonLines(value: unknown): string[] {
  return [`${JSON.stringify(value, null, 2)}\n`];
}

/** Whole lines of NDJSON as one JSON list, without holding them all. */
export async function* jsonArray(pieces: Pieces): AsyncGenerator<string> {
  let separator = "[\n";
  for await (const piece of pieces) {
    const lines = (typeof piece === "string" ? piece : Buffer.from(piece).toString()).trimEnd();
    if (!lines) continue;
    yield separator + lines.replaceAll("\n", ",\n");
    separator = ",\n";
  }
  yield separator === "[\n" ? "[]\n" : "\n]\n";
}

/** How a list of plain records is written. As text, it is a table with aligned columns. */
export function listed<Row extends object>(columns: Columns<Row>) {
  return {
    ndjson: (records) => records.map((record) => recordLine(record)),
    text: (records) => alignedLines([Object.keys(columns), ...records.map((record) => cellsOf(record, columns))]),
    rows: (records, format) => recordRows(records, columns, format),
  } satisfies Presentation<readonly Row[]>;
}

/** The same for a table that a person is going to edit. A pipe gets its rows. */
export function editable<Row extends object>(columns: Columns<Row>): Presentation<readonly Row[]> {
  const { rows, text, ndjson } = listed(columns);
  return { rows, text, ndjson, json: jsonLines };
}

/** How records that come in batches are written, each batch as soon as it is there. */
export function streamed<Row extends object>(columns: Columns<Row>, text: (record: Row) => string) {
  async function* lines(batches: AsyncIterable<readonly Row[]>, write: (record: Row) => string, header = "") {
    // The header waits for the first batch, so that a bad input gives an error and nothing else.
    let waiting = header;
    for await (const batch of batches) {
      yield waiting + batch.map((record) => write(record)).join("");
      waiting = "";
    }
    yield waiting;
  }
  return {
    ndjson: (batches) => lines(batches, recordLine),
    text: (batches) => lines(batches, text),
    rows: (batches, format) =>
      lines(
        batches,
        (record) => ROW_FORMATS[format](cellsOf(record, columns)),
        ROW_FORMATS[format](Object.keys(columns)),
      ),
  } satisfies Presentation<AsyncIterable<readonly Row[]>>;
}
