import { listInputs, readClasses, readSheet, recordKind, type SheetRow, VerbclassError } from "@verbclass/core";
import { goldPath, readPublishedClasses } from "@verbclass/eval";

/** The first column of a table, or the verbs of a gold standard or of stored classes. */
export async function readVerbList(list: string | readonly string[]): Promise<string[]> {
  if (typeof list !== "string") return list.map((verb) => verb.normalize());
  const inputs = await listInputs(goldPath(list));
  const published = await readPublishedClasses(inputs);
  if (published) return [...published.keys()];
  const [input] = inputs;
  if (recordKind(await input!.head())) return (await readClasses(input!)).members.map(({ verb }) => verb);
  return (await readSheet(input!, ["verb"])).flatMap(({ cells }) => cells[0] || []);
}

/** A table of a wrong lemma and the right one on each row; `-` for the right one drops the verb. */
export async function readCorrections(file: string): Promise<[string, string | null][]> {
  const [input] = await listInputs(file);
  return (await readSheet(input!, ["lemma", "correction"])).map(({ cells: [wrong, right], line }: SheetRow) => {
    if (wrong && right) return [wrong, right === "-" ? null : right];
    throw new VerbclassError("found one column, expected a lemma and its correction", "Write - to drop a lemma", {
      file,
      line,
    });
  });
}
