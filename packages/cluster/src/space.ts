import {
  type Choice,
  type Context,
  type Costs,
  createPlugin,
  type Distance,
  type Matrix,
  type Metric,
  VerbclassError,
} from "@verbclass/core";
import { meanRows, unitRows } from "./algebra/rows.ts";
import { plainCosts } from "./distances/plain-costs.ts";
import { PairMatrix } from "./hierarchy/pair-matrix.ts";

/** The number of rows that are compared in one call of the kernels. */
const BLOCK = 48;

/**
 * Points together with the distance that compares them. All methods give costs, which is what sums of squares need: a
 * cost is the square of the distance, or the distance itself if that is `quadratic`, as divergences are.
 */
export class Space {
  private toPoints: Costs | undefined;

  private constructor(
    readonly points: Matrix,
    readonly distance: Distance,
    private readonly metric: Metric,
  ) {}

  /**
   * Makes a space of points that meet what the distance `requires`. Where it requires directions, they are scaled to
   * length 1 here.
   */
  static of(points: Matrix, choice: Choice, context: Context): Space {
    const distance = context.registry.get("distance", choice);
    const metric = createPlugin("distance", choice, context);
    return new Space(distance.requires === "directions" ? unitRows(points) : points, distance, metric);
  }

  get size(): number {
    return this.points.rows;
  }

  /** A space with the same distance over other points, usually some of this one's rows or columns. */
  over(points: Matrix): Space {
    return new Space(points, this.distance, this.metric);
  }

  /** The centroid of each group of items. */
  centres(groups: readonly (readonly number[])[]): Matrix {
    const means = meanRows(this.points, groups);
    return this.distance.requires === "directions" ? unitRows(means) : means;
  }

  /** The cost of every pair of items. For an asymmetric distance it is the mean of the two directions. */
  pairs(pairs = new PairMatrix(this.size)): PairMatrix {
    const { symmetric } = this.distance;
    const rows = Array.from({ length: this.size }, (_, i) => pairs.row(i).subarray(0, symmetric ? i : undefined));
    this.costsFrom(this.points, rows);
    return pairs.mirror(symmetric ? "lower" : "whole");
  }

  /** Fills `outs[r]` with the costs from row `r` of `xs` to the items, as many of them as it has room for. */
  costsFrom(xs: Matrix, outs: readonly Float32Array[]): void {
    this.toPoints ??= this.costsTo(this.points);
    for (let first = 0; first < outs.length; first += BLOCK) this.toPoints(xs, first, outs.slice(first, first + BLOCK));
  }

  /** Fills `outs[c]` with the costs from all items to centre `c`. */
  costsToCentres(centres: Matrix, outs: readonly Float32Array[]): void {
    if (this.distance.symmetric) {
      this.costsFrom(centres, outs);
      return;
    }
    const toCentres = this.costsTo(centres);
    const block = Array.from({ length: BLOCK }, () => new Float32Array(centres.rows));
    for (let first = 0; first < this.size; first += BLOCK) {
      const rows = block.slice(0, this.size - first);
      toCentres(this.points, first, rows);
      for (const [centre, out] of outs.entries()) {
        for (let at = 0; at < rows.length; at++) out[first + at] = rows[at][centre];
      }
    }
  }

  private costsTo(ys: Matrix): Costs {
    const { metric, distance } = this;
    const cost = (x: Float64Array, y: Float64Array) => {
      const value = metric.between(x, y);
      // Rounding may leave a distance of zero a little below it.
      if (value > -1e-9 && value < 1e15) return Math.max(value, 0) ** (distance.quadratic ? 1 : 2);
      throw new VerbclassError(
        `distance ${distance.name} gave ${value} for two verbs, expected a number from 0 up to 1e15`,
        "Choose another --distance",
      );
    };
    return metric.costs?.(ys) ?? plainCosts(cost, ys);
  }
}
