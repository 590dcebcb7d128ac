import type { Plugin } from "@verbclass/core";
import { assign, frequent } from "./clusterers/assign.ts";
import { consensus } from "./clusterers/consensus.ts";
import { kmeans } from "./clusterers/kmeans.ts";
import { linkages } from "./clusterers/linkages.ts";
import { random } from "./clusterers/random.ts";
import { soft } from "./clusterers/soft.ts";
import { spectral } from "./clusterers/spectral.ts";
import { distances } from "./distances/distances.ts";
import { setKmeans } from "./sets/set-kmeans.ts";
import { setLinkage, setSplit } from "./sets/set-linkage.ts";
import { background } from "./stages/background.ts";
import { distribution } from "./stages/distribution.ts";
import { reference } from "./stages/reference.ts";
import { svd, svdJob } from "./stages/svd.ts";
import { ppmi, roots } from "./stages/weighting.ts";

export { type SvdOptions, truncatedSvd } from "./algebra/svd.ts";
export { agglomerate, cutTree } from "./hierarchy/agglomerate.ts";
export type { Linkage } from "./hierarchy/forest.ts";
export { PairMatrix } from "./hierarchy/pair-matrix.ts";
export { backgroundPoints } from "./likeness/background.ts";
export * from "./likeness/class-fit.ts";
export { describeClasses } from "./likeness/describe.ts";
export * from "./likeness/extend-classes.ts";
export { type Neighbour, nearestRows } from "./likeness/nearest.ts";
export { likenessViews } from "./likeness/profiles.ts";
export * from "./likeness/thesaurus.ts";
export { newick } from "./newick.ts";
export { pointsOf } from "./points.ts";
export { Space } from "./space.ts";
export { inSpace, type SpaceClusterer } from "./task-space.ts";

export const clusterPlugins: Plugin[] = [
  ...distances,
  distribution,
  ppmi,
  roots,
  background,
  reference,
  svd,
  svdJob,
  ...linkages,
  random,
  kmeans,
  frequent,
  assign,
  spectral,
  consensus,
  soft,
  setKmeans,
  setLinkage,
  setSplit,
];
