import type { Plugin } from "@verbclass/core";
import { coherenceEvaluators } from "./coherence/index.ts";
import { acquisitionExperiment } from "./experiments/acquisition/experiment.ts";
import { paperExperiments } from "./experiments/siw2006.ts";
import { trialJob } from "./experiments/trial.ts";
import { goldEvaluator } from "./gold-evaluator.ts";

export { hasJudgementColumn, holdsJudgements } from "./coherence/index.ts";
export { readJudgements, typedJudgement } from "./coherence/judgements.ts";
export type { Axis, Grid, GridSetting } from "./experiments/grid.ts";
export { readGrids } from "./experiments/read-grid.ts";
export { defineGrid, runGrids } from "./experiments/run-grids.ts";
export * from "./gold.ts";
export { compareClasses, type GoldScores } from "./gold-evaluator.ts";
export * from "./measures/agreement.ts";
export { type AlignedVerbs, type Alignment, alignVerbs } from "./measures/alignment.ts";
export * from "./measures/frames.ts";
export * from "./measures/senses.ts";
export { chiSquaredTest } from "./measures/significance.ts";
export { recoveryOf } from "./measures/stability.ts";
export { type PairScores, readRatedPairs, scorePairs } from "./rated-pairs.ts";
export { readVerbs } from "./verb-lists.ts";

export const evalPlugins: Plugin[] = [
  goldEvaluator,
  ...paperExperiments,
  trialJob,
  ...coherenceEvaluators,
  acquisitionExperiment,
];
