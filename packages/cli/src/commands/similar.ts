import { type SimilarOptions, type SimilarVerb, similar } from "../api/similar.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { vectorFlags, wholeNumber } from "../flags.ts";
import { type Columns, formatRows } from "../formats/rows.ts";

const COLUMNS: Columns<SimilarVerb> = {
  verb: ({ verb }) => verb,
  similarity: ({ similarity }) => similarity.toFixed(3),
  frequency: ({ frequency }) => frequency,
  shared: ({ shared }) => shared.join(", "),
};

export const similarCommand = defineCommand<SimilarOptions>({
  name: "similar",
  summary: "list a verb's nearest verbs and the features they share; without inputs, from the built-in German counts",
  argument: "verb",
  reads: "parser output, clauses, counts or vectors",
  flags: () => [wholeNumber("--top <n>", "how many verbs (default: 15)", 1), ...vectorFlags()],
  formats: OUTPUT_FORMATS,
  examples: ["verbclass similar kaufen", "verbclass similar give en.counts --top 30 --format tsv"],
  run: async ([verb, ...inputs], options) =>
    formatRows(await similar(verb!, inputs.length > 0 ? inputs : undefined, options), COLUMNS, options.format),
});
