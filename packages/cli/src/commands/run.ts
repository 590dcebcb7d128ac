import { type RunOptions, run } from "../api/run.ts";
import { defineCommand } from "../command.ts";
import { flags } from "../flags.ts";
import { CLASS_FORMATS, formatClasses } from "../formats/classes.ts";

export const runCommand = defineCommand<RunOptions, (typeof CLASS_FORMATS)[number]>({
  name: "run",
  summary: "go from any stage's input to classes, in one process",
  reads: "parser output, clauses, counts or vectors",
  flags: () => [
    flags.corpus(),
    flags.preset(),
    flags.table(),
    flags.use(),
    flags.verbs(),
    flags.selection(),
    flags.repair(),
    flags.wordnet(),
    flags.clustering(),
  ],
  formats: CLASS_FORMATS,
  examples: [
    "verbclass run corpus/ --lang de -k 100",
    "verbclass run de.counts --preset d2 --verbs classes.tsv -k 43 --format tsv",
  ],
  run: async (inputs, options) => formatClasses(await run(inputs, options), options.format),
});
