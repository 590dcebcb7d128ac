import { Option } from "commander";
import { type FeatureOptions, features } from "../api/features.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags } from "../flags.ts";
import { formatVectors } from "../formats/vectors.ts";

export const featuresCommand = defineCommand<FeatureOptions & { counts: boolean }>({
  name: "features",
  summary: "describe each verb as a vector",
  reads: "counts or vectors",
  flags: () => [
    flags.preset(),
    flags.use(),
    flags.verbs(),
    flags.selection(),
    flags.repair(),
    flags.wordnet(),
    new Option("--no-counts", "do not hand the counts on; no stage can follow, and classes get no labels"),
  ],
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass features de.counts --use frames --use pp:top=20",
    "verbclass features de.counts --preset d1 --verbs verbs.txt --format tsv",
  ],
  async run(inputs, options) {
    const vectors = await features(inputs, options);
    return formatVectors(options.counts ? vectors : { ...vectors, counts: undefined }, options.format);
  },
});
