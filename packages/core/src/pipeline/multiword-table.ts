import { VerbclassError } from "../base/errors.ts";
import { caseless } from "../base/spelling.ts";
import { readSheets } from "../io/sheet.ts";
import type { Multiword } from "../records/settings.ts";

export const MULTIWORD_COLUMNS = ["verb", "base", "position", "head"] as const;

/** Reads tables of multi-word verbs. The rows of several files add up, and a name is spelt as it first was. */
export async function readMultiwords(files: string | readonly string[]): Promise<Multiword[]> {
  const names = new Map<string, string>();
  return (await readSheets(files, MULTIWORD_COLUMNS)).map(({ cells: [typed, base, position, head], place }) => {
    if (!(typed && base && position && head)) {
      const problem = `found an empty cell, expected the columns ${MULTIWORD_COLUMNS.join(", ")}`;
      throw new VerbclassError(problem, "Start from what verbclass multiwords writes", place);
    }
    const verb = names.get(caseless(typed)) ?? typed;
    names.set(caseless(typed), verb);
    return { verb, base, position, head };
  });
}
