import type { DenseMatrix } from "../matrix.ts";
import type { Merge } from "../records/classes.ts";
import type { View } from "../records/vectors.ts";
import type { Choice } from "./options.ts";
import { definer, type PluginOf } from "./plugin.ts";

export interface Metric {
  /** How far `x` is from `y`. It need not be symmetric. */
  between(x: Float64Array, y: Float64Array): number;
  /** The same for every row of `xs` against every row of `ys`, where that can be done faster at once. */
  across?(xs: DenseMatrix, ys: DenseMatrix): Float64Array;
}

export interface Distance extends PluginOf<"distance", Metric> {
  /** What the distance is defined on, if not on all vectors. `positive` is probabilities without a zero. */
  readonly requires?: "probabilities" | "positive";
}

/** Items are numbered as the rows of the views. */
export interface Clustering {
  /** Each item's cluster, from 0; -1 for an item left unassigned. */
  assignment: Int32Array;
  /** From 0 to 1 for each item. */
  confidence?: Float64Array;
  /** For a soft clustering: each item's further clusters. */
  further?: readonly (readonly { cluster: number; weight: number }[])[];
  /** Names that the clusters already have. */
  names?: readonly string[];
  tree?: readonly Merge[];
}

export interface ClusterTask {
  readonly items: readonly string[];
  readonly frequencies: readonly number[];
  readonly views: readonly View[];
  /** Undefined when the user left the number of clusters open. */
  readonly k: number | undefined;
  readonly distance: Choice;
  /** The result of the clusterer before this one, or the classes given with `--start`. */
  readonly start: Clustering | undefined;
}

export interface Clusterer extends PluginOf<"clusterer", (task: ClusterTask) => Clustering | Promise<Clustering>> {}

export const defineDistance = definer<Distance>("distance");
export const defineClusterer = definer<Clusterer>("clusterer");
