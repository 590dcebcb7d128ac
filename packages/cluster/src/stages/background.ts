import { defineStage, rowOf, VerbclassError, withView } from "@verbclass/core";
import { unitRows } from "../algebra/rows.ts";
import { truncatedSvd } from "../algebra/svd.ts";
import { pointsOf, squaredWeight } from "../points.ts";

/** Among few verbs, even the strongest directions are single classes. */
const VERBS_PER_DIMENSION = 40;

/**
 * The strongest directions in a corpus are genre and register, which make all verbs of novels alike. This finds by
 * how much each exceeds the next singular value, a milder form of removing them (Mu and Viswanath 2018).
 * Taking that out of the views would fill every cell, so it is kept as a narrow view to be subtracted from distances.
 */
export const background = defineStage({
  name: "background",
  summary: "Finds the likeness that is due to genre and register in the views so far; spectral and assign discount it",
  tables: [],
  options: {
    dimensions: { type: "integer", default: 40, min: 1, max: 200, summary: "Directions; at most one for 40 verbs" },
  },
  create:
    (options) =>
    ({ verbs, views }) => {
      if (!views.some(({ unit }) => unit === "weight")) {
        throw new VerbclassError("background found no weighted view", "Put it after ppmi or roots");
      }
      const dimensions = Math.min(options.dimensions, Math.floor(verbs.length / VERBS_PER_DIMENSION)) + 1;
      const points = unitRows(pointsOf(views));
      if (dimensions < 2 || points.columns <= dimensions) return views;
      const { coordinates: matrix, singularValues } = truncatedSvd(points, { dimensions, power: 0 });
      const excess = singularValues.map((value) => Math.sqrt(value ** 2 - singularValues.at(-1)! ** 2));
      for (let row = 0; row < matrix.rows; row++) {
        const point = rowOf(matrix, row);
        point.set(point.map((value, at) => value * excess[at]));
      }
      const features = Array.from(excess, (_, at) => `background ${at + 1}`);
      const weight = Math.sqrt(squaredWeight(views));
      return withView(views, { name: "background", unit: "background", features, matrix, weight });
    },
});
