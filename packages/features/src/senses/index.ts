import { divideJob } from "./divide.ts";
import { labelledVerbsJob, occurrencesJob } from "./occurrences.ts";
import { sampleJob } from "./sample.ts";
import { substitutesInducer } from "./substitutes/inducer.ts";

export { type Inventory, senseAssigner } from "./assignment.ts";
export type { Sense, SenseExample } from "./describe.ts";
export { findSenses, prepareSenses } from "./inventory.ts";
export { findOccurrences, labelledVerbs } from "./occurrences.ts";

export const DEFAULT_INDUCER = substitutesInducer.name;
export const sensePlugins = [substitutesInducer, sampleJob, divideJob, occurrencesJob, labelledVerbsJob];
