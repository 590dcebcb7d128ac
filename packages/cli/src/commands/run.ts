import {
  CLUSTER_OPTIONS,
  type Classes,
  type Classification,
  classificationOf,
  type OptionsOf,
  refuseClustering,
  VECTOR_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import { agreement, alignVerbs, readGold } from "@verbclass/eval";
import { EDITS_OPTION } from "../explorer/edits/option.ts";
import { type Given, open } from "../open.ts";
import { senseClasses } from "../sense-classes.ts";
import { resamplesFor, STABILITY_OPTIONS, wantsStability, withStability } from "../stability.ts";
import { defineCommand } from "../terminal/command.ts";
import { toFile } from "../terminal/destination.ts";
import { classesOutput } from "./cluster.ts";
import { EVAL_OPTIONS } from "./eval.ts";
import { report } from "./report.ts";
import { chosenVerbs, SENSE_OPTIONS, sensesIn, wantsSenses } from "./senses.ts";

const OPTIONS = {
  ...VECTOR_OPTIONS,
  ...CLUSTER_OPTIONS,
  senses: {
    type: "boolean",
    default: false,
    summary: "cluster the senses of the verbs, so a verb can be in several classes",
  },
  ...SENSE_OPTIONS,
  ...STABILITY_OPTIONS,
  ...EDITS_OPTION,
} as const;

export type RunOptions = OptionsOf<typeof OPTIONS>;

/** Runs whichever stages lie between the input and classes, in one process. */
export async function run(given: Given, options: RunOptions = {}): Promise<Classes> {
  if (options.edits !== undefined) {
    if (wantsSenses(options) || wantsStability(options)) {
      throw new VerbclassError(
        "edited classes have no senses and no stability",
        "Leave out --edits, or the other flag",
      );
    }
    return (await import("../explorer/subject.ts")).editedClasses(given, options);
  }
  const study = await open(given, options);
  if (study.source.kind === "classes") refuseClustering(options);
  const resamples = resamplesFor(study, options);
  if (resamples && wantsSenses(options)) {
    throw new VerbclassError(
      "stability is measured for classes of verbs, not of senses",
      "Leave out --stability or --senses",
    );
  }
  if (!wantsSenses(options)) return resamples ? withStability(study, resamples) : study.classes();
  const { inventory } = await sensesIn(study, options, () => chosenVerbs(study));
  return senseClasses(study, inventory, options);
}

function scoresInWords(classes: Classes, gold: Classification): string {
  const alignment = alignVerbs(classificationOf(classes), gold);
  const { pairF, adjustedRand, purity } = agreement(alignment);
  return (
    `PairF ${pairF.toFixed(2)}, adjusted Rand ${adjustedRand.toFixed(3)}, purity ${purity.toFixed(2)} ` +
    `on ${alignment.verbs.length} of ${gold.size} gold verbs; verbclass eval gives all measures`
  );
}

export const runCommand = defineCommand({
  name: "run",
  summary: "go from any stage's input to classes, in one process",
  group: "classes",
  reads: "a store, parser output, clauses, counts or vectors",
  options: {
    ...OPTIONS,
    report: { type: "output", summary: "also write an HTML report of the classes" },
    gold: EVAL_OPTIONS.gold,
  },
  isStage: true,
  examples: [
    "verbclass run corpus/ --lang de -k 100 --report classes.html",
    "verbclass run de.counts --preset d2 --verbs classes.tsv -k 43 --format tsv",
  ],
  async run(inputs, options) {
    if (options.report !== undefined && wantsSenses(options)) {
      throw new VerbclassError("the report shows classes of verbs, not of senses", "Leave out --report or --senses");
    }
    // The gold standard is read first, so that a wrong path does not show only after the corpus has been counted.
    const gold = options.gold === undefined ? undefined : await readGold(options.gold);
    const measured = wantsStability(options) ? await run(inputs, options) : undefined;
    const reported = options.report === undefined ? undefined : await report(inputs, options);
    const classes = measured ?? reported?.classes ?? (await run(inputs, options));
    if (reported && options.report !== undefined) {
      await toFile([reported.html], options.report);
      options.onNote?.(`wrote the report ${options.report}`);
    }
    if (gold) options.onNote?.(scoresInWords(classes, gold));
    return classes;
  },
  output: classesOutput,
});
