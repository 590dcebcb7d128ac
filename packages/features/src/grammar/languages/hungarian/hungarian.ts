import { defineLanguage } from "@verbclass/core";
import { chunker } from "../chunking/chunker.ts";
import { FUNCTION_WORDS } from "../function-words.ts";
import { universalGrammar } from "../universal/universal.ts";
import { HUNGARIAN_CHUNKS } from "./chunk-rules.ts";

export const hungarian = defineLanguage({
  name: "hu",
  summary: "Hungarian, from UD trees or from text that is only tagged",
  functionWords: FUNCTION_WORDS.hu,
  create: () => ({
    ...universalGrammar({
      particles: "prefix",
      // The treebank calls the dative of a possessor Gen.
      caseNames: { Sub: "Sbl", Gen: "Dat" },
      indirectCases: ["Dat"],
      reflexives: ["maga", "önmaga"],
      complementisers: { hogy: "hogy" },
      temporalNouns:
        `idő pillanat perc óra nap hét hónap év évtized század reggel délelőtt délután este éjjel éjszaka hétfő
        kedd szerda csütörtök péntek szombat vasárnap január február március április május június július augusztus
        szeptember október november december`.split(/\s+/),
    }),
    chunk: chunker(HUNGARIAN_CHUNKS),
  }),
});
