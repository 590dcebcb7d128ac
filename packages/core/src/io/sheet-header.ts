/** One row of a table that a person typed or saved. */
export interface SheetRow {
  line: number;
  /** Trimmed and in NFC. */
  cells: string[];
}

/** A header stands among this many first rows. */
const TITLE_ROWS = 10;

const VERB = /^(verb(s|en)?|lemma(s|ta)?|verb ?lemma|infinitive?|ige|igék)$/;
/** What else people call a column. */
const SYNONYMS: Readonly<Record<string, RegExp>> = {
  verb: VERB,
  lemma: VERB,
  class: /^((verb|gold|semantic) ?)?(class(es)?|klassen?|cluster|group|gruppe|category|kategorie|osztály)( ?name)?$/,
};

function isCalled(cell: string, column: string): boolean {
  const name = cell
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  return name === column.toLowerCase() || (SYNONYMS[column]?.test(name) ?? false);
}

function filled({ cells }: SheetRow): number {
  return cells.filter(Boolean).length;
}

/** Where a row names each column, if it is a header. The column's own name wins over a synonym. */
function placesIn({ cells }: SheetRow, columns: readonly string[], rows: SheetRow[]): number[] | undefined {
  const places = columns.map((column) => {
    const exact = cells.findIndex((cell) => cell.toLowerCase() === column.toLowerCase());
    return exact >= 0 ? exact : cells.findIndex((cell) => isCalled(cell, column));
  });
  // A column of parts of speech says "verb" in every row.
  const [place = -1] = places;
  const others = rows.filter((row) => row.cells[0] !== cells[0]);
  if (place > 0 && (others.length === 0 || others.some((row) => row.cells[place] === cells[place]))) return undefined;
  return place === 0 || !places.includes(-1) ? places : undefined;
}

/** Spreadsheets are often filled from their second column on. */
function withoutMargin(rows: SheetRow[]): SheetRow[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.MAX_SAFE_INTEGER);
  return margin > 0 ? rows.map(({ line, cells }) => ({ line, cells: cells.slice(margin) })) : rows;
}

/** Without a header, a title is a lone phrase that starts with a capital, above rows of several cells. */
function withoutTitle(rows: SheetRow[]): SheetRow[] {
  const isTitle = (row: SheetRow) => filled(row) === 1 && /^(sep=|\p{Lu}.*[ :])/u.test(row.cells[0]);
  const first = rows.findIndex((row) => !isTitle(row));
  return first > 0 && first < TITLE_ROWS && filled(rows[first]) > 1 ? rows.slice(first) : rows;
}

/** The rows that hold data, with the named columns first. */
export function belowHeader(all: SheetRow[], columns: readonly string[]): SheetRow[] {
  const rows = withoutMargin(all);
  const candidates = rows.slice(0, TITLE_ROWS).map((row) => placesIn(row, columns, rows.slice(0, 10 * TITLE_ROWS)));
  // A title may be the word "Verbs", so the last of them is the header.
  const at = candidates.findLastIndex((places, row) => places && (row === 0 || !candidates[0] || filled(rows[0]) < 2));
  if (at < 0) return withoutTitle(rows);
  const header = rows[at];
  const others = header.cells.map((_, place) => place).filter((place) => !candidates[at]!.includes(place));
  const order = [...candidates[at]!.map((place) => (place >= 0 ? place : (others.shift() ?? -1))), ...others];
  // Tables that were concatenated have data above a header, and the header more than once.
  const isData = (row: SheetRow, place: number) =>
    place < at
      ? !candidates[place] && filled(row) >= filled(header) && /^\p{Ll}+$/u.test(row.cells[order[0]] ?? "")
      : row.cells.some((cell, column) => cell !== (header.cells[column] ?? ""));
  return rows.filter(isData).map(({ line, cells }) => {
    const ordered = [...order.map((place) => cells[place]), ...cells.slice(header.cells.length)];
    return {
      line,
      cells: ordered.slice(0, ordered.findLastIndex((cell) => cell !== undefined) + 1).map((cell) => cell ?? ""),
    };
  });
}
