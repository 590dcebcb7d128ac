// A language, chosen with `--lang fi`. It refines what verbclass does for any language in UD, and its chunker finds
// clauses in text that is only tagged. Leave `chunk` out if you have trees.
import { chunker, defineLanguage, universalGrammar } from "verbclass";

const grammar = { complementisers: { että: "että" }, reflexives: ["itse"], temporalNouns: ["päivä", "vuosi"] };

const chunks = {
  words: [
    ["Verb", { upos: "VERB", features: { VerbForm: "Fin" } }],
    ["Inf", { upos: "VERB", features: { VerbForm: "Inf" } }],
    ["Noun", { upos: "NOUN PROPN PRON" }],
    ["Adp", { upos: "ADP" }],
    ["That", { lemma: "että" }],
    ["Conj", { upos: "CCONJ" }],
    ["Comma", { form: "," }],
  ],
  traits: { genitive: { features: { Case: "Gen" } } },
  borders: ["Complement = Comma? @That", "Border = @Comma"],
  phrases: ["Pp = @Noun Adp", "Np = Noun:genitive? @Noun"],
  roles: { Nom: "subject", Par: "object", Gen: "object" },
  copulas: [],
};

export default defineLanguage({
  name: "fi",
  summary: "Finnish",
  create: () => ({ ...universalGrammar(grammar), chunk: chunker(chunks) }),
});
