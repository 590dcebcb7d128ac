import type { Matrix } from "../base/matrix.ts";
import type { Merge } from "../records/classes.ts";
import type { View } from "../records/vectors.ts";
import type { Choice } from "./options.ts";
import { definer, type PluginOf } from "./plugin.ts";

/**
 * Fills `outs[r]` with the costs from row `first + r` of `xs` to as many of the prepared rows as it has room for.
 * A cost is the square of the distance, or the distance itself if that is `quadratic`.
 */
export type Costs = (xs: Matrix, first: number, outs: readonly Float32Array[]) => void;

export interface Metric {
  /** How far `x` is from `y`. It need not be symmetric. */
  between(x: Float64Array, y: Float64Array): number;
  /** Prepares rows to be compared with many others, where that is faster than pair by pair. */
  costs?(ys: Matrix): Costs;
}

export interface Distance extends PluginOf<"distance", Metric> {
  /**
   * What the distance is defined on, if not on all vectors.
   * `positive` is probabilities without a zero, and `directions` are given to it at length 1.
   */
  readonly requires?: "probabilities" | "positive" | "directions";
  /** Saves measuring each pair in both directions. */
  readonly symmetric?: boolean;
  /** It grows like a squared length, as divergences do, so sums of squares take it as it is. */
  readonly quadratic?: boolean;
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

export interface Clusterer extends PluginOf<"clusterer", (task: ClusterTask) => Clustering | Promise<Clustering>> {
  /** It makes no use of `task.start`. */
  readonly ignoresStart?: boolean;
}

export const defineDistance = definer<Distance>("distance");
export const defineClusterer = definer<Clusterer>("clusterer");
