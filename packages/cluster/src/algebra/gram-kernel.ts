import { reserve, runStarts, type SparseMatrix, VerbclassError } from "@verbclass/core";
import { loadPanels, PANEL_ROW } from "./panels.ts";

const MOST_BYTES = 2 ** 31;

/** A kernel that holds a sparse matrix A, to multiply panels by A·Aᵀ. */
export class GramKernel {
  readonly kernel = loadPanels();
  readonly floats: Float32Array;
  private readonly columns: number;
  private readonly entries: number;

  /**
   * @param scale A is the matrix times this.
   * @param free So many bytes from address 0 are the caller's.
   */
  constructor(
    { rows, columns, starts, indices, values }: SparseMatrix,
    scale: number,
    private readonly free: number,
  ) {
    this.columns = columns;
    this.entries = free + 8 * columns;
    const bytes = this.entries + 8 * starts[rows]!;
    if (bytes >= MOST_BYTES) {
      throw new VerbclassError(
        `decomposing ${rows} rows with ${starts[rows]} entries needs more than the limit of 2 GB`,
        "Ask for fewer dimensions, or raise --min-frequency",
      );
    }
    const floats = new Float32Array(reserve(this.kernel.memory, bytes));
    const words = new Int32Array(floats.buffer);
    // Once all entries are written, these are the ends of the columns.
    const next = words.subarray(free / 4, free / 4 + columns);
    const firsts = runStarts(indices, starts[rows]!, columns);
    for (let column = 0; column < columns; column++) next[column] = this.entries + 8 * firsts[column]!;
    for (let row = 0; row < rows; row++) {
      for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) {
        const place = next[indices[at]!]! >> 2;
        next[indices[at]!]! += 8;
        words[place] = row * PANEL_ROW;
        floats[place + 1] = values[at]! * scale;
      }
    }
    this.floats = floats;
  }

  /** Y = A·Aᵀ·X, for panels of so many bytes at these addresses. */
  apply(x: number, y: number, bytes: number): void {
    this.floats.fill(0, y / 4, (y + bytes) / 4);
    this.kernel.multiplyGram(this.entries, this.free, this.columns, x, y);
  }
}
