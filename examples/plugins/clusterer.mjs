// A clusterer, chosen with `--method strongest`. It gives each item a cluster number from 0, or -1 for none.
import { defineClusterer, forEachInRow } from "verbclass";

/** The column of a row's highest value. The matrix may be sparse or dense. */
function strongest(matrix, row) {
  let best = { column: -1, value: 0 };
  forEachInRow(matrix, row, (column, value) => {
    if (value > best.value) best = { column, value };
  });
  return best.column;
}

export default defineClusterer({
  name: "strongest",
  summary: "One class for each feature that is some verb's strongest",
  create:
    () =>
    ({ items, views: [{ matrix }] }) => ({ assignment: Int32Array.from(items, (_, row) => strongest(matrix, row)) }),
});
