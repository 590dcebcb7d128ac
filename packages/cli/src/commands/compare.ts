import {
  COUNT_KINDS,
  Counts,
  checkOptions,
  extractionSettings,
  FREQUENCY_TABLE,
  mergeCounts,
  type OptionsOf,
  type Study,
  settleCounts,
  VerbclassError,
} from "@verbclass/core";
import { compareVerbs, FRAME_TABLES, ownPrepositions, type VerbComparison } from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, listed } from "../terminal/rows.ts";
import { chooseVerbs, FRAME_OPTIONS } from "./lexicon.ts";

export type CompareOptions = OptionsOf<typeof FRAME_OPTIONS>;

/** The tables that a comparison reads. Which others were counted is no reason to refuse it. */
async function comparable(study: Study): Promise<Counts> {
  const counts = await study.counts(FRAME_TABLES);
  const tables = [FREQUENCY_TABLE, ...FRAME_TABLES, ...study.repairTables];
  const sources = new Map(tables.map((name) => [name, { load: () => counts.table(name) }]));
  return new Counts(extractionSettings(counts.settings), counts.totals, sources);
}

/** Compares two corpora, or their counts, verb by verb. Lemmas and own prepositions are learned from both together. */
export async function compare(first: Given, second: Given, options: CompareOptions = {}): Promise<VerbComparison[]> {
  const { prepositionRatio } = checkOptions(FRAME_OPTIONS, options);
  const study = await open(first, options, COUNT_KINDS);
  // The tables that the options name have been read, and are handed on as rows.
  const { verbs, corrections, multiwords } = study.options;
  const read = { ...options, verbs, corrections, multiwords };
  const sides = [await comparable(study), await comparable(await open(second, read, COUNT_KINDS))];
  const together = await open(mergeCounts(sides), read);
  const [both, repairs, decisions] = [
    await together.repairedCounts(),
    await together.repairs(),
    await together.decisions(),
  ];
  const [a, b] = sides.map((counts) => settleCounts(counts.renamed(repairs), decisions, study.context));
  return compareVerbs([a, b], chooseVerbs(both, study), ownPrepositions(both, prepositionRatio));
}

const COLUMNS: Columns<VerbComparison> = {
  verb: ({ verb }) => verb,
  first: ({ counts }) => counts[0],
  second: ({ counts }) => counts[1],
  firstPerMillion: ({ perMillionClauses }) => Math.round(perMillionClauses[0]),
  secondPerMillion: ({ perMillionClauses }) => Math.round(perMillionClauses[1]),
  g2: ({ g2 }) => Number(g2.toFixed(1)),
  divergence: ({ divergence }) => divergence,
  frames: ({ frames }) =>
    frames
      .map(({ frame, shares }) => `${frame} ${shares.map((share) => `${(100 * share).toFixed(0)}%`).join("/")}`)
      .join(", "),
};

export const compareCommand = defineCommand({
  name: "compare",
  summary: "compare the frames of two corpora, verb by verb",
  reads: "two of stores, counts, clauses or parser output",
  group: "ask",
  options: FRAME_OPTIONS,
  examples: ["verbclass compare novels.counts speeches.counts", "verbclass compare 1900/ 2000/ --lang de --format tsv"],
  run(inputs, options) {
    if (inputs.length === 2) return compare(inputs[0], inputs[1], options);
    throw new VerbclassError(`expected two inputs, found ${inputs.length}`, "Give each corpus as one file or folder");
  },
  output: listed(COLUMNS),
});
