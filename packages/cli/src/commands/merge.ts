import { merge } from "../api/count.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { formatCounts } from "../formats/counts.ts";

export const mergeCommand = defineCommand<object>({
  name: "merge",
  summary: "add up counts that were made apart",
  reads: "counts",
  flags: () => [],
  formats: OUTPUT_FORMATS,
  mayReplaceInput: true,
  examples: ["verbclass merge news.counts novels.counts -o all.counts"],
  run: async (inputs, { format }) => formatCounts(await merge(inputs), format),
});
