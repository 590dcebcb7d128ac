import type { Plugin } from "@verbclass/core";
import { counters } from "./describe/counters/index.ts";
import { observers } from "./describe/observers/index.ts";
import { stages } from "./describe/stages/index.ts";
import { languages } from "./grammar/languages/index.ts";
import { phraseReaders } from "./grammar/phrases/index.ts";
import { repairs } from "./grammar/repair/index.ts";
import { schemes } from "./grammar/schemes/index.ts";
import { multiwords } from "./grammar/transforms/multiwords.ts";
import { reflexives } from "./grammar/transforms/reflexives.ts";
import { acquisitionPlugins } from "./lexicon/acquisition/index.ts";
import { alternationSentencesJob } from "./lexicon/alternations/index.ts";
import { concordanceJob } from "./lexicon/concordance.ts";
import { sensePlugins } from "./senses/index.ts";

export * from "./describe/counters/index.ts";
export * from "./grammar/alternations.ts";
export * from "./grammar/frame.ts";
export * from "./grammar/languages/index.ts";
export * from "./grammar/schemes/index.ts";
export { REFLEXIVE_SUFFIX } from "./grammar/transforms/reflexives.ts";
export * from "./lexicon/acquisition/index.ts";
export * from "./lexicon/alternations/index.ts";
export * from "./lexicon/collostructions.ts";
export * from "./lexicon/find-multiwords.ts";
export * from "./lexicon/index.ts";
export * from "./lexicon/read-annotations.ts";
export * from "./senses/index.ts";
export * from "./wordnet/load-wordnet.ts";
export { topDown } from "./wordnet/model/hierarchy.ts";
export type { Wordnet } from "./wordnet/model/wordnet.ts";
export * from "./wordnet/preferences/selectional-preferences.ts";

export const featurePlugins: Plugin[] = [
  ...phraseReaders,
  ...schemes,
  ...languages,
  ...observers,
  multiwords,
  reflexives,
  ...counters,
  ...repairs,
  ...stages,
  ...acquisitionPlugins,
  concordanceJob,
  alternationSentencesJob,
  ...sensePlugins,
];
