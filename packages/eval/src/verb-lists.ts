import { kindOf, listInputs, readClasses, readSheet, singleInput, VerbclassError, verbsIn } from "@verbclass/core";
import { goldPath, readPublishedClasses } from "./gold.ts";

async function readVerbList(nameOrPath: string): Promise<string[]> {
  const inputs = await listInputs(goldPath(nameOrPath));
  const published = await readPublishedClasses(inputs);
  if (published) return [...published.keys()];
  const input = inputs.length === 1 ? inputs[0] : await singleInput(nameOrPath);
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
  return rows.flatMap(({ cells }) => verbsIn(cells[0]));
}

/** Reads the verbs of tables, gold standards or stored classes. The verbs of several files add up. */
export async function readVerbs(namesOrPaths: string | readonly string[]): Promise<string[]> {
  const lists: string[][] = [];
  for (const nameOrPath of [namesOrPaths].flat()) lists.push(await readVerbList(nameOrPath));
  return [...new Set(lists.flat())];
}
