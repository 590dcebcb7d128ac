import { causeOf, quote, VerbclassError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Input } from "./input.ts";
import { peek } from "./peek.ts";
import { belowHeader, type SheetRow } from "./sheet-header.ts";
import { requireText, requireUtf8 } from "./text.ts";
import { unguarded } from "./tsv.ts";

export type { SheetRow };

const DELIMITERS = ["\t", ";", ","];
const SAVE_AGAIN = 'Save the table as TSV or CSV in UTF-8 (in Excel, "CSV UTF-8")';

async function textOf(input: Input): Promise<string> {
  requireText(await input.head(), { archive: SAVE_AGAIN, encoding: SAVE_AGAIN });
  const { start, close } = await peek(input.chunks(), LIMITS.unitBytes + 1);
  await close();
  if (start.length > LIMITS.unitBytes) {
    throw new VerbclassError(
      `the table is larger than ${LIMITS.unitBytes >> 20} MB`,
      "Check that it is the right file",
    );
  }
  requireUtf8(start, 0, SAVE_AGAIN);
  return start
    .toString()
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00ad\u200b\ufeff]/g, "");
}

/** The delimiter that most lines have outside quotes. A title or a class name may hold one of the others. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, 1 << 18)
    .replace(/"[^"\n]*"/g, "x")
    .split("\n")
    .filter((line) => !line.startsWith("#"));
  const counts = DELIMITERS.map((delimiter) => lines.filter((line) => line.trim().includes(delimiter)).length);
  // Our own TSV ends a row in a tab when its last cell is empty.
  if (counts[0] > 0) counts[0] = lines.filter((line) => line.includes("\t")).length;
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

async function rowsOf(text: string): Promise<SheetRow[]> {
  const { parse } = await import("csv-parse/sync");
  const rows: SheetRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter: delimiterOf(text),
      trim: true,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      on_record(written: string[], { lines }) {
        if (/\S\n.*\S/.test(written[0]) && rows.length > 0) {
          throw new Error(`the cell ${quote(written[0])} runs over several lines`);
        }
        const cells = written.map((cell) => unguarded(cell.trim()).replace(/\s+/g, " "));
        const isComment = cells[0].startsWith(cells.length === 1 ? "#" : "# ");
        if (cells.some(Boolean) && !isComment) rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    throw new VerbclassError(causeOf(error), "Check the quotation marks", { line });
  }
  return rows;
}

/**
 * The rows of a table separated by tabs, commas or semicolons, without empty rows, `# comments`, title and header.
 * @param columns What the columns are called. Under a header that names them they come first, in this order.
 */
export async function readSheet(input: Input, columns: readonly string[]): Promise<SheetRow[]> {
  try {
    return belowHeader(await rowsOf(await textOf(input)), columns);
  } catch (error) {
    throw error instanceof VerbclassError ? error.within(input.name) : error;
  }
}
