import { caseless } from "../base/spelling.ts";
import { isCalled, isPlainlyCalled, numbersRows, placesUnder, type SheetRow } from "./sheet-columns.ts";

/** A header stands among this many first rows. */
const TITLE_ROWS = 10;
/** This many rows are compared with a row to tell whether it is a header. */
const SAMPLE_ROWS = 100;

/** The data of a table. */
export interface SheetBody {
  /** The rows below title and header, with their cells as they were typed. */
  rows: SheetRow[];
  header: SheetRow | undefined;
  /** The place of each wanted column, or -1. */
  places: number[];
}

function filled({ cells }: SheetRow): number {
  return cells.filter(Boolean).length;
}

function isSameRow(one: SheetRow, other: SheetRow): boolean {
  return one.cells.every((cell, place) => caseless(cell) === caseless(other.cells[place] ?? ""));
}

/** How many of the wanted columns a row names. */
function namedIn({ cells }: SheetRow, columns: readonly string[]): number {
  return columns.filter((column) => cells.some((cell) => isCalled(cell, column))).length;
}

/** Whether a cell stands again in its column, as data does. A column of parts of speech says "verb" in every row. */
function recurs(row: SheetRow, place: number, sample: readonly SheetRow[]): boolean {
  return sample.some((other) => other.cells[place] === row.cells[place] && other.cells[0] !== row.cells[0]);
}

/** Whether a row names the first of the wanted columns, which marks a header wherever it stands. */
function namesFirst(row: SheetRow, columns: readonly string[], sample: readonly SheetRow[]): boolean {
  const hasOthers = sample.some((other) => other.cells[0] !== row.cells[0]);
  const calls = namedIn(row, columns) === columns.length ? isCalled : isPlainlyCalled;
  return row.cells.some(
    (cell, place) => calls(cell, columns[0]) && (place === 0 || (hasOthers && !recurs(row, place, sample))),
  );
}

/** Whether the top row is a header although it calls the first wanted column by a name that is not known. */
function isOtherHeader([top, ...below]: readonly SheetRow[], columns: readonly string[]): boolean {
  if (columns.length < 2 || below.length === 0) return false;
  if (top.cells.some((cell, place) => cell && place > 0 && recurs(top, place, below))) return false;
  const column = (place: number) => below.map(({ cells }) => cells[place] ?? "");
  // "class" and "frame" are English verbs too, so in the first column they are names only above repeated values.
  const mayName = (place: number) => place > 0 || new Set(column(0)).size <= below.length / 2;
  const isNamed = (name: string) => top.cells.some((cell, place) => mayName(place) && isPlainlyCalled(cell, name));
  if (columns.slice(1).every(isNamed)) return true;
  // In a table with columns to spare, a header that went unnoticed would have the wrong ones read.
  if (filled(top) <= columns.length || below.length < 2) return false;
  const headsNumbers = (cell: string, place: number) =>
    /^\D+$/.test(cell) && column(place).every((other) => /^\d[\d.,]*$/.test(other));
  const hasCapitals = top.cells.every((cell) => /^(\p{Lu}|$)/u.test(cell));
  return top.cells.some(headsNumbers) || (hasCapitals && column(0).every((cell) => /^\p{Ll}/u.test(cell)));
}

function withoutFirst(rows: SheetRow[], columns: number): SheetRow[] {
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(columns) }));
}

/** Spreadsheets are often filled from their second column on. */
function withoutMargin(rows: SheetRow[]): SheetRow[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.MAX_SAFE_INTEGER);
  return margin > 0 ? withoutFirst(rows, margin) : rows;
}

/** Without a header, a title is a lone phrase that starts with a capital, above rows of several cells. */
export function withoutTitle(rows: SheetRow[]): SheetRow[] {
  const isTitle = (row: SheetRow) => filled(row) === 1 && /^(sep=|\p{Lu}.*[ :])/u.test(row.cells[0]);
  const first = rows.findIndex((row) => !isTitle(row));
  return first > 0 && first < TITLE_ROWS && filled(rows[first]) > 1 ? rows.slice(first) : rows;
}

function headerOf(rows: SheetRow[], columns: readonly string[]): SheetRow | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const named = rows.slice(0, TITLE_ROWS).filter((row) => namesFirst(row, columns, sample));
  // A title may be the word "Verbs", or a line such as "Content:, verbs", so the row that names most is the header.
  const [best] = named.sort((a, b) => namedIn(b, columns) - namedIn(a, columns) || filled(b) - filled(a));
  if (best && (filled(best) > 1 || columns.length === 1)) return best;
  const below = withoutTitle(sample.filter((row) => row !== best));
  return isOtherHeader(below, columns) ? below[0] : best;
}

/** Finds the rows that hold data, and the wanted columns in them. */
export function bodyOf(all: SheetRow[], columns: readonly string[], optional: readonly string[]): SheetBody {
  const rows = withoutMargin(all);
  const header = headerOf(rows, columns);
  if (!header || (filled(header) === 1 && columns.length > 1)) {
    const body = withoutTitle(rows.filter((row) => row !== header));
    // No verb is a number, so numbers in its place count the rows.
    const skipped = isCalled("verb", columns[0]) && numbersRows(body, 0) ? 1 : 0;
    return { rows: withoutFirst(body, skipped), header: undefined, places: [...columns.keys()] };
  }
  let below = rows.filter((row) => row.line > header.line && !isSameRow(row, header));
  // R's write.table numbers the rows, and leaves that column out of the header.
  if (below.every(({ cells }) => cells.length === header.cells.length + 1) && numbersRows(below, 0)) {
    below = withoutFirst(below, 1);
  }
  const places = placesUnder(header, below, columns, optional);
  // Tables that were concatenated have data above a header.
  const above = rows.filter(
    (row) =>
      row.line < header.line &&
      filled(row) >= filled(header) &&
      /^\p{Ll}+$/u.test(row.cells[places[0]] ?? "") &&
      !isCalled(row.cells[places[0]], columns[0]),
  );
  return { rows: [...above, ...below], header, places };
}
