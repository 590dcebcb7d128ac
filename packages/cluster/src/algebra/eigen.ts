import { loadKernel, reserve } from "@verbclass/core";
import wasm from "../generated/doubles.ts";

/** The WebAssembly functions in assembly/doubles.ts. Vectors are passed as byte addresses. */
interface Doubles {
  dot(x: number, y: number, bytes: number): number;
  subtract(z: number, a: number, x: number, b: number, y: number, bytes: number): void;
  rotate(x: number, y: number, c: number, s: number, bytes: number): void;
}

export interface Eigenpair {
  value: number;
  vector: Float64Array;
}

/**
 * All eigenpairs of a symmetric matrix, the highest value first. The size must be a multiple of four, as the kernel
 * works on four numbers at once. The method is Householder's reduction to three diagonals, followed by QR steps with
 * Wilkinson's shift (Golub and Van Loan, Matrix Computations, section 8.3).
 */
export function eigenpairs(matrix: Float64Array, size: number): Eigenpair[] {
  const kernel = loadKernel<Doubles>(wasm);
  // The memory holds the rows of the matrix, then those of the eigenvectors, then two spare rows to work in.
  const cells = new Float64Array(reserve(kernel.memory, 8 * size * (2 * size + 2)));
  cells.set(matrix);
  for (let i = 0; i < size; i++) cells[(size + i) * size + i] = 1;
  const { diagonal, beside } = tridiagonalise(kernel, cells, size);
  const bytes = 8 * size;
  diagonalise(diagonal, beside, (i, c, s) => kernel.rotate((size + i) * bytes, (size + i + 1) * bytes, c, s, bytes));
  return Array.from(diagonal, (value, i) => ({
    value,
    vector: cells.subarray((size + i) * size, (size + i + 1) * size),
  })).sort((a, b) => b.value - a.value);
}

/** Reduces the matrix to three diagonals, from the last row up. `beside[i]` is the entry in row i and column i + 1. */
function tridiagonalise({ dot, subtract }: Doubles, cells: Float64Array, size: number) {
  const row = (i: number) => cells.subarray(i * size, (i + 1) * size);
  const address = (i: number) => 8 * i * size;
  const bytesFor = (length: number) => 32 * Math.ceil(length / 4);
  const [diagonal, beside] = [new Float64Array(size), new Float64Array(size)];
  const [w, wAt] = [row(2 * size), address(2 * size)];
  for (let i = size - 1; i > 0; i--) {
    // The row is no longer needed, so it stores the vector v of the reflection I − v·vᵀ.
    const [v, vAt, bytes] = [row(i), address(i), bytesFor(i)];
    diagonal[i] = v[i];
    v.fill(0, i);
    const length = Math.sqrt(dot(vAt, vAt, bytes));
    if (length < 1e-100) continue;
    beside[i - 1] = v[i - 1] > 0 ? -length : length;
    v[i - 1] -= beside[i - 1];
    const scale = Math.sqrt(2 / dot(vAt, vAt, bytes));
    for (let j = 0; j < i; j++) v[j] *= scale;
    w.fill(0);
    for (let j = 0; j < i; j++) w[j] = dot(address(j), vAt, bytes);
    subtract(wAt, dot(wAt, vAt, bytes) / 2, vAt, 0, vAt, bytes);
    for (let j = 0; j < i; j++) subtract(address(j), v[j], wAt, w[j], vAt, bytes);
  }
  diagonal[0] = cells[0];
  for (let i = 1; i < size; i++) {
    const [vAt, bytes] = [address(i), bytesFor(i)];
    for (let j = size; j < size + i; j++) subtract(address(j), dot(address(j), vAt, bytes), vAt, 0, vAt, bytes);
  }
  return { diagonal, beside };
}

/**
 * Diagonalises the matrix that has the diagonal `d` and the entries `e` beside it, leaving its eigenvalues in `d`. Each
 * rotation of rows i and i + 1 is passed to `rotate`, so that the caller can apply it to the eigenvectors.
 */
function diagonalise(d: Float64Array, e: Float64Array, rotate: (i: number, c: number, s: number) => void): void {
  const negligible = 1e-13 * d.reduce((most, value, i) => Math.max(most, Math.abs(value) + Math.abs(e[i])), 0);
  for (let last = d.length - 1; last > 0; ) {
    let first = last;
    while (first > 0 && Math.abs(e[first - 1]) > negligible) first--;
    if (first === last) {
      last--;
      continue;
    }
    const half = (d[last - 1] - d[last]) / 2;
    const shift = d[last] - e[last - 1] ** 2 / (half + (half < 0 ? -1 : 1) * Math.hypot(half, e[last - 1]));
    let x = d[first] - shift;
    let bulge = e[first];
    for (let i = first; i < last; i++) {
      const length = Math.sqrt(x * x + bulge * bulge);
      const c = length > 0 ? x / length : 1;
      const s = length > 0 ? bulge / length : 0;
      if (i > first) e[i - 1] = length;
      const mixed = s * (d[i + 1] - d[i]) + 2 * c * e[i];
      d[i] += s * mixed;
      d[i + 1] -= s * mixed;
      x = e[i] = c * mixed - e[i];
      if (i + 1 < last) {
        bulge = s * e[i + 1];
        e[i + 1] *= c;
      }
      rotate(i, c, s);
    }
  }
}
