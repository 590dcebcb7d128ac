import { nameSome, quote, VerbclassError } from "../base/errors.ts";
import { lowerCase } from "../base/spelling.ts";

/** One row of a table that a person typed or saved. */
export interface SheetRow {
  line: number;
  /** Trimmed and in NFC. */
  cells: string[];
}

const VERB =
  "verb(s|en|e|es|o|os|i|um)?|lemma(s|ta)?|verb ?lemma|infinitive?|ige|igék|werkwoord|sloveso|czasownik|глагол";

/** What else people call a column. */
const SYNONYMS: Readonly<Record<string, RegExp>> = Object.fromEntries(
  Object.entries({
    verb: VERB,
    lemma: `${VERB}|wrong( lemma)?|falsch(es lemma)?|old|alt|from`,
    correction: "corrections|correct(ed)?( lemma)?|right( lemma)?|korrektur|richtig(es lemma)?|new|neu|to",
    class:
      "((verb|gold|semantic|semantische) ?)?" +
      "(class(es?)?|clase|klassen?|cluster|group|gruppe|category|kategorie|osztály|класс)( ?(name|id))?",
    frame: "frames|(valenz)?rahmen|valency( frame)?|valenz",
    judgement: "judge?ments?|urteil|bewertung",
    sentence: "sent(ence)? ?id|satz",
    node: "(top )?nodes?|knoten",
    synset: "synsets",
    first: "(first|1st) (verb|word)|(verb|word|wort|lemma) ?[1a]",
    second: "(second|2nd) (verb|word)|(verb|word|wort|lemma) ?[2b]",
    score: "((mean|human) )?(scores?|ratings?|similarity)|mean|sim|ähnlichkeit",
  }).map(([column, names]) => [column, new RegExp(`^(${names})$`)]),
);

/** The synonyms that a table of corrections may also hold as lemmas. */
const EVERYDAY = /^(wrong|right|correct(ed)?|old|new|from|to|falsch|richtig|alt|neu)$/;

/** The names of columns that people keep for themselves, and that no reader can want. */
const ASIDE = /^(notes?|comments?|remarks?|examples?|freq(uency)?|count|notiz|kommentar|(an|be)merkung|beispiel)$/;

const nameIn = (cell: string) =>
  lowerCase(cell)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** Whether a cell of a header gives a column's name or one of its synonyms. */
export function isCalled(cell: string, column: string): boolean {
  return nameIn(cell) === column || (SYNONYMS[column]?.test(nameIn(cell)) ?? false);
}

/** Whether a cell calls a column by a name that is no everyday word, and so is unlikely to be data. */
export function isPlainlyCalled(cell: string, column: string): boolean {
  return isCalled(cell, column) && !EVERYDAY.test(nameIn(cell));
}

/** Whether a column only numbers the rows: it holds whole numbers, and each is greater than the one above. */
export function numbersRows(rows: readonly SheetRow[], place: number): boolean {
  const numbers = rows.map(({ cells }) => (/^\d+\.?$/.test(cells[place] ?? "") ? Number(cells[place]) : Number.NaN));
  return numbers.length > 0 && numbers.every((number, row) => number > (numbers[row - 1] ?? -1));
}

function unclear(column: string, problem: string, { cells, line }: SheetRow, places: number[]): VerbclassError {
  const names = places.map((place) => (cells[place] ? quote(cells[place]) : `column ${place + 1}`));
  return new VerbclassError(
    `${problem}: ${nameSome(names)}`,
    `Rename the header, so that the right column alone is called "${column}"`,
    { line },
  );
}

/** The place of the column that the header gives this name, or -1. The name itself wins over a synonym. */
function namedPlace(header: SheetRow, column: string): number {
  const called = [...header.cells.keys()].filter((place) => isCalled(header.cells[place], column));
  const exact = called.filter((place) => nameIn(header.cells[place]) === column);
  const places = exact.length > 0 ? exact : called;
  if (places.length > 1) throw unclear(column, `the ${column} could be in any of these columns`, header, places);
  return places[0] ?? -1;
}

/**
 * The place of each wanted column under a header, or -1 if the table lacks it. Columns that the header does not name
 * are found only if exactly as many are left that could hold them. An optional column is found by its name alone.
 */
export function placesUnder(
  header: SheetRow,
  body: readonly SheetRow[],
  columns: readonly string[],
  optional: readonly string[],
): number[] {
  const places = columns.map((column) => namedPlace(header, column));
  const unnamed = columns.filter((column, at) => places[at] < 0 && !optional.includes(column));
  if (unnamed.length === 0) return places;
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  const present = Array.from({ length: width }, (_, place) => place).filter(
    (place) => header.cells[place] || body.some(({ cells }) => cells[place]),
  );
  let left = present.filter((place) => {
    const cell = header.cells[place] ?? "";
    return !ASIDE.test(nameIn(cell)) && !columns.some((column) => isCalled(cell, column));
  });
  if (left.length > unnamed.length && left[0] === 0 && numbersRows(body, 0)) left = left.slice(1);
  if (left.length > unnamed.length) {
    throw unclear(unnamed[0], `the ${unnamed[0]} could be in any of these columns`, header, left);
  }
  if (left.length < unnamed.length) {
    throw unclear(unnamed[0], `found no column for the ${unnamed[0]} among`, header, present);
  }
  return places.map((place, at) => (unnamed.includes(columns[at]) ? left.shift()! : place));
}
