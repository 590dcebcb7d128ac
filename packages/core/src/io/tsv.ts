export type Cell = string | number | boolean | null | undefined;

/** What a spreadsheet would take for a formula, and what would be taken for a guarded one when it is read again. */
const FORMULA = /^'*( *[=+\-@]|[\t\r])/;

/** The text that `tsvLine` was given for a cell. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** One row. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function tsvLine(cells: readonly Cell[]): string {
  return `${cells.map((cell) => (typeof cell === "string" ? tsvText(cell) : (cell ?? ""))).join("\t")}\n`;
}

function tsvText(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /["\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
