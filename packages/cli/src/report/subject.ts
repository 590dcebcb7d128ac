// Works out from the inputs which classes a report is about, and which vectors go with them.
import { describeClasses } from "@verbclass/cluster";
import { type Classes, type Context, fitVectors, type Source, type Vectors, VerbclassError } from "@verbclass/core";
import { readJudgements } from "@verbclass/eval";
import { count } from "../api/count.ts";
import type { Material } from "../api/load.ts";
import type { ReportOptions } from "../api/report.ts";
import { clusterVectors, type RunOptions, refuseClustering, vectorise } from "../api/run.ts";
import { EVIDENCE_TABLES } from "./evidence.ts";
import { sortInputs } from "./inputs.ts";

export interface Subject {
  classes: Classes;
  vectors: Vectors | undefined;
  /** Each judged class's step on the scale. */
  judgements: ReadonlyMap<string, string | undefined>;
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
  const reflexives = options.reflexives ?? (source.kind === "parser output" ? settings.reflexives : undefined);
  const reading = { ...options, lang: options.lang ?? lang, reflexives };
  if (!asThen) return vectorise(source, { ...reading, verbs });
  const counts =
    source.kind === "counts" ? source : await count(source, { ...reading, use: stages, repair: settings.repair });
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
  asked: ReportOptions,
  context: Context,
): Promise<Subject> {
  const { classes, source, sheet } = await sortInputs(given, asked, context);
  const options = { ...asked, table: [...EVIDENCE_TABLES, ...(asked.table ?? [])] };
  const judgementsOf = async (judged: Classes) => {
    const file = asked.judgements ?? sheet;
    return file === undefined ? new Map() : readJudgements(file, judged);
  };
  if (!classes) {
    const vectors = await vectorise(source!, options);
    const made = await clusterVectors(vectors, options);
    return { classes: made, vectors, judgements: await judgementsOf(made) };
  }
  refuseClustering(options);
  const judgements = await judgementsOf(classes);
  if (!source) return { classes, vectors: undefined, judgements };
  const vectors = await vectorsOf(classes, source, options, context);
  return { classes: describedBy(vectors, classes), vectors, judgements };
}
