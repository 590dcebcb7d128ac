import { Option } from "commander";
import { type EvaluateOptions, evaluate } from "../api/evaluate.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags, repeatable } from "../flags.ts";
import { formatScores } from "../formats/scores.ts";

export const evalCommand = defineCommand<EvaluateOptions>({
  name: "eval",
  summary: "score classes",
  reads: "classes, or any table of verbs and classes",
  flags: () => [
    flags.gold(),
    repeatable("--measure <evaluator>", "an evaluator to run"),
    new Option("--against <file>", "other classes, to compare PairF or the share of synonyms with"),
    new Option("--thesaurus <path>", "a synonym dictionary: MyThes or OpenThesaurus"),
    flags.wordnet(),
    new Option("--judgements <file>", "a filled sheet from verbclass sheet"),
  ],
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass run de.counts --verbs siw2006 -k 43 | verbclass eval --gold siw2006",
    "verbclass eval mine.tsv --gold classes.tsv --format json",
    "verbclass eval new.tsv --against old.tsv --gold classes.tsv",
  ],
  run: async (inputs, options) => formatScores(await evaluate(inputs, options), options.format),
});
