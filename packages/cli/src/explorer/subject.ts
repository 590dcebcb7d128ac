// Works out from the inputs which classes a report is about, and which vectors go with them.
import { describeClasses } from "@verbclass/cluster";
import {
  type Classes,
  type Classification,
  type Context,
  Input,
  isStore,
  kindOf,
  listInputs,
  type Material,
  refuseClustering,
  type Source,
  Study,
  type StudyOptions,
  spellingAmong,
  VECTOR_KINDS,
  type Vectors,
  VerbclassError,
} from "@verbclass/core";
import { hasJudgementColumn, readGold, readJudgements } from "@verbclass/eval";
import { createContext, type Given, load, open } from "../open.ts";
import { JUDGEMENTS } from "./contents.ts";
import { editClasses } from "./edits/apply.ts";
import { readEdits } from "./edits/folder.ts";

export type ReportInput = Source | Material | Study;

export type SubjectOptions = StudyOptions & Partial<Record<"gold" | "judgements" | "edits", string | undefined>>;

export interface Subject {
  classes: Classes;
  /** Given if the classes were read and not made now. Classes from a program or a pipe have no path. */
  stored?: { path: string | undefined } | undefined;
  gold?: Classification | undefined;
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
  const studies = given.filter((input) => input instanceof Study);
  const stores = given.filter((input): input is string => typeof input === "string" && isStore(input));
  const sources = given.filter(
    (input): input is Source => !isMaterial(input) && !(input instanceof Study) && !stores.includes(input as string),
  );
  const inputs = await listInputs(sources);
  const classes: (Classes | Input)[] = materials.filter((material) => material.kind === "classes");
  for (const input of new Set([inputs[0], inputs.at(-1)])) {
    const isNamed = input && (input.size === undefined || sources.includes(input.name));
    if (isNamed && !(options.from && sources.length === 1) && (await holdsClasses(input, context))) classes.push(input);
  }
  const rest = inputs.filter((input) => !classes.includes(input));
  const others: Given[] = [...stores, ...studies, ...materials.filter((material) => material.kind !== "classes")];
  if (rest.length > 0 || given.length === 0) others.push(rest);
  if (classes.length <= 1 && others.length <= 1) return { stored: classes.at(0), source: others.at(0) };
  throw new VerbclassError(
    `found ${classes.length > 1 ? "classes and classes" : "two sources"}, expected classes, what they came from, or both`,
    "Name a gold standard with --gold",
  );
}

/** The study in which the verbs of stored classes are described as they were then, unless the options ask otherwise. */
async function studyBehind({ settings, members }: Classes, supplied: Given, options: StudyOptions): Promise<Study> {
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

async function uneditedSubject(
  given: readonly ReportInput[],
  options: SubjectOptions,
  context: Context,
): Promise<Subject> {
  const { stored, source } = await sortInputs(given, options, context);
  let sheet = options.judgements;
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
  refuseClustering(options, source !== undefined);
  const classes = await load(stored instanceof Input ? [stored] : stored, ["classes"]);
  const judgements = await judgementsOf(classes);
  const study = source === undefined ? undefined : await studyBehind(classes, source, options);
  const path = stored instanceof Input && stored.size !== undefined ? stored.name : undefined;
  return {
    classes: study ? describedBy(await study.vectors(), classes) : classes,
    stored: { path },
    study,
    judgements,
  };
}

export async function subjectOf(
  given: readonly ReportInput[],
  options: SubjectOptions,
  context: Context,
): Promise<Subject> {
  // These two are read first, so that a wrong path does not show only after the corpus has been counted.
  const gold = options.gold === undefined ? undefined : await readGold(options.gold);
  const edits = options.edits === undefined ? undefined : await readEdits(options.edits);
  const subject = { ...(await uneditedSubject(given, options, context)), gold };
  if (subject.classes.members.length === 0)
    throw new VerbclassError("the classes have no verbs", "Check the stage before");
  if (!edits) return subject;
  const { classes, judgements } = await editClasses(subject.classes, edits, subject.study, options.verbs === undefined);
  const steps = new Map<string | undefined, string>(Object.entries(JUDGEMENTS).map(([step, words]) => [words, step]));
  const judged = [...judgements].map(([id, words]) => [id, steps.get(words)] as const);
  return { ...subject, classes, judgements: new Map([...subject.judgements, ...judged]) };
}

/** The classes of `run --edits`. As the workbench does, it also takes classes with what they came from. */
export async function editedClasses(given: Given, options: SubjectOptions): Promise<Classes> {
  const paths = [given].flat().filter((input) => typeof input === "string");
  const study = paths.length === [given].flat().length ? undefined : await open(given, options);
  const inputs = study ? [study.source.kind === "classes" ? study.source : study] : paths;
  return (await subjectOf(inputs, { ...options, gold: undefined }, await createContext(options))).classes;
}
