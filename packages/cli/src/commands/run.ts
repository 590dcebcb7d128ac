import { resolve } from "node:path";
import { type Classes, classificationOf, VerbclassError } from "@verbclass/core";
import { agreement, alignVerbs, readGold } from "@verbclass/eval";
import { Option } from "commander";
import { type ReportOptions, report } from "../api/report.ts";
import { run } from "../api/run.ts";
import { defineCommand } from "../command.ts";
import { requireDestination, toFile } from "../destination.ts";
import { flags, vectorFlags } from "../flags.ts";
import { CLASS_FORMATS, formatClasses } from "../formats/classes.ts";

/** The flags of every stage up to classes. */
export const runFlags = () => [...vectorFlags(), flags.clustering()];

type RunFlags = ReportOptions & { report?: string; output?: string };

async function runAndReport(inputs: string[], options: RunFlags): Promise<Classes> {
  if (options.report === undefined) return run(inputs, options);
  if (options.report === "-" || (options.output !== undefined && resolve(options.output) === resolve(options.report))) {
    throw new VerbclassError("the report and the classes need a file each", "Give --report a file of its own");
  }
  const { verbs, gold, start, corrections, plugin = [], wordnet = [] } = options;
  requireDestination(options.report, [...inputs, verbs, gold, start, corrections, ...plugin, ...wordnet]);
  const { classes, html } = await report(inputs, options);
  await toFile(async () => [html], options.report);
  options.onNote?.(`wrote the report ${options.report}`);
  return classes;
}

async function runAndScore(inputs: string[], options: RunFlags): Promise<Classes> {
  // Read first, so that a wrong path does not show only after the corpus has been counted.
  const gold = options.gold === undefined ? undefined : await readGold(options.gold);
  const classes = await runAndReport(inputs, options);
  if (!gold) return classes;
  const alignment = alignVerbs(classificationOf(classes), gold);
  const { pairF, adjustedRand, purity } = agreement(alignment);
  options.onNote?.(
    `PairF ${pairF.toFixed(2)}, adjusted Rand ${adjustedRand.toFixed(3)}, purity ${purity.toFixed(2)} ` +
      `on ${alignment.verbs.length} of ${gold.size} gold verbs; verbclass eval gives all measures`,
  );
  return classes;
}

export const runCommand = defineCommand<RunFlags, (typeof CLASS_FORMATS)[number]>({
  name: "run",
  summary: "go from any stage's input to classes, in one process",
  reads: "parser output, clauses, counts or vectors",
  flags: () => [...runFlags(), new Option("--report <file>", "also write an HTML report of the classes"), flags.gold()],
  formats: CLASS_FORMATS,
  examples: [
    "verbclass run corpus/ --lang de -k 100 --report classes.html",
    "verbclass run de.counts --preset d2 --verbs classes.tsv -k 43 --format tsv",
  ],
  run: async (inputs, options) => formatClasses(await runAndScore(inputs, options), options.format),
});
