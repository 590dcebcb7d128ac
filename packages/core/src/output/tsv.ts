export type Cell = string | number | boolean | null | undefined;

/** What a spreadsheet would take for a formula. */
const FORMULA = /^[=+\-@\t\r]/;

/** One row. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function tsvLine(cells: readonly Cell[]): string {
  return `${cells.map((cell) => (typeof cell === "string" ? tsvText(cell) : (cell ?? ""))).join("\t")}\n`;
}

function tsvText(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /["\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
