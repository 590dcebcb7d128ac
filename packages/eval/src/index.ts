import type { Plugin } from "@verbclass/core";
import { goldEvaluator } from "./gold-evaluator.ts";

export * from "./gold.ts";
export { compareClasses } from "./gold-evaluator.ts";
export * from "./measures/agreement.ts";
export { type AlignedVerbs, type Alignment, alignVerbs } from "./measures/alignment.ts";
export { chiSquaredTest } from "./measures/significance.ts";

export const evalPlugins: Plugin[] = [goldEvaluator];
