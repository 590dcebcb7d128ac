import { defineStage, denseMatrix, hostRows, rowOf, selectRows, VerbclassError, withView } from "@verbclass/core";
import { unitRows } from "../algebra/rows.ts";
import { truncatedSvd } from "../algebra/svd.ts";
import { pointsOf, squaredWeight } from "../points.ts";

/**
 * The stage takes one direction for this many verbs at most. Among few verbs, a strong direction is a class and not a
 * genre.
 */
const VERBS_PER_DIMENSION = 40;

/**
 * Finds the part of verbs' likeness that is due to genre and register, which make all verbs of novels alike. These are
 * the strongest singular directions. Each is kept only as far as it exceeds the first singular value after them, a
 * milder form of removing them (Mu and Viswanath 2018). Subtracting this from the views would make them dense, so it is
 * stored as a narrow view that clusterers subtract from their distances. A guest has too few features to show a genre,
 * and gets none.
 */
export const background = defineStage({
  name: "background",
  summary:
    "Finds the likeness that is due to genre and register in the views so far; spectral, assign and similar discount it",
  tables: [],
  takesGuests: true,
  options: {
    dimensions: { type: "integer", default: 40, min: 1, max: 200, summary: "Directions; at most one for 40 verbs" },
  },
  create:
    (options) =>
    ({ verbs, guests, views }) => {
      if (!views.some(({ unit }) => unit === "weight")) {
        throw new VerbclassError("background found no weighted view", "Put it after ppmi or roots");
      }
      const hosts = hostRows(verbs.length, guests);
      const dimensions = Math.min(options.dimensions, Math.floor(hosts.length / VERBS_PER_DIMENSION)) + 1;
      const points = unitRows(
        pointsOf(guests ? views.map((view) => ({ ...view, matrix: selectRows(view.matrix, hosts) })) : views),
      );
      if (dimensions < 2 || points.columns <= dimensions) return views;
      const { coordinates, singularValues } = truncatedSvd(points, { dimensions, power: 0 });
      const excess = singularValues.map((value) =>
        Math.sqrt(value ** 2 - singularValues[singularValues.length - 1] ** 2),
      );
      const matrix = denseMatrix(verbs.length, coordinates.columns);
      for (const [place, row] of hosts.entries())
        rowOf(matrix, row).set(rowOf(coordinates, place).map((value, at) => value * excess[at]));
      const features = Array.from(excess, (_, at) => `background ${at + 1}`);
      const weight = Math.sqrt(squaredWeight(views));
      return withView(views, { name: "background", unit: "background", features, matrix, weight });
    },
});
