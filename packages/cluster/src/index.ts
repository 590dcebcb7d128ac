import type { Plugin } from "@verbclass/core";
import { kmeans } from "./clusterers/kmeans.ts";
import { linkages } from "./clusterers/linkages.ts";
import { random } from "./clusterers/random.ts";
import { distances } from "./distances/distances.ts";
import { setKmeans } from "./sets/set-kmeans.ts";
import { setLinkage, setSplit } from "./sets/set-linkage.ts";
import { distribution } from "./stages/distribution.ts";
import { svd, svdJob } from "./stages/svd.ts";

export { type SvdOptions, truncatedSvd } from "./algebra/svd.ts";
export { agglomerate, cutTree } from "./hierarchy/agglomerate.ts";
export type { Linkage } from "./hierarchy/forest.ts";
export { PairMatrix } from "./hierarchy/pair-matrix.ts";
export { newick } from "./newick.ts";
export { pointsOf } from "./points.ts";
export { Space } from "./space.ts";
export { inSpace, type SpaceClusterer } from "./task-space.ts";

export const clusterPlugins: Plugin[] = [
  ...distances,
  distribution,
  svd,
  svdJob,
  ...linkages,
  random,
  kmeans,
  setKmeans,
  setLinkage,
  setSplit,
];
