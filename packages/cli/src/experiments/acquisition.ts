import { defineExperiment, VerbclassError } from "@verbclass/core";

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
    ({ lexicon, reference, trees, counts }, context) =>
    async ({ inputs, settings: { repair, lang } }) => {
      if (lexicon === undefined)
        throw new VerbclassError("the experiment has no lexicon", "Name one, as in --grid acquisition:lexicon=FILE");
      // The library's functions import the registry, which holds this plugin.
      const [{ trialOf }, { acquisitionTables }] = await Promise.all([
        import("./acquisition-trial.ts"),
        import("./acquisition-tables.ts"),
      ]);
      return acquisitionTables(await trialOf(inputs, { lexicon, reference, trees, counts, repair, lang }, context));
    },
});
