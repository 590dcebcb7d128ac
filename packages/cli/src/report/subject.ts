// Works out from the inputs which classes a report is about, and which vectors go with them.
import { describeClasses } from "@verbclass/cluster";
import {
  type Classes,
  type Context,
  fitVectors,
  type Input,
  listInputs,
  recordKind,
  type Source,
  type Vectors,
  VerbclassError,
} from "@verbclass/core";
import { CORPUS_KINDS, count } from "../api/count.ts";
import { loadInputs, type Material } from "../api/load.ts";
import { clusterVectors, type RunOptions, vectorise } from "../api/run.ts";
import { EVIDENCE_TABLES } from "./evidence.ts";

export interface Subject {
  classes: Classes;
  vectors: Vectors | undefined;
}

const CLUSTERING_FLAGS = {
  k: "-k",
  method: "--method",
  distance: "--distance",
  start: "--start",
  verbs: "--verbs",
  ranks: "--ranks",
} as const;

/** Class records, or a table: text that no reader takes for parser output. */
async function holdsClasses(input: Input, { from }: RunOptions, { registry }: Context): Promise<boolean> {
  const head = await input.head();
  if (recordKind(head)) return recordKind(head) === "classes";
  if (/^\W*verb\W+class\b/i.test(head)) return true;
  const isCorpus = registry
    .all("reader")
    .some((reader) => reader.recognises(head) || reader.extensions.some((extension) => input.name.endsWith(extension)));
  return from === undefined && head.trim() !== "" && !isCorpus;
}

const isMaterial = (given: Source | Material): given is Material => typeof given === "object" && "kind" in given;

/** The classes, which come first or last, and whatever else was given. */
async function sortInputs(given: readonly (Source | Material)[], options: RunOptions, context: Context) {
  const materials = given.filter(isMaterial);
  const named = await Promise.all(given.flatMap((source) => (isMaterial(source) ? [] : [listInputs(source)])));
  for (const inputs of new Set([named[0], named.at(-1)])) {
    if (inputs?.length === 1 && (await holdsClasses(inputs[0]!, options, context)))
      materials.push(await loadInputs(inputs.splice(0), ["classes"]));
  }
  if (named.flat().length > 0 || materials.length === 0)
    materials.push(await loadInputs(named.flat(), [...CORPUS_KINDS, "counts", "vectors"]));
  const classes = materials.filter((material) => material.kind === "classes");
  const others = materials.filter((material) => material.kind !== "classes");
  if (classes.length > 1 || others.length > 1) {
    throw new VerbclassError(
      `found ${materials.map(({ kind }) => kind).join(" and ")}, expected classes, what they came from, or both`,
      "Name a gold standard with --gold",
    );
  }
  return { classes: classes[0], source: others[0] };
}

/** Describes the verbs of stored classes as they were described then, unless the options ask for other features. */
async function vectorsOf(
  { settings, members }: Classes,
  source: Material,
  options: RunOptions,
  context: Context,
): Promise<Vectors> {
  const verbs = members.map(({ verb }) => verb);
  const { stages, lang, seed = context.seed } = settings;
  if (settings.multiwords && source.kind === "parser output" && !options.multiwords) {
    throw new VerbclassError(
      "the classes were made with multi-word verbs",
      "Give the same --multiwords, or their counts",
    );
  }
  const { preset, use, repair, corrections, minFrequency } = options;
  const asThen =
    stages &&
    source.kind !== "vectors" &&
    [preset, use, repair, corrections, minFrequency].every((option) => option === undefined);
  if (!asThen) return vectorise(source, { ...options, lang: options.lang ?? lang, verbs });
  const counts =
    source.kind === "counts"
      ? source
      : await count(source, { ...options, lang: options.lang ?? lang, use: stages, repair: settings.repair });
  return fitVectors(counts, { ...settings, stages, verbs }, { ...context, seed });
}

/** Stored classes may have been edited, and a typed table may have capitals where the corpus has none. */
function describedBy(vectors: Vectors, classes: Classes): Classes {
  const known = new Set(vectors.verbs);
  const listed = new Set(classes.members.map(({ verb }) => verb));
  const members = classes.members.map((member) => {
    const verb = member.verb.toLowerCase();
    if (known.has(member.verb) || !known.has(verb) || listed.has(verb)) return member;
    listed.add(verb);
    return { ...member, verb };
  });
  return { ...classes, members, descriptions: describeClasses(vectors, { members }) };
}

export async function subjectOf(
  given: readonly (Source | Material)[],
  asked: RunOptions,
  context: Context,
): Promise<Subject> {
  const { classes, source } = await sortInputs(given, asked, context);
  const options = { ...asked, table: [...EVIDENCE_TABLES, ...(asked.table ?? [])] };
  if (!classes) {
    const vectors = await vectorise(source!, options);
    return { classes: await clusterVectors(vectors, options), vectors };
  }
  for (const [option, flag] of Object.entries(CLUSTERING_FLAGS)) {
    if (options[option as keyof RunOptions] === undefined) continue;
    throw new VerbclassError(
      `${flag} is for clustering, but the input holds classes already`,
      `Leave out ${flag} or the classes`,
    );
  }
  if (!source) return { classes, vectors: undefined };
  const vectors = await vectorsOf(classes, source, options, context);
  return { classes: describedBy(vectors, classes), vectors };
}
