import { type ClusterOptions, cluster } from "../api/cluster.ts";
import { defineCommand } from "../command.ts";
import { flags } from "../flags.ts";
import { CLASS_FORMATS, formatClasses } from "../formats/classes.ts";

export const clusterCommand = defineCommand<ClusterOptions, (typeof CLASS_FORMATS)[number]>({
  name: "cluster",
  summary: "group verb vectors into classes",
  reads: "vectors",
  flags: () => [flags.preset(), flags.clustering(), flags.verbs(), flags.wordnet()],
  formats: CLASS_FORMATS,
  examples: [
    "verbclass features de.counts --preset d2 | verbclass cluster -k 43",
    "verbclass cluster de.vectors --method ward --distance euclidean -k 100",
  ],
  run: async (inputs, options) => formatClasses(await cluster(inputs, options), options.format),
});
