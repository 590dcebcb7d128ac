import { defineLanguage } from "@verbclass/core";
import { englishLemmatiser } from "../lemmatisers/english.ts";
import { FUNCTION_WORDS } from "./function-words.ts";
import { universalGrammar } from "./universal/universal.ts";

export const english = defineLanguage({
  name: "en",
  summary: "English, from UD or ClearNLP trees",
  functionWords: FUNCTION_WORDS.en,
  create: () => ({
    lemma: englishLemmatiser(),
    ...universalGrammar({
      cases: false,
      doubleObjects: true,
      complementisers: { that: "that", whether: "if", if: "if" },
      questionWords: "who whom whose what which when where why how".split(" "),
      agentMarkers: ["by"],
      passiveParticiples: ["VBN"],
      nonFinite: { VBG: "ing" },
      temporalNouns:
        `time moment second minute hour day week weekend month year decade century morning afternoon evening
        night today tomorrow yesterday Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March
        April May June July August September October November December`.split(/\s+/),
    }),
  }),
});
