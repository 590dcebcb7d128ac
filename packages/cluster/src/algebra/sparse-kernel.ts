import { reserve, type SparseMatrix, VerbclassError } from "@verbclass/core";
import { loadPanels } from "./panels.ts";

const MOST_BYTES = 2 ** 31;

interface Layout {
  /** The number of bytes at the start of the memory that are left free for the caller's own data. */
  free: number;
  /**
   * The size of a row in the arrays that the kernel updates. Each entry stores its row as a byte offset into those,
   * followed by its value times `scale`.
   */
  rowBytes: number;
  scale?: number;
  /** Each column's number of entries, or 0 to leave it out. */
  lengths?: Int32Array;
}

export function columnLengths({ rows, columns, starts, indices }: SparseMatrix): Int32Array {
  const lengths = new Int32Array(columns);
  for (let at = 0, end = starts[rows]; at < end; at++) lengths[indices[at]]++;
  return lengths;
}

/** An instance of the WebAssembly kernel with a sparse matrix A copied into its memory, column by column. */
export class SparseKernel {
  readonly kernel = loadPanels();
  readonly floats: Float32Array;
  readonly words: Int32Array;
  /** The address of each column's first entry. One more address marks the end of the last column. */
  readonly bounds: Int32Array;

  constructor(matrix: SparseMatrix, { free, rowBytes, scale = 1, lengths = columnLengths(matrix) }: Layout) {
    const { rows, columns, starts, indices, values } = matrix;
    const first = 8 * Math.ceil((free + 4 * (columns + 1)) / 8);
    const bytes = first + 8 * lengths.reduce((sum, length) => sum + length, 0);
    if (bytes >= MOST_BYTES) {
      throw new VerbclassError(
        `working on ${rows} rows with ${starts[rows]} entries needs more than the limit of 2 GB`,
        "Raise --min-frequency, or ask for fewer features",
      );
    }
    const floats = new Float32Array(reserve(this.kernel.memory, bytes + 8));
    const words = new Int32Array(floats.buffer);
    const bounds = words.subarray(free / 4, free / 4 + columns + 1);
    const next = new Int32Array(columns);
    bounds[0] = first;
    for (let column = 0; column < columns; column++) {
      if (lengths[column] > 0) next[column] = bounds[column] / 4;
      bounds[column + 1] = bounds[column] + 8 * lengths[column];
    }
    const writeRow = (row: number) => {
      for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
        const place = next[indices[at]];
        if (place === 0) continue;
        next[indices[at]] = place + 2;
        words[place] = row * rowBytes;
        floats[place + 1] = values[at] * scale;
      }
    };
    for (let row = 0; row < rows; row++) writeRow(row);
    this.floats = floats;
    this.words = words;
    this.bounds = bounds;
  }

  /** Computes Y = A·Aᵀ·X for the panels at the addresses `x` and `y`, each `bytes` long. */
  multiplyGram(x: number, y: number, bytes: number): void {
    const { bounds } = this;
    this.floats.fill(0, y / 4, (y + bytes) / 4);
    this.kernel.multiplyGram(bounds[0], bounds.byteOffset + 4, bounds.length - 1, x, y);
  }
}
