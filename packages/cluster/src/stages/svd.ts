import { defineJob, defineStage, type Matrix, quote, runJob, VerbclassError, type View } from "@verbclass/core";
import { type SvdOptions, truncatedSvd, USUAL_EFFORT } from "../algebra/svd.ts";

/** Below this many entries in all but the largest view, starting threads costs more than it saves. */
const FEW_ENTRIES = 200_000;

export const svdJob = defineJob({
  name: "svd",
  summary: "Reduces matrices, one on each thread",
  start: (options: SvdOptions) => ({ run: (matrix: Matrix) => truncatedSvd(matrix, options).coordinates }),
});

function chosenViews(views: readonly View[], names: string | undefined): View[] {
  if (views.length === 0) throw new VerbclassError("svd found no view to reduce", "Put it after a stage that adds one");
  if (names === undefined) return views.slice(-1);
  if (names === "all") return [...views];
  return names.split("+").map((name) => {
    const view = views.findLast((other) => other.name === name);
    if (view) return view;
    const known = views.map((other) => other.name).join(", ");
    throw new VerbclassError(`svd found no view called ${quote(name)}`, `Choose all, or from ${known}`);
  });
}

export const svd = defineStage({
  name: "svd",
  summary: "Reduces a view to its leading singular vectors",
  tables: [],
  options: {
    dimensions: { type: "integer", default: 200, min: 1, max: 1000, summary: "A view with no more features is kept" },
    power: { type: "number", default: 1, min: 0, max: 2, summary: "The exponent of the singular values" },
    view: { type: "string", summary: "The views, as NAME, NAME+NAME or all; by default the last one" },
    effort: { type: "number", default: USUAL_EFFORT, min: 1, max: 8, summary: "Vectors searched for each dimension" },
  },
  create:
    ({ view: names, ...options }, context) =>
    async ({ views }) => {
      const wide = chosenViews(views, names)
        .filter(({ matrix }) => matrix.columns > options.dimensions)
        .sort((a, b) => b.matrix.values.length - a.matrix.values.length);
      const small = wide.slice(1).reduce((sum, { matrix }) => sum + matrix.values.length, 0) < FEW_ENTRIES;
      // Sending a matrix to a thread moves its memory there, so the thread gets a copy and the input stays intact.
      const matrices = wide.map(({ matrix }) => (small || context.jobs === 1 ? matrix : structuredClone(matrix)));
      const reduced = new Map<View, View>();
      for await (const matrix of runJob(svdJob, options, matrices, context, small)) {
        const view = wide[reduced.size];
        const features = Array.from({ length: matrix.columns }, (_, at) => `${view.name} ${at + 1}`);
        reduced.set(view, { ...view, features, matrix, unit: "weight" });
      }
      return views.map((view) => reduced.get(view) ?? view);
    },
});
