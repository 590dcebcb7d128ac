import { type EvaluateOptions, evaluate } from "../api/evaluate.ts";
import { defineCommand } from "../command.ts";
import { flags, repeatable } from "../flags.ts";
import { formatScores } from "../formats/scores.ts";

export const evalCommand = defineCommand<EvaluateOptions>({
  name: "eval",
  summary: "score classes",
  reads: "classes, or any table of verbs and classes",
  flags: () => [flags.gold(), repeatable("--measure <evaluator>", "an evaluator to run"), flags.wordnet()],
  formats: ["ndjson", "text", "tsv", "json"],
  examples: [
    "verbclass run de.counts --verbs siw2006 -k 43 | verbclass eval --gold siw2006",
    "verbclass eval mine.tsv --gold classes.tsv --format json",
  ],
  run: async (inputs, options) => formatScores(await evaluate(inputs, options), options.format),
});
