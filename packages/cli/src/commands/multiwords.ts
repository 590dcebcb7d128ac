import {
  COUNT_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  MULTIWORD_COLUMNS,
  type OptionsOf,
  REPAIR_OPTIONS,
  settleCounts,
} from "@verbclass/core";
import { findMultiwords, type MultiwordCandidate } from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { editable, fieldColumns } from "../terminal/rows.ts";

const OPTIONS = {
  minCount: {
    type: "integer",
    min: 1,
    summary: "the fewest occurrences (default: 2 for each million tokens, from 5 to 50)",
  },
  minShare: {
    type: "number",
    min: 0,
    max: 1,
    summary: "the verb's least share of the complement's occurrences (default: 0.5, for a support verb 0.25)",
  },
  ...EXTRACTION_OPTIONS,
  ...REPAIR_OPTIONS,
} as const;

export type FindMultiwordOptions = OptionsOf<typeof OPTIONS>;

/** Finds verbs with a fixed complement. Given as the option `multiwords`, each is extracted as a verb of its own. */
export async function multiwords(given: Given, options: FindMultiwordOptions = {}): Promise<MultiwordCandidate[]> {
  const thresholds = checkOptions(OPTIONS, options);
  const study = await open(given, options, COUNT_KINDS);
  const counts = await study.counts(["heads"]);
  // No decision is applied, since units are later matched against clauses as they are extracted.
  return findMultiwords(settleCounts(counts, [], study.context, await study.repairs()), thresholds);
}

export const multiwordsCommand = defineCommand({
  name: "multiwords",
  summary: "find verbs with a fixed complement; --multiwords then makes each a verb of its own",
  reads: "a store, parser output, clauses or counts",
  group: "lexicon",
  options: OPTIONS,
  examples: [
    "verbclass multiwords corpus/ --lang hu -o units.tsv",
    "verbclass run corpus/ --lang hu --multiwords units.tsv",
  ],
  run: multiwords,
  output: editable(fieldColumns([...MULTIWORD_COLUMNS, "frequency", "share", "association"])),
});
