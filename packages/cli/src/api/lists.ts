import {
  kindOf,
  listInputs,
  readClasses,
  readSheet,
  type SheetRow,
  singleInput,
  VerbclassError,
} from "@verbclass/core";
import { goldPath, readPublishedClasses } from "@verbclass/eval";

/** The first column of a table, or the verbs of a gold standard or of stored classes. */
async function readVerbList(list: string | readonly string[]): Promise<string[]> {
  if (typeof list !== "string") return list.map((verb) => verb.normalize());
  const inputs = await listInputs(goldPath(list));
  const published = await readPublishedClasses(inputs);
  if (published) return [...published.keys()];
  const input = inputs.length === 1 ? inputs[0] : await singleInput(list);
  if (await kindOf(input)) return (await readClasses(input)).members.map(({ verb }) => verb);
  const rows = await readSheet(input, ["verb"]);
  const [first] = rows;
  if (!first) throw new VerbclassError("found no verbs", "Give each verb a row", { file: input.name });
  if (rows.length === 1 && first.cells.filter((cell) => /^\p{Ll}+$/u.test(cell)).length > 2) {
    throw new VerbclassError("found all verbs on one row, and only the first column counts", "Give each verb a row", {
      file: input.name,
      line: first.line,
    });
  }
  return rows.flatMap(({ cells }) => cells[0] || []);
}

/** A table of a wrong lemma and the right one on each row; `-` for the right one drops the verb. */
async function readCorrections(file: string): Promise<[string, string | null][]> {
  const input = await singleInput(file);
  return (await readSheet(input, ["lemma", "correction"])).map(({ cells: [wrong, right], line }: SheetRow) => {
    if (wrong && right) return [wrong, right === "-" ? null : right];
    throw new VerbclassError("found one column, expected a lemma and its correction", "Write - to drop a lemma", {
      file,
      line,
    });
  });
}

/** The verbs that the option `verbs` names, if it is given. */
export async function listedVerbs({ verbs }: { verbs?: string | readonly string[] | undefined }) {
  return verbs === undefined ? undefined : readVerbList(verbs);
}

/** The corrections that the option `corrections` names, if it is given. */
export async function givenCorrections({ corrections }: { corrections?: string | undefined }) {
  return corrections === undefined ? undefined : readCorrections(corrections);
}
