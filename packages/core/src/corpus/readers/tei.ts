import { defineReader } from "../../plugins/reading.ts";
import { transcriptParser } from "./transcript.ts";

export const tei = defineReader({
  name: "tei",
  summary: "TEI XML, tagged: sentences <s> of words <w lemma pos msd> and punctuation <pc>",
  extensions: [".xml", ".tei"],
  recognises: (head) => /^\s*</.test(head) && /<(\w+:)?(TEI|teiCorpus|w\s[^>]*lemma=)/.test(head),
  create: () => ({
    async *split(chunks) {
      yield* (await import("./tei-sentences.ts")).transcribeTei(chunks);
    },
    parser: transcriptParser,
  }),
});
