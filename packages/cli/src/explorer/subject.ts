// Works out from the inputs which classes a report is about, and which vectors go with them.
import { describeClasses } from "@verbclass/cluster";
import {
  type Classes,
  type Context,
  Input,
  isStore,
  kindOf,
  listInputs,
  type Material,
  refuseClustering,
  type Source,
  type Study,
  type StudyOptions,
  type Supplied,
  spellingAmong,
  VECTOR_KINDS,
  type Vectors,
  VerbclassError,
} from "@verbclass/core";
import { hasJudgementColumn, readJudgements } from "@verbclass/eval";
import { load, open } from "../open.ts";
import { EVIDENCE_TABLES } from "./evidence.ts";

export type ReportInput = Source | Material;

export interface Subject {
  classes: Classes;
  /** The study of what the classes came from, if that was given. */
  study: Study | undefined;
  /** Each judged class's step on the scale. */
  judgements: ReadonlyMap<string, string | undefined>;
}

/** Whether an input holds class records or a table. A table is what no reader recognises and is not prose. */
async function holdsClasses(input: Input, { registry }: Context): Promise<boolean> {
  const [kind, head] = [await kindOf(input), await input.head()];
  if (kind) return kind === "classes";
  if (/^\W*verb\W+class\b/i.test(head)) return true;
  const isCorpus = registry
    .all("reader")
    .some((reader) => reader.recognises(head) || reader.extensions.some((ending) => input.name.endsWith(ending)));
  const lines = head.split("\n").filter((line) => line.trim() !== "");
  const sentences = lines.filter((line) => /^[^\t]* [^\t]*[.!?]\W*$/.test(line.slice(-200)));
  return !isCorpus && 2 * sentences.length < lines.length;
}

/** Tells the classes, which come first or last, from what they were made of. */
async function sortInputs(given: readonly ReportInput[], options: StudyOptions, context: Context) {
  const isMaterial = (input: ReportInput): input is Material => typeof input === "object" && "kind" in input;
  const materials = given.filter(isMaterial);
  const stores = given.filter((input): input is string => typeof input === "string" && isStore(input));
  const sources = given.filter((input): input is Source => !isMaterial(input) && !stores.includes(input as string));
  const inputs = await listInputs(sources);
  const classes: (Classes | Input)[] = materials.filter((material) => material.kind === "classes");
  for (const input of new Set([inputs[0], inputs.at(-1)])) {
    const isNamed = input && (input.size === undefined || sources.includes(input.name));
    if (isNamed && !(options.from && sources.length === 1) && (await holdsClasses(input, context))) classes.push(input);
  }
  const rest = inputs.filter((input) => !classes.includes(input));
  const others: Supplied[] = [...stores, ...materials.filter((material) => material.kind !== "classes")];
  if (rest.length > 0 || given.length === 0) others.push(rest);
  if (classes.length <= 1 && others.length <= 1) return { stored: classes.at(0), source: others.at(0) };
  throw new VerbclassError(
    `found ${classes.length > 1 ? "classes and classes" : "two sources"}, expected classes, what they came from, or both`,
    "Name a gold standard with --gold",
  );
}

/** The study in which the verbs of stored classes are described as they were then, unless the options ask otherwise. */
async function studyBehind({ settings, members }: Classes, supplied: Supplied, options: StudyOptions): Promise<Study> {
  const verbs = members.map(({ verb }) => verb);
  const study = await open(supplied, { ...options, lang: options.lang ?? settings.lang, verbs }, VECTOR_KINDS);
  const { kind } = study.source;
  const isUntransformed = kind === "parser output" || study.store !== undefined;
  if (settings.multiwords && isUntransformed && !options.multiwords) {
    throw new VerbclassError(
      "the classes were made with multi-word verbs",
      "Give the same --multiwords, or their counts",
    );
  }
  const { stages: use, repair, corrections, minFrequency, seed, reflexives, transform } = settings;
  const asked = [options.preset, options.use, options.repair, options.corrections, options.minFrequency];
  const asThen = use && kind !== "vectors" && asked.every((option) => option === undefined);
  return study.with({
    ...(isUntransformed && {
      reflexives: options.reflexives ?? reflexives,
      transform: options.transform ?? transform,
    }),
    ...(asThen && { use, repair, corrections, minFrequency, seed }),
  });
}

/** Stored classes may have been edited, and a typed table may have capitals where the corpus has none. */
function describedBy(vectors: Vectors, classes: Classes): Classes {
  const spelt = spellingAmong(vectors.verbs);
  const listed = new Set(classes.members.map(({ verb }) => verb));
  const members = classes.members.map((member) => {
    const verb = spelt(member.verb);
    if (verb === undefined || listed.has(verb)) return member;
    listed.add(verb);
    return { ...member, verb };
  });
  return { ...classes, members, descriptions: describeClasses(vectors, { members }) };
}

export async function subjectOf(
  given: readonly ReportInput[],
  asked: StudyOptions & { judgements?: string | undefined },
  context: Context,
): Promise<Subject> {
  const { stored, source } = await sortInputs(given, asked, context);
  const options = { ...asked, table: [...EVIDENCE_TABLES, ...[asked.table ?? []].flat()] };
  let sheet = asked.judgements;
  if (stored instanceof Input && hasJudgementColumn(await stored.head())) {
    if (stored.size === undefined) context.note("the table's judgements are shown only if it is a file");
    else sheet ??= stored.name;
  }
  const judgementsOf = async (classes: Classes) => (sheet === undefined ? new Map() : readJudgements(sheet, classes));
  if (!stored) {
    const study = await open(source ?? [], options, VECTOR_KINDS);
    const classes = await study.classes();
    return { classes, study, judgements: await judgementsOf(classes) };
  }
  refuseClustering(options);
  const classes = await load(stored instanceof Input ? [stored] : stored, ["classes"]);
  const judgements = await judgementsOf(classes);
  const study = source === undefined ? undefined : await studyBehind(classes, source, options);
  return { classes: study ? describedBy(await study.vectors(), classes) : classes, study, judgements };
}
