import { type AssignedClasses, extendClasses } from "@verbclass/cluster";
import {
  CLUSTER_OPTIONS,
  checkOptions,
  type OptionsOf,
  presetFor,
  spellingAmong,
  VECTOR_KINDS,
  VECTOR_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import { readGold } from "@verbclass/eval";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { fieldColumns, recordRows } from "../terminal/rows.ts";
import { classesOutput } from "./cluster.ts";

const { ranks: _, ...DESCRIBING } = VECTOR_OPTIONS;
const OPTIONS = {
  classes: { type: "path", required: true, summary: "a table of verbs and their classes" },
  all: { type: "boolean", default: false, summary: "give every verb its likeliest class, even where none suits" },
  ...DESCRIBING,
  distance: CLUSTER_OPTIONS.distance,
} as const;

export type AssignOptions = OptionsOf<typeof OPTIONS> & { classes: string };

/** Puts new verbs into the user's classes: those in `verbs`, or else all frequent verbs that have none. */
export async function assign(given: Given, options: AssignOptions): Promise<AssignedClasses> {
  const { classes: file, all } = checkOptions(OPTIONS, options);
  const table = [...(await readGold(file))].filter(([, names]) => names.length > 0);
  const study = await open(given, options, VECTOR_KINDS);
  const { context } = study;
  const listed = study.options.verbs;
  const vectors = await (await study.with({ verbs: [...table.map(([verb]) => verb), ...(listed ?? [])] })).vectors();
  const spelt = spellingAmong(vectors.verbs);
  const known = new Map(table.map(([verb, names]) => [spelt(verb) ?? verb, names]));
  if (!vectors.verbs.some((verb) => known.has(verb))) {
    const problem = "none of the verbs of the classes is in the input";
    throw new VerbclassError(problem, "Check --classes and the language", { file });
  }
  const selected = listed ? vectors.selected : [...vectors.verbs.keys()];
  const distance = study.options.distance ?? presetFor(vectors, context.registry).distance;
  const assigned = await extendClasses({ ...vectors, selected }, known, { distance, all }, context);
  for (const note of summaryOf(assigned)) context.note(note);
  return assigned;
}

function* summaryOf({ validation: { verbs, accuracy, baseline }, members }: AssignedClasses): Generator<string> {
  yield verbs > 0
    ? `leave-one-out accuracy on ${verbs} verbs of the classes: ${accuracy}% (the largest class: ${baseline}%)`
    : "no class has two verbs in the input, so the accuracy is unknown";
  const placed = members.filter((member) => member.class !== null).length;
  if (placed < members.length)
    yield `a class suits ${placed} of ${members.length} new verbs; --all gives the others their likeliest`;
}

const COLUMNS = fieldColumns([
  "verb",
  "class",
  "confidence",
  "frequency",
  "label",
  "best",
  "runnerUp",
  "runnerUpConfidence",
]);

const { newick: _tree, ...withoutTree } = classesOutput;

export const assignCommand = defineCommand({
  name: "assign",
  summary: "put new verbs into your own classes, and say how well that works on the verbs already in them",
  reads: "a store, parser output, clauses, counts or vectors",
  group: "classes",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass assign de.counts --classes mine.tsv --verbs new.txt --format tsv",
    "verbclass assign builtin:de --classes siw2006",
  ],
  run: (inputs, options) => assign(inputs, options as AssignOptions),
  output: {
    ...withoutTree,
    rows({ members, descriptions }, format) {
      const labels = new Map<string | null, string>(descriptions.map((one) => [one.class, one.label]));
      return recordRows(
        members.map((member) => ({ ...member, label: labels.get(member.class) })),
        COLUMNS,
        format,
      );
    },
  },
});
