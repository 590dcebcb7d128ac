import type { Plugin } from "@verbclass/core";
import { patternObserver } from "./clause-patterns.ts";
import { patternsCounter, sightingsJob } from "./counting.ts";

export * from "./acquirer.ts";
export * from "./acquisition.ts";
export { type Sighting, sightingsJob } from "./counting.ts";
export type { OccurrenceOptions } from "./occurrences.ts";
export { ALL_CONDITIONS, type Condition, type PrefixRule, PrefixRules } from "./prefix-rules.ts";
export { constructionOf, patternSet } from "./signature.ts";

export const acquisitionPlugins: Plugin[] = [patternObserver, patternsCounter, sightingsJob];
