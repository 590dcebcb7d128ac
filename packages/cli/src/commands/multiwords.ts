import { MULTIWORD_COLUMNS, recordLine } from "@verbclass/core";
import { type FindMultiwordOptions, multiwords } from "../api/multiwords.ts";
import { defineCommand } from "../command.ts";
import { flags, wholeNumber } from "../flags.ts";
import { alignedLines, jsonLines, tsvLines } from "../tabulate.ts";
import { numberFlag } from "./lexicon.ts";

const COLUMNS = [...MULTIWORD_COLUMNS, "frequency", "share", "association"] as const;

export const multiwordsCommand = defineCommand<FindMultiwordOptions>({
  name: "multiwords",
  summary: "find verbs with a fixed complement; --multiwords then makes each a verb of its own",
  reads: "parser output, clauses or counts",
  flags: () => [
    flags.corpus(),
    flags.repair(),
    wholeNumber("--min-count <n>", "fewest occurrences (default: 2 for each million tokens, from 5 to 50)", 1),
    numberFlag("--min-share", "least share that the verb has of the complement's occurrences (default: 0.5)", {
      min: 0,
      max: 1,
    }),
  ],
  formats: ["tsv", "text", "ndjson", "json"],
  examples: [
    "verbclass multiwords corpus/ --lang hu -o units.tsv",
    "verbclass run corpus/ --lang hu --multiwords units.tsv",
  ],
  async run(inputs, options) {
    const units = await multiwords(inputs, options);
    if (options.format === "json") return jsonLines(units);
    if (options.format === "ndjson") return units.map((unit) => recordLine(unit));
    const rows = units.map((unit) => COLUMNS.map((column) => unit[column]));
    return options.format === "tsv" ? tsvLines(COLUMNS, rows) : alignedLines([COLUMNS, ...rows]);
  },
});
