import { causeOf, type Place, quote, VerbclassError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Input } from "./input.ts";
import { peek } from "./peek.ts";
import type { SheetRow } from "./sheet-columns.ts";
import { bodyOf, type SheetBody } from "./sheet-header.ts";
import { singleInput } from "./sources.ts";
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

async function rowsOf(text: string, delimiter: string): Promise<SheetRow[]> {
  const { parse } = await import("csv-parse/sync");
  const rows: SheetRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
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

/** Refuses a row in which a comma may have cut the last wanted cell short, as in `geben,Nom,Akk`. */
function refuseStrayCommas({ rows, header, places }: SheetBody): void {
  const width = Math.max(...places) + 1;
  if (places.length < 2 || !(header ? [header] : rows).some(({ cells }) => cells.length === width)) return;
  const row = rows.find(({ cells }) => cells[width]);
  if (!row) return;
  throw new VerbclassError(
    `found ${row.cells.length} cells, expected ${width}, so ${quote(row.cells.slice(width - 1).join(","))} may be one`,
    "Put a cell that holds a comma in quotation marks, or name the further column in a header",
    { line: row.line },
  );
}

/** The rows with the wanted columns first. A row ends at the last cell that was typed. */
function inOrder({ rows, places }: SheetBody): SheetRow[] {
  return rows.map(({ line, cells }) => {
    const ordered = [...places.map((place) => cells[place]), ...cells.filter((_, place) => !places.includes(place))];
    const end = Math.max(1, ordered.findLastIndex((cell) => cell !== undefined) + 1);
    return { line, cells: ordered.slice(0, end).map((cell) => cell ?? "") };
  });
}

/**
 * The rows of a table separated by tabs, commas or semicolons, without empty rows, `# comments`, title and header.
 * A table whose header leaves open where a wanted column is gets refused.
 * @param columns What the wanted columns are called, in lower case. They come first in each row, in this order.
 * @param optional Those of them that a table with a header may lack.
 */
export async function readSheet(
  input: Input,
  columns: readonly string[],
  optional: readonly string[] = [],
): Promise<SheetRow[]> {
  try {
    const text = await textOf(input);
    const delimiter = delimiterOf(text);
    const body = bodyOf(await rowsOf(text, delimiter), columns, optional);
    if (delimiter === ",") refuseStrayCommas(body);
    return inOrder(body);
  } catch (error) {
    throw error instanceof VerbclassError ? error.within(input.name) : error;
  }
}

/** All rows of a table whose first row names its columns, whatever those are. */
export async function readHeadedSheet(input: Input): Promise<SheetRow[]> {
  try {
    const text = await textOf(input);
    return await rowsOf(text, delimiterOf(text));
  } catch (error) {
    throw error instanceof VerbclassError ? error.within(input.name) : error;
  }
}

/** The rows of several tables, one after another. Each table has its own delimiter and header. */
export async function readSheets(
  files: string | readonly string[],
  columns: readonly string[],
): Promise<{ cells: string[]; place: Place }[]> {
  const rows = [];
  for (const file of [files].flat()) {
    const input = await singleInput(file);
    for (const { cells, line } of await readSheet(input, columns))
      rows.push({ cells, place: { file: input.name, line } });
  }
  return rows;
}
