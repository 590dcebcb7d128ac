import { buffer } from "node:stream/consumers";
import { causeOf, VerbclassError } from "../errors.ts";
import type { Input } from "./input.ts";

/** One row of a table that a person typed or saved. */
export interface SheetRow {
  line: number;
  /** Trimmed and in NFC. */
  cells: string[];
}

/**
 * The rows of a table separated by tabs, commas or semicolons, without empty rows and without a header row.
 * @param columns What the columns are called; a row that starts with the first of them is the header.
 */
export async function readSheet(input: Input, columns: readonly string[]): Promise<SheetRow[]> {
  const { parse } = await import("csv-parse/sync");
  const text = (await buffer(input.chunks())).toString("utf8").normalize();
  const rows: SheetRow[] = [];
  try {
    parse(text, {
      delimiter: ["\t", ";", ","].find((delimiter) => text.includes(delimiter)) ?? "\t",
      bom: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record(cells: string[], { lines }) {
        if (cells.some((text) => text.trim())) rows.push({ line: lines, cells: cells.map((text) => text.trim()) });
        return null;
      },
    });
  } catch (error) {
    throw new VerbclassError(causeOf(error), "Save the table again as TSV or CSV", { file: input.name });
  }
  return rows.slice(rows.findIndex(({ cells }) => cells[0]?.toLowerCase() === columns[0]) + 1);
}
