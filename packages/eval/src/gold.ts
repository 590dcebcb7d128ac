import { type Classification, classificationOf, dataPath, listInputs, readClasses } from "@verbclass/core";

const BUILT_IN = new Map([["siw2006", "gold/de-schulte-im-walde-2006.tsv"]]);

/** The path of a built-in gold standard, or the argument if it names none. */
export function goldPath(nameOrPath: string): string {
  const file = BUILT_IN.get(nameOrPath);
  return file ? dataPath(file) : nameOrPath;
}

export async function readGold(nameOrPath: string): Promise<Classification> {
  const [input] = await listInputs(goldPath(nameOrPath));
  return classificationOf(await readClasses(input!));
}
