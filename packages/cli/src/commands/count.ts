import {
  type Cell,
  CORPUS_KINDS,
  type Counts,
  countsLines,
  EXTRACTION_OPTIONS,
  METHOD_OPTIONS,
  type OptionsOf,
  REPAIR_OPTIONS,
  ranked,
} from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand, type Presentation } from "../terminal/command.ts";
import { alignedLines, rowLines } from "../terminal/rows.ts";

const { preset, use, table } = METHOD_OPTIONS;
const OPTIONS = { ...EXTRACTION_OPTIONS, preset, use, table, repair: REPAIR_OPTIONS.repair };

export type CountOptions = OptionsOf<typeof OPTIONS>;

/** Counts parser output or clauses. Without a preset or stages, the tables serve every preset. */
export async function count(given: Given, options: CountOptions = {}): Promise<Counts> {
  return (await open(given, options, CORPUS_KINDS)).counts();
}

const VERBS_SHOWN = 20;

function* rows(counts: Counts): Generator<Cell[]> {
  for (const name of counts.sources.keys()) {
    const table = counts.table(name);
    for (const verb of table.verbs) {
      const own: Cell[][] = [];
      table.forEach(verb, (feature, count, context) => own.push([verb, name, context, feature, count]));
      yield* own;
    }
  }
}

function summary(counts: Counts): string[] {
  const frequencies = counts.frequencies();
  return [
    `${counts.totals.clauses} clauses of ${frequencies.size} verbs, in the tables ${[...counts.sources.keys()].join(", ")}\n\n`,
    ...alignedLines(ranked(frequencies, VERBS_SHOWN)),
    "\nKeep the counts with -o FILE, or pipe them to the next stage.\n",
  ];
}

export const countsOutput: Presentation<Counts> = {
  ndjson: countsLines,
  text: summary,
  rows: (counts, format) => rowLines(["verb", "table", "context", "feature", "count"], rows(counts), format),
};

export const countCommand = defineCommand({
  name: "count",
  summary: "count each verb's frames, fillers and contexts",
  group: "stages",
  reads: "a store, parser output or clauses",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass count corpus/ --lang de -o de.counts",
    "xzcat news.conllu.xz | verbclass count --lang de --preset d2 -o d2.counts",
  ],
  run: count,
  output: countsOutput,
});
