import { VerbclassError } from "@verbclass/core";
import type { VerbComparison } from "@verbclass/features";
import { compare, type LexiconOptions } from "../api/lexicon.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { type Columns, formatRows } from "../formats/rows.ts";
import { lexiconFlags } from "./lexicon.ts";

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

export const compareCommand = defineCommand<LexiconOptions>({
  name: "compare",
  summary: "compare the frames of two corpora, verb by verb",
  reads: "two of counts, clauses or parser output",
  flags: lexiconFlags,
  formats: OUTPUT_FORMATS,
  examples: ["verbclass compare novels.counts speeches.counts", "verbclass compare 1900/ 2000/ --lang de --format tsv"],
  async run(inputs, options) {
    if (inputs.length !== 2) {
      throw new VerbclassError(`expected two inputs, found ${inputs.length}`, "Give each corpus as one file or folder");
    }
    return formatRows(await compare(inputs[0], inputs[1], options), COLUMNS, options.format);
  },
});
