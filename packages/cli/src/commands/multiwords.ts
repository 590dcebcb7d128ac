import { MULTIWORD_COLUMNS } from "@verbclass/core";
import { type FindMultiwordOptions, multiwords } from "../api/multiwords.ts";
import { defineCommand } from "../command.ts";
import { flags, numberFlag, wholeNumber } from "../flags.ts";
import { fieldColumns, formatRows } from "../formats/rows.ts";
import { jsonLines } from "../tabulate.ts";

const COLUMNS = fieldColumns([...MULTIWORD_COLUMNS, "frequency", "share", "association"]);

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
    return options.format === "json" ? jsonLines(units) : formatRows(units, COLUMNS, options.format);
  },
});
