import { type Cell, type Pieces, recordLine, tsvLine } from "@verbclass/core";
import type { OutputFormat } from "../command.ts";
import { alignedLines, jsonArray } from "../tabulate.ts";

/** Gives the cells of a table. JSON has the records as they are. */
export type Columns<Row> = Record<string, (record: Row) => Cell>;

/** Columns that show the fields of these names as they are. */
export function fieldColumns<const Name extends string>(names: readonly Name[]): Columns<Record<Name, Cell>> {
  return Object.fromEntries(names.map((name) => [name, (record: Record<Name, Cell>) => record[name]]));
}

const cellsOf = <Row>(record: Row, columns: Columns<Row>) => Object.values(columns).map((cell) => cell(record));

/** Plain records in any format, written batch by batch. */
export async function* streamRows<Row extends object>(
  batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
  columns: Columns<Row>,
  text: (record: Row) => string,
  format: OutputFormat,
): AsyncGenerator<string> {
  if (format === "json") return yield* jsonArray(streamRows(batches, columns, text, "ndjson"));
  const write = { text, ndjson: recordLine, tsv: (record: Row) => tsvLine(cellsOf(record, columns)) }[format];
  // The header waits for the first batch, so that a bad input gives an error and nothing else.
  let header = format === "tsv" ? tsvLine(Object.keys(columns)) : "";
  for await (const batch of batches) {
    yield header + batch.map((record) => write(record)).join("");
    header = "";
  }
  yield header;
}

/** Plain records in any format; as text, in aligned columns. */
export function formatRows<Row extends object>(
  records: readonly Row[],
  columns: Columns<Row>,
  format: OutputFormat,
): Pieces {
  if (format !== "text") return streamRows([records], columns, String, format);
  return alignedLines([Object.keys(columns), ...records.map((record) => cellsOf(record, columns))]);
}
