import { type CountOptions, count } from "../api/count.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags } from "../flags.ts";
import { formatCounts } from "../formats/counts.ts";

export const countCommand = defineCommand<CountOptions>({
  name: "count",
  summary: "count each verb's frames, fillers and contexts",
  reads: "parser output or clauses",
  flags: () => [flags.corpus(), flags.preset(), flags.use(), flags.table()],
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass count corpus/ --lang de -o de.counts",
    "xzcat news.conllu.xz | verbclass count --lang de --preset d2 -o d2.counts",
  ],
  run: async (inputs, options) => formatCounts(await count(inputs, options), options.format),
});
