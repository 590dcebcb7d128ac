import { defineExperiment, VerbclassError } from "@verbclass/core";
import { acquisitionTables } from "./tables.ts";
import { Trial } from "./trial.ts";

export const acquisitionExperiment = defineExperiment({
  name: "acquisition",
  summary: "Schiehlen and Spranger 2004, Tables 1 and 2: frames for the verbs of parser output that a lexicon lacks",
  options: {
    lexicon: { type: "string", summary: "The lexicon whose gaps are filled" },
    reference: { type: "string", summary: "A table of sentence, verb and frame; by default the model-labelled sample" },
    trees: { type: "string", summary: "Gold trees of the same sentences, as the reference" },
    counts: { type: "string", summary: "Counts with the table patterns, to learn from in place of the corpus" },
  },
  create:
    ({ lexicon, reference, trees, counts }) =>
    async ({ acquisition }) => {
      if (lexicon === undefined)
        throw new VerbclassError("the experiment has no lexicon", "Name one, as in --grid acquisition:lexicon=FILE");
      return acquisitionTables(await Trial.of(acquisition, { lexicon, reference, trees, counts }));
    },
});
