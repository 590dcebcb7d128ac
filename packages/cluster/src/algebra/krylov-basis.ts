import { type DenseMatrix, denseMatrix, type Random, type SparseMatrix } from "@verbclass/core";
import { PANEL, PANEL_ROW, roundUp } from "./panels.ts";
import { SparseKernel } from "./sparse-kernel.ts";

const SQUARE = PANEL * PANEL;

/**
 * An orthonormal basis of X, M·X, M²·X, … for M = A·Aᵀ and a random panel X. The leading eigenvectors of M lie almost
 * within this small space, so they can be sought there. This is the block Lanczos method (Golub and Underwood 1977)
 * with full reorthogonalisation. The large arrays stay in the kernel's memory, so they are named by byte addresses.
 */
export class KrylovBasis {
  private readonly sparse: SparseKernel;
  private readonly height: number;
  private readonly panelBytes: number;
  /**
   * The basis starts at address 0. After it come the work panel, which is the one being computed, and a small scratch
   * matrix.
   */
  private readonly work: number;
  private readonly small: number;

  /** @param scale The factor that turns the matrix into A. It keeps single precision from overflowing. */
  constructor(
    private readonly matrix: SparseMatrix,
    scale: number,
    private readonly panels: number,
    private readonly random: Random,
  ) {
    this.height = roundUp(matrix.rows, PANEL);
    this.panelBytes = this.height * PANEL_ROW;
    this.work = panels * this.panelBytes;
    this.small = this.work + this.panelBytes;
    this.sparse = new SparseKernel(matrix, { scale, free: this.small + 4 * SQUARE * panels, rowBytes: PANEL_ROW });
  }

  /** Builds the basis Q, and returns Qᵀ·M·Q, which has three diagonals of blocks. */
  build(): Float64Array {
    const size = this.panels * PANEL;
    const projected = new Float64Array(size * size);
    for (let panel = 0; panel < this.panels; panel++) {
      this.append(panel);
      this.sparse.multiplyGram(panel * this.panelBytes, this.work, this.panelBytes);
      for (let other = Math.max(0, panel - 1); other <= panel; other++) {
        for (const [at, value] of this.projectOut(other).entries()) {
          const [i, j] = [other * PANEL + Math.floor(at / PANEL), panel * PANEL + (at % PANEL)];
          projected[i * size + j] = projected[j * size + i] = -value;
        }
      }
    }
    return projected;
  }

  /** Turns coordinates in the basis back into full vectors, which are the columns of the result. */
  combine(coordinates: readonly Float64Array[]): DenseMatrix {
    const result = denseMatrix(this.matrix.rows, coordinates.length);
    const [small, work] = [this.sparse.floats.subarray(this.small / 4), this.panelAt(this.work)];
    for (let first = 0; first < coordinates.length; first += PANEL) {
      const some = coordinates.slice(first, first + PANEL);
      for (const [lane, vector] of some.entries()) {
        for (let at = 0; at < vector.length; at++) small[at * PANEL + lane] = vector[at];
      }
      work.fill(0);
      for (let panel = 0; panel < this.panels; panel++) {
        this.addProduct(panel * this.panelBytes, this.small + 4 * SQUARE * panel, this.work);
      }
      for (let row = 0; row < result.rows; row++) {
        for (let lane = 0; lane < some.length; lane++) {
          result.values[row * result.columns + first + lane] = work[row * PANEL + lane];
        }
      }
    }
    return result;
  }

  /**
   * Adds the work panel to the basis, after making its columns orthonormal to each other and to the earlier panels. A
   * column that vanishes on the way is replaced by a random one, so that the basis keeps growing.
   */
  private append(panel: number): void {
    const [target, work] = [panel * this.panelBytes, this.panelAt(this.work)];
    for (let pass = 0; ; pass++) {
      if (pass > 0) for (let other = 0; other < panel; other++) this.projectOut(other);
      const gram = this.innerProducts(this.work);
      const settled = pass > 0 && gram.every((value, at) => Math.abs(value - (at % (PANEL + 1) ? 0 : 1)) < 0.05);
      const empty = [...Array(PANEL).keys()].filter((lane) => gram[lane * (PANEL + 1)] < (pass > 0 ? 1e-8 : 1e-20));
      for (const lane of empty) for (let at = lane; at < work.length; at += PANEL) work[at] = this.random() - 0.5;
      if (empty.length > 0) continue;
      gram.set(whitening(gram, settled ? 0 : 1e-4));
      this.panelAt(target).fill(0);
      this.addProduct(this.work, this.small, target);
      if (settled) return;
      work.set(this.panelAt(target));
    }
  }

  /**
   * Subtracts from the work panel its projection on one panel of the basis, and returns their negated inner products.
   */
  private projectOut(panel: number): Float32Array {
    const products = this.innerProducts(panel * this.panelBytes);
    for (let at = 0; at < SQUARE; at++) products[at] = -products[at];
    this.addProduct(panel * this.panelBytes, this.small, this.work);
    return products;
  }

  /** Computes the inner products of a panel's columns with those of the work panel, into the scratch matrix. */
  private innerProducts(panel: number): Float32Array {
    const products = this.sparse.floats.subarray(this.small / 4, this.small / 4 + SQUARE).fill(0);
    this.sparse.kernel.multiply(PANEL, panel, 4, PANEL_ROW, this.work, this.height, this.small, PANEL_ROW);
    return products;
  }

  private addProduct(panel: number, square: number, target: number): void {
    this.sparse.kernel.multiply(this.height, panel, PANEL_ROW, 4, square, PANEL, target, PANEL_ROW);
  }

  private panelAt(address: number): Float32Array {
    return this.sparse.floats.subarray(address / 4, (address + this.panelBytes) / 4);
  }
}

/**
 * The triangular matrix W with Wᵀ·G·W = I, where G holds the inner products of a panel's columns. Multiplying the panel
 * by W makes it orthonormal. Nearly dependent columns would cause a division by almost zero, so `raise` enlarges the
 * diagonal a little, and the caller removes the resulting error in a further pass.
 */
function whitening(gram: Float32Array, raise: number): Float64Array {
  const raised = Float64Array.from(gram, (value, at) => (at % (PANEL + 1) ? value : value * (1 + raise)));
  const result = new Float64Array(SQUARE).map((_, at) => (at % (PANEL + 1) ? 0 : 1));
  for (let i = 0; i < PANEL; i++) {
    const pivot = Math.max(raised[i * (PANEL + 1)], (raise / 2) * gram[i * (PANEL + 1)]);
    for (let j = i + 1; j < PANEL; j++) {
      const share = raised[i * PANEL + j] / pivot;
      for (let row = 0; row <= i; row++) result[row * PANEL + j] -= share * result[row * PANEL + i];
      for (let column = j; column < PANEL; column++) raised[j * PANEL + column] -= share * raised[i * PANEL + column];
    }
    for (let row = 0; row <= i; row++) result[row * PANEL + i] /= Math.sqrt(pivot);
  }
  return result;
}
