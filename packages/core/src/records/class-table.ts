import { type Place, quote, VerbclassError } from "../base/errors.ts";
import { lowerCase, typedVerb } from "../base/spelling.ts";
import type { Input } from "../io/input.ts";
import { readSheet } from "../io/sheet.ts";
import { classKey, meansNoClass } from "./class-name.ts";
import type { Member } from "./classes.ts";

const CLASS_SEPARATOR = /\s*[,;/|+]\s*/;

/** The verbs in a cell, which may list words between commas or semicolons. A parser's stray lemma stays whole. */
export function verbsIn(cell: string): string[] {
  const parts = cell.split(/\s*[,;]\s*/).filter(Boolean);
  return (parts.every((part) => /^\p{L}[\p{L}\p{M} '+-]*$/u.test(part)) ? parts : [cell]).map(typedVerb);
}

interface Row {
  verbs: string[];
  /** The cell that names the class. It is empty for verbs that have none. */
  written: string;
  place: Place;
}

async function readRows(input: Input): Promise<Row[]> {
  const rows = await readSheet(input, ["verb", "class"]);
  if (!rows.some(({ cells }) => cells[1])) {
    throw new VerbclassError("found no classes", "Give a table with a verb and its class on each row", {
      file: input.name,
    });
  }
  return rows.map(({ cells, line }) => {
    const [verb, written = ""] = cells;
    const place = { file: input.name, line };
    if (cells.length === 1 && /[ ,;]/.test(verb)) {
      const problem = `found ${quote(verb)} in one column, expected a verb and its class`;
      throw new VerbclassError(problem, "Separate them as in the other rows", place);
    }
    if (!verb && written) {
      throw new VerbclassError(`found the class ${quote(written)} without a verb`, "Add it, or delete the row", place);
    }
    return { verbs: verbsIn(verb), written: meansNoClass(written) ? "" : written, place };
  });
}

/** Makes a function that gives the classes of a row, each spelt as it first was in the table. */
function classesAmong(rows: readonly Row[]): (row: Row) => string[] {
  const known = new Map<string, { name: string; verbs: number }>();
  for (const { verbs, written } of rows.filter((row) => row.written)) {
    const { name = written, verbs: earlier = 0 } = known.get(classKey(written)) ?? {};
    known.set(classKey(written), { name, verbs: earlier + verbs.length });
  }
  return ({ written, place }) => {
    if (!written) return [];
    // A name may hold a comma, so a cell lists several classes only if each of them also stands alone.
    const parts = written.split(CLASS_SEPARATOR).filter(Boolean);
    const names = parts.flatMap((part) => known.get(classKey(part))?.name ?? []);
    if (names.length > 0 && names.length === parts.length) return names;
    const whole = known.get(classKey(written))!;
    if (names.length === 0 || whole.verbs > 1 || !/[,;]/.test(written)) return [whole.name];
    throw new VerbclassError(
      `${quote(written)} could be one class, or ${quote(names[0])} and another`,
      "Give the verb a row for each class, or name the class without a comma or semicolon",
      place,
    );
  };
}

/** Reads a table of verbs and their classes. The first class of a verb is its main one. */
export async function readClassTable(input: Input): Promise<Member[]> {
  const rows = await readRows(input);
  const classesOf = classesAmong(rows);
  const entries = new Map<string, { verb: string; names: string[] }>();
  for (const row of rows) {
    const own = classesOf(row);
    for (const typed of row.verbs) {
      const { verb = typed, names = [] } = entries.get(lowerCase(typed)) ?? {};
      entries.set(lowerCase(typed), { verb, names: [...new Set([...names, ...own])] });
    }
  }
  return [...entries.values()].map(({ verb, names: [main = null, ...further] }) => ({
    verb,
    class: main,
    ...(further.length > 0 && { also: further.map((name) => ({ class: name })) }),
  }));
}
