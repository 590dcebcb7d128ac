import {
  type Classification,
  classificationOf,
  dataPath,
  type Input,
  listInputs,
  readClasses,
  VerbclassError,
} from "@verbclass/core";
import { spaVerb } from "./golds/spa-verb.ts";
import { verbnet } from "./golds/verbnet.ts";

const BUILT_IN = new Map([["siw2006", "gold/de-schulte-im-walde-2006.tsv"]]);

/** A published format of verb classes. */
export interface GoldFormat {
  /** The classes in a file or in the files of a folder, or nothing if they are in another format. */
  read(inputs: readonly Input[]): Promise<Classification | undefined>;
}

/** Tried in turn. What none of them takes is read as class records or as a table. */
const FORMATS: readonly GoldFormat[] = [verbnet, spaVerb];

/** The path of a built-in gold standard, or the argument if it names none. */
export function goldPath(nameOrPath: string): string {
  const file = BUILT_IN.get(nameOrPath);
  return file ? dataPath(file) : nameOrPath;
}

/** The classes in these files, if they are in the format of a published resource. */
export async function readPublishedClasses(inputs: readonly Input[]): Promise<Classification | undefined> {
  for (const format of FORMATS) {
    const classes = await format.read(inputs);
    if (classes) return classes;
  }
  return undefined;
}

export async function readGold(nameOrPath: string): Promise<Classification> {
  const inputs = await listInputs(goldPath(nameOrPath));
  const published = await readPublishedClasses(inputs);
  if (published) return published;
  if (inputs.length > 1) {
    throw new VerbclassError(`found ${inputs.length} files, expected one table of verbs and classes`, "Name the file", {
      file: nameOrPath,
    });
  }
  return classificationOf(await readClasses(inputs[0]));
}
