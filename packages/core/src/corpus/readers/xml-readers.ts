// The XML parser is loaded only when an input needs it, which keeps start-up short.
import { defineReader } from "../../plugins/reading.ts";
import { transcriptParser } from "./transcript.ts";

export const tei = defineReader({
  name: "tei",
  summary: "TEI XML: sentences <s> of words <w lemma pos msd> and punctuation <pc>, with or without a <linkGrp>",
  extensions: [".xml", ".tei"],
  recognises: (head) => /^\s*</.test(head) && /<(\w+:)?(TEI|teiCorpus|w\s[^<>]*lemma=)/.test(head) && !isTcf(head),
  create: () => ({
    async *split(chunks) {
      yield* (await import("./tei-sentences.ts")).transcribeTei(chunks);
    },
    parser: transcriptParser,
  }),
});

const isTcf = (head: string) => /^\s*</.test(head) && /<(\w+:)?(D-Spin|TextCorpus)[\s>]/.test(head);

export const tcf = defineReader({
  name: "tcf",
  summary: "WebLicht's TCF: layers of tokens, sentences, lemmas, tags, morphology and dependencies",
  extensions: [".xml", ".tcf"],
  recognises: isTcf,
  create: () => ({
    async *split(chunks) {
      yield* (await import("./tcf-layers.ts")).transcribeTcf(chunks);
    },
    parser: transcriptParser,
  }),
});
