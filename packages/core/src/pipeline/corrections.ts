import { quote, VerbclassError } from "../base/errors.ts";
import { lowerCase, spellingAmong, typedVerb } from "../base/spelling.ts";
import { readSheets } from "../io/sheet.ts";
import type { Context } from "../plugins/plugin.ts";
import { noteUnmatched } from "./matching.ts";

/** A wrong lemma and the right one, or `null` if the verb is to be dropped. */
export type Correction = readonly [string, string | null];

/** Spreadsheets and word processors turn a typed hyphen into a dash. */
const DROP = /^[-−–—]$/;

/** Reads tables with a wrong lemma and the right one on each row. The rows of several files add up. */
export async function readCorrections(files: string | readonly string[]): Promise<Correction[]> {
  const corrections = new Map<string, { correction: Correction; where: string }>();
  for (const { cells, place } of await readSheets(files, ["lemma", "correction"])) {
    const [wrong, right] = cells;
    if (!wrong || !right) {
      const problem = `found ${quote(wrong || right || "")} alone, expected a lemma and its correction`;
      throw new VerbclassError(problem, "Write - to drop a lemma", place);
    }
    const correction = [typedVerb(wrong), DROP.test(right) ? null : typedVerb(right)] as const;
    const earlier = corrections.get(lowerCase(wrong));
    if (!earlier) corrections.set(lowerCase(wrong), { correction, where: `${place.file}:${place.line}` });
    else if (lowerCase(earlier.correction[1] ?? "") !== lowerCase(correction[1] ?? "")) {
      throw new VerbclassError(`${quote(wrong)} has another correction at ${earlier.where}`, "Keep one", place);
    }
  }
  return [...corrections.values()].map(({ correction }) => correction);
}

/** The corrections with their lemmas spelt as the known ones are. Those that correct no known lemma are named. */
export function matchCorrections(
  corrections: readonly Correction[],
  known: Iterable<string>,
  context: Pick<Context, "note">,
): Map<string, string | null> {
  const spelt = spellingAmong(known);
  const unmatched = corrections.flatMap(([wrong]) => (spelt(wrong) ? [] : [wrong]));
  noteUnmatched("corrected lemmas that the input lacks", unmatched, context);
  const matched = new Map<string, string | null>();
  for (const [wrong, right] of corrections) {
    const lemma = spelt(wrong) ?? wrong;
    // A row that spells the lemma exactly wins over one that only resembles it.
    if (lemma !== wrong && matched.has(lemma)) continue;
    const target = right && (spelt(right) ?? right);
    // A correction such as geniessen to genießen is about the spelling itself.
    matched.set(lemma, target === lemma && lowerCase(wrong) !== lowerCase(right!) ? right : target);
  }
  return matched;
}
