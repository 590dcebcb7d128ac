import { type DenseMatrix, rowOf, type SparseMatrix } from "@verbclass/core";
import { PANEL, PANEL_ROW } from "../algebra/panels.ts";
import { SparseKernel } from "../algebra/sparse-kernel.ts";
import { truncatedSvd } from "../algebra/svd.ts";
import type { PairMatrix } from "../hierarchy/pair-matrix.ts";
import { normalised } from "./neighbour-graph.ts";

/** The weight of a link from each node to itself, which keeps the random walk from swinging between two nodes. */
const LOOP = 1 / 2;

/**
 * Gives each node a point whose coordinates are the leading eigenvectors of the normalised graph (after Ng, Jordan and
 * Weiss 2002). Each is scaled by the root of its eigenvalue, and damped as `steps` steps of a random walk would damp
 * it.
 */
export function eigenvectorPoints(graph: SparseMatrix, dimensions: number, steps: number): DenseMatrix {
  // Adding 1 to the diagonal makes no eigenvalue negative, so the leading singular vectors are the leading
  // eigenvectors.
  const { coordinates, singularValues } = truncatedSvd(normalised(graph, 1), { dimensions, power: 0, effort: 4 });
  const factors = singularValues.map((value) =>
    value > 1 ? Math.sqrt(value - 1) * ((value - 1 + LOOP) / (1 + LOOP)) ** steps : 0,
  );
  for (let row = 0; row < coordinates.rows; row++) {
    const point = rowOf(coordinates, row);
    for (let at = 0; at < point.length; at++) point[at] *= factors[at];
  }
  return coordinates;
}

/**
 * Starts a random walk from each node, and sets the cost of two nodes to one minus the cosine of their walks'
 * distributions after `steps` steps. Like `eigenvectorPoints`, this keeps the graph's coarse structure, but it needs no
 * eigenvectors.
 */
export function diffusionCosts(graph: SparseMatrix, steps: number, costs: PairMatrix): void {
  const size = graph.rows;
  const bytes = size * PANEL_ROW;
  const walk = new SparseKernel(normalised(graph, LOOP), {
    scale: 1 / (1 + LOOP),
    free: 2 * bytes,
    rowBytes: PANEL_ROW,
  });
  const scales = new Float64Array(size);
  for (let first = 0; first < size; first += PANEL) {
    const lanes = Math.min(PANEL, size - first);
    walk.floats.fill(0, 0, bytes / 4);
    for (let lane = 0; lane < lanes; lane++) walk.floats[(first + lane) * PANEL + lane] = 1;
    for (let step = 0; step < steps; step++) walk.multiplyGram((step % 2) * bytes, ((step + 1) % 2) * bytes, bytes);
    for (let lane = 0; lane < lanes; lane++) {
      const products = walk.floats.subarray(((steps % 2) * bytes) / 4 + lane);
      toCosts(products, first + lane, scales, costs.row(first + lane));
    }
  }
  costs.mirror();
}

function toCosts(products: Float32Array, item: number, scales: Float64Array, row: Float32Array): void {
  const scale = 1 / Math.sqrt(products[item * PANEL]);
  scales[item] = scale;
  for (let other = 0; other < item; other++) {
    row[other] = Math.max(1 - products[other * PANEL] * scale * scales[other], 0);
  }
}
