// Seeded matrices shaped like verb vectors, for the numeric benchmark.
import { denseMatrix, rowOf, seededRandom } from "verbclass";

/** Overlapping groups of unequal size, with less spread in each further dimension, as after an SVD. */
export function reducedVectors(rows, columns) {
  const random = seededRandom(1);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const centres = Array.from({ length: Math.ceil(rows / 10) }, () => Float64Array.from({ length: columns }, normal));
  const matrix = denseMatrix(rows, columns);
  for (let row = 0; row < rows; row++) {
    const centre = centres[Math.floor(random() ** 2 * centres.length)];
    rowOf(matrix, row).set(centre.map((value, column) => (value + 1.5 * normal()) / Math.sqrt(column + 5)));
  }
  return matrix;
}

/** Distributions in which this share of the values is not zero. */
export function distributions(rows, columns, filled) {
  const random = seededRandom(2);
  const matrix = denseMatrix(rows, columns);
  for (let row = 0; row < rows; row++) {
    const counts = rowOf(matrix, row).map(() => (random() < filled ? Math.ceil(1 / (random() + 0.002)) : 0));
    const total = counts.reduce((sum, count) => sum + count);
    rowOf(matrix, row).set(counts.map((count) => count / total));
  }
  return matrix;
}

/** Association weights: row lengths and columns follow Zipf's law, and a third of each row comes from its topic. */
export function associations(rows, columns, entries) {
  const random = seededRandom(3);
  const shares = Array.from({ length: rows }, () => (random() + 0.005) ** -0.8);
  const total = shares.reduce((sum, share) => sum + share);
  const starts = new Int32Array(rows + 1);
  const indices = [];
  for (const [row, share] of shares.entries()) {
    const topic = Math.floor(random() ** 2 * 400) * 461;
    const drawn = new Set();
    while (drawn.size < Math.round((entries * share) / total)) {
      drawn.add((Math.floor(columns ** random()) + (random() < 1 / 3 ? topic : 0)) % columns);
    }
    for (const column of Int32Array.from(drawn).sort()) indices.push(column);
    starts[row + 1] = indices.length;
  }
  const values = Float64Array.from(indices, (column) => random() * Math.log(2 + column));
  return { rows, columns, starts, indices: Int32Array.from(indices), values };
}
