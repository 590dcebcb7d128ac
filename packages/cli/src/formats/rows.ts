import { type Cell, type Pieces, recordLine } from "@verbclass/core";
import type { OutputFormat } from "../command.ts";
import { alignedLines, jsonArray, tsvLines } from "../tabulate.ts";

/** Plain records in any format. `columns` gives the cells of the table, and JSON has the records as they are. */
export function formatRows<Row extends object>(
  records: readonly Row[],
  columns: Record<string, (record: Row) => Cell>,
  format: OutputFormat,
): Pieces {
  if (format === "ndjson" || format === "json") {
    const lines = records.map(recordLine);
    return format === "json" ? jsonArray(lines) : lines;
  }
  const rows = records.map((record) => Object.values(columns).map((cell) => cell(record)));
  return format === "tsv" ? tsvLines(Object.keys(columns), rows) : alignedLines([Object.keys(columns), ...rows]);
}
