import { isSparse, type Matrix, reserve } from "@verbclass/core";
import { loadPanels, PANEL, PANEL_ROW, type PanelKernel, roundUp } from "../algebra/panels.ts";
import { relativeEntropy, type Terms } from "./terms.ts";

/** The kernels treat smaller values as zero, because dividing by them would overflow. */
const TINY = 1e-30;

/**
 * All matrices share one kernel, because an instance is costly to make. `resident` says whose panels its memory holds
 * now, so that they are not copied in again.
 */
let shared: PanelKernel | undefined;
let resident: Float32Array | undefined;

/**
 * Finishes the costs of one row: it writes the kernel's sums plus `own` and `rest` to `out`, and returns the lowest.
 */
type AddUp = (row: number, own: number, rest: Float32Array | Float64Array, out: Float32Array) => number;

/** Some columns of a matrix, laid out so that SIMD compares a vector with 16 of its rows at once. */
export class PackedColumns {
  private readonly panels: Float32Array;
  private readonly panelBytes: number;

  /** @param slots For each column of the matrix, its place among the `width` packed ones, or -1. */
  constructor(
    private readonly fast: NonNullable<Terms["fast"]>,
    matrix: Matrix,
    slots: Int32Array,
    private readonly width: number,
  ) {
    const layers = fast.kernel === "entropy" ? 2 : 1;
    const factor = fast.kernel === "product" ? (fast.parameter ?? 1) : 1;
    const least = fast.kernel === "skew" ? TINY : Number.NEGATIVE_INFINITY;
    const panels = new Float32Array(roundUp(matrix.rows, PANEL) * width * layers);
    const { values, columns } = matrix;
    const sparse = isSparse(matrix) ? matrix : undefined;
    for (let row = 0; row < matrix.rows; row++) {
      const lane = (row - (row % PANEL)) * width * layers + (row % PANEL);
      const start = sparse ? sparse.starts[row] : row * columns;
      for (let at = start, end = sparse ? sparse.starts[row + 1] : start + columns; at < end; at++) {
        const slot = slots[sparse ? sparse.indices[at] : at - start];
        if (slot < 0 || values[at] === 0) continue;
        panels[lane + slot * PANEL] = Math.max(factor * values[at], least);
        if (layers > 1) panels[lane + (width + slot) * PANEL] = relativeEntropy(values[at], 1);
      }
    }
    this.panels = panels;
    this.panelBytes = width * layers * PANEL_ROW;
  }

  /**
   * Compares each row of `xs`, which has the packed columns only, with the first `count` rows of the matrix. The sums
   * stay in the shared kernel, so the returned function must be used before `compare` is called on any matrix again.
   */
  compare(xs: Float32Array, rows: number, count: number): AddUp {
    const { panels, panelBytes, width, fast } = this;
    shared ??= loadPanels();
    const kernel = shared;
    const stride = 4 * roundUp(count, PANEL);
    const out = panels.byteLength;
    const given = out + (rows + 1) * stride;
    const memory = reserve(kernel.memory, given + Math.max((rows + 1) * width * 8, stride));
    if (resident !== panels) new Float32Array(memory).set(panels);
    resident = panels;
    const sums = new Float32Array(memory, out, (rows * stride) / 4);
    const floats = new Float32Array(memory, given);
    const addUp: AddUp = (row, own, rest, target) => {
      floats.set(rest.subarray(0, target.length));
      const lowest = kernel.addUp(out + row * stride, given, own, target.length);
      target.set(sums.subarray((row * stride) / 4, (row * stride) / 4 + target.length));
      return lowest;
    };
    if (fast.kernel === "product") {
      floats.set(xs);
      sums.fill(0);
      for (let panel = 0; panel * PANEL < count; panel++) {
        kernel.multiply(rows, given, 4 * width, 4, panel * panelBytes, width, out + panel * PANEL_ROW, stride);
      }
      return addUp;
    }
    const offsets = new Int32Array(memory, given);
    const ends = [given];
    for (let row = 0, next = 0; row < rows; row++) {
      for (let slot = 0; slot < width; slot++) {
        if (Math.abs(xs[row * width + slot]) < TINY) continue;
        offsets[next++] = slot * PANEL_ROW;
        floats[next++] = xs[row * width + slot];
      }
      ends.push(given + 4 * next);
    }
    const { sumAbsolute, sumSkew, sumEntropy } = kernel;
    const sum = fast.kernel === "absolute" ? sumAbsolute : fast.kernel === "skew" ? sumSkew : sumEntropy;
    const parameter = fast.parameter ?? width * PANEL_ROW;
    for (let panel = 0; panel * PANEL < count; panel++) {
      for (let row = 0; row < rows; row++) {
        sum(ends[row], ends[row + 1], panel * panelBytes, out + row * stride + panel * PANEL_ROW, parameter);
      }
    }
    return addUp;
  }
}
