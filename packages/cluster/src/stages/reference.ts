import { defineStage, forEachInRow, selectRows, VerbclassError, type View, withView } from "@verbclass/core";
import { sparseRows, storedRow, unitRows } from "../algebra/rows.ts";
import { pointsOf } from "../points.ts";
import { Space } from "../space.ts";

/** The most frequent verbs of the reference are its best described ones. At most this many serve as landmarks. */
const MOST_LANDMARKS = 4000;
/** A verb is described by one landmark in so many. */
const LANDMARKS_PER_NEAREST = 30;
/**
 * A corpus with more clauses than this has better evidence of its own, which the reference would only blur. So the
 * view's weight falls in proportion.
 */
const SMALL_CORPUS = 100_000;

/** The weighted views that describe verbs by words. Those are the ones before the background, if there is one. */
function wordViews(views: readonly View[]): View[] {
  const end = views.findIndex(({ unit }) => unit === "background");
  return views.slice(0, end < 0 ? undefined : end).filter(({ unit }) => unit === "weight");
}

/** A view in the columns of another. Features are matched by name, and those that the other lacks are dropped. */
function inColumnsOf(other: View, { matrix, features, ...view }: View): View {
  const columns = new Map(other.features.map((feature, column) => [feature, column]));
  const places = features.map((feature) => columns.get(feature));
  const moved = sparseRows(matrix.rows, columns.size, matrix.values.length, (row, put) =>
    forEachInRow(matrix, row, (column, value) => {
      if (places[column] !== undefined) put(places[column], value);
    }),
  );
  return { ...view, features: other.features, matrix: moved };
}

/** The cosines of each verb with the landmarks, less each landmark's mean, since some are near to every verb. */
function likenessTo(landmarks: Space, points: Space["points"]): Float32Array[] {
  const rows = Array.from({ length: points.rows }, () => new Float32Array(landmarks.size));
  landmarks.costsFrom(points, rows);
  const means = new Float64Array(landmarks.size);
  for (const row of rows) for (let at = 0; at < row.length; at++) means[at] += row[at] / rows.length;
  for (const row of rows) for (let at = 0; at < row.length; at++) row[at] = means[at] - row[at];
  return rows;
}

/**
 * Two verbs of a small corpus seldom share a noun, but their nouns go with the same verbs of a large one. So each verb is
 * described by the verbs of the reference whose words are most like its own. Only the words are compared: that a verb
 * of the reference has the same lemma counts for nothing, so a verb keeps the meaning that it has in the small corpus.
 */
export const reference = defineStage({
  name: "reference",
  summary: "The verbs of --reference that occur with the same words, as in `like kaufen`",
  tables: [],
  options: {
    weight: {
      type: "number",
      default: 0.8,
      min: 0,
      max: 1000,
      summary: "The view's share in a cosine; less above 100,000 clauses",
    },
  },
  create:
    ({ weight }, context) =>
    ({ views, counts, reference: lender }) => {
      if (!lender) throw new VerbclassError("the stage reference has no corpus to read", "Name one with --reference");
      const known = wordViews(lender.views).filter(({ name }) => views.some((view) => view.name === name));
      if (known.length === 0) {
        throw new VerbclassError("--reference found no weighted view of words", "Use it with the default preset");
      }
      const own = known.map((other) => inColumnsOf(other, views.find(({ name }) => name === other.name)!));
      const { verbs, frequencies } = lender;
      const landmarks = [...verbs.keys()].sort((a, b) => frequencies[b] - frequencies[a]).slice(0, MOST_LANDMARKS);
      const points = unitRows(pointsOf(own));
      const likeness = likenessTo(Space.of(selectRows(pointsOf(known), landmarks), "cosine", context), points);
      const nearest = Math.ceil(landmarks.length / LANDMARKS_PER_NEAREST);
      const matrix = sparseRows(points.rows, landmarks.length, points.rows * nearest, (row, put) => {
        if (storedRow(points, row).every((value) => value === 0)) return;
        // A landmark counts by how much it is nearer than the first one that is left out.
        const beyond = likeness[row].toSorted().at(-1 - nearest) ?? 0;
        for (const [at, value] of likeness[row].entries()) if (value > beyond) put(at, value - beyond);
      });
      const features = landmarks.map((row) => `like ${verbs[row]}`);
      return withView(views, {
        name: "reference",
        unit: "weight",
        features,
        matrix: unitRows(matrix),
        weight: Math.sqrt(weight * Math.min(SMALL_CORPUS / counts.totals.clauses, 1)),
      });
    },
});
