export type Cell = string | number | boolean | null | undefined;

/** What a spreadsheet would take for a formula, and what would be taken for a guarded one when it is read again. */
const FORMULA = /^'*( *[=+\-@]|[\t\r])/;

/** The text that `tsvLine` was given for a cell. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Makes the function that writes one row. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function separatedBy(separator: string, needsQuotes: RegExp): (cells: readonly Cell[]) => string {
  function written(cell: Cell): Cell {
    if (typeof cell !== "string") return cell ?? "";
    const inert = FORMULA.test(cell) ? `'${cell}` : cell;
    return needsQuotes.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  }
  return (cells) => `${cells.map(written).join(separator)}\n`;
}

/** The formats in which any result with rows can be written. Each name is also the ending of its files. */
export const ROW_FORMATS = {
  tsv: separatedBy("\t", /["\t\r\n]/),
  csv: separatedBy(",", /[",;\t\r\n]/),
};

export type RowFormat = keyof typeof ROW_FORMATS;

export const tsvLine = ROW_FORMATS.tsv;
