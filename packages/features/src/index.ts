import type { Plugin } from "@verbclass/core";
import { acquisitionPlugins } from "./acquisition/index.ts";
import { counters } from "./counters/index.ts";
import { languages } from "./languages/index.ts";
import { concordanceJob } from "./lexicon/concordance.ts";
import { observers } from "./observers/index.ts";
import { repairs } from "./repair/index.ts";
import { schemes } from "./schemes/index.ts";
import { stages } from "./stages/index.ts";

export * from "./acquisition/index.ts";
export * from "./counters/index.ts";
export * from "./languages/index.ts";
export * from "./lexicon/index.ts";
export * from "./multiwords.ts";
export * from "./preferences/selectional-preferences.ts";
export * from "./schemes/index.ts";

export const featurePlugins: Plugin[] = [
  ...schemes,
  ...languages,
  ...observers,
  ...counters,
  ...repairs,
  ...stages,
  ...acquisitionPlugins,
  concordanceJob,
];
