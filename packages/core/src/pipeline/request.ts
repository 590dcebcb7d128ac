import { availableParallelism } from "node:os";
import { checkOptions, type OptionValues } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Registry } from "../plugins/registry.ts";
import type { ClassDescription, Classes, Classification } from "../records/classes.ts";
import type { Extraction } from "../records/settings.ts";
import type { Vectors } from "../records/vectors.ts";
import { type Correction, readCorrections } from "./corrections.ts";
import type { LexiconReader } from "./material.ts";
import { readMultiwords } from "./multiword-table.ts";
import { STUDY_OPTIONS, type StudyOptions } from "./options.ts";

/** What a study needs from the packages that `core` may not import. */
export interface Installation extends LexiconReader {
  /** A new registry of the built-in plugins. */
  createRegistry(): Registry;
  /** These two read a table, stored classes or a published gold standard. */
  readVerbs(path: string): Promise<string[]>;
  readGold(path: string): Promise<Classification>;
  describeClasses(vectors: Vectors, classes: Classes): ClassDescription[];
}

/** The options of a study after checking, with the tables that they name read. */
export interface Request
  extends Extraction,
    Omit<OptionValues<typeof STUDY_OPTIONS>, keyof Extraction | "verbs" | "corrections" | "start"> {
  verbs: readonly string[] | undefined;
  corrections: readonly Correction[] | undefined;
  start: Classification | undefined;
}

/** The rows that a program passed itself, followed by those of the files that were named. */
async function rowsOf<Row>(
  items: readonly (string | Row)[],
  read: (files: string[]) => Promise<Row[]>,
): Promise<Row[]> {
  const files = items.filter((item) => typeof item === "string");
  return [...items.filter((item): item is Row => typeof item !== "string"), ...(await read(files))];
}

/** Checks the options and reads their tables at once, so that a fault in them shows before a corpus is read. */
export async function readRequest(given: StudyOptions, installation: Installation): Promise<Request> {
  const options = checkOptions(STUDY_OPTIONS, given);
  const { multiwords, corrections, verbs, start } = options;
  return {
    ...options,
    multiwords: multiwords && (await rowsOf(multiwords, readMultiwords)),
    corrections: corrections && (await rowsOf(corrections, readCorrections)),
    verbs: typeof verbs === "string" ? await installation.readVerbs(verbs) : verbs?.map((verb) => verb.normalize()),
    start: start === undefined ? undefined : await installation.readGold(start),
  };
}

/** Loads the plugins that the options name, and makes the context that all plugins are given. */
export async function contextOf(given: StudyOptions, { createRegistry }: Installation): Promise<Context> {
  const { plugin = [], jobs = availableParallelism(), seed, wordnet = [] } = checkOptions(STUDY_OPTIONS, given);
  const registry = createRegistry();
  for (const one of plugin) {
    if (typeof one === "string") await registry.load(one);
    else registry.add(one);
  }
  return { registry, jobs, seed, wordnet, note: given.onNote ?? (() => {}), phase: given.onPhase };
}
