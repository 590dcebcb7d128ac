import { defineStage, toDense, VerbclassError, type View } from "@verbclass/core";
import { asProbabilities } from "../points.ts";

/** The most cells that may be smoothed. Smoothing makes a sparse matrix dense, at eight bytes for each cell. */
const MOST_CELLS = 50_000_000;

function smoothed(view: View, smooth: number): View {
  const { rows, columns } = view.matrix;
  if (rows * columns > MOST_CELLS) {
    throw new VerbclassError(
      `smoothing would fill ${rows} × ${columns} cells of ${view.name}, more than the limit of ${MOST_CELLS}`,
      "Leave out smooth and choose --distance skew or irad, which need none",
    );
  }
  return { ...view, matrix: { rows, columns, values: toDense(view.matrix).values.map((count) => count + smooth) } };
}

/** Gives the kinds of value that Schulte im Walde (2006) compares in Table 4. */
export const distribution = defineStage({
  name: "distribution",
  summary: "Turns the counts into probabilities or keeps them as frequencies, smoothed or not",
  tables: [],
  options: {
    unit: { type: "string", default: "probability", choices: ["probability", "frequency"], summary: "The values" },
    smooth: { type: "number", default: 0, min: 0, summary: "Added to every count" },
  },
  create:
    ({ unit, smooth }) =>
    ({ views }) => {
      if (!views.some((view) => view.unit === "count")) {
        throw new VerbclassError("distribution found no counts", "Put it after a stage that counts, such as frames");
      }
      const counts = views.map((view) => (view.unit === "count" && smooth > 0 ? smoothed(view, smooth) : view));
      if (unit === "probability") return asProbabilities(counts);
      return counts.map((view) => (view.unit === "count" ? { ...view, unit: "weight" } : view));
    },
});
