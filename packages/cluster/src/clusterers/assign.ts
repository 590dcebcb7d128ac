import { type ClusterTask, createPlugin, defineClusterer, selectRows, VerbclassError } from "@verbclass/core";
import { groupsOf } from "../groups.ts";
import { classFitter, rankedClasses } from "../likeness/class-fit.ts";
import { amongAll, inSpace } from "../task-space.ts";

export const assign = defineClusterer({
  name: "assign",
  summary: "Keeps the classes it starts from, and gives each verb without one the class that suits it best",
  options: {
    members: { type: "boolean", default: false, summary: "Also assigns each verb that has a class, as if it had none" },
  },
  create: ({ members }, context) =>
    inSpace(context, (space, task) => {
      const { start } = task;
      if (!start) {
        throw new VerbclassError(
          "assign has no classes to assign to",
          "Put it after another --method, or give --start",
        );
      }
      const assignment = start.assignment.slice();
      const confidence = start.confidence?.slice() ?? new Float64Array(assignment.length).fill(1);
      const open = [...assignment.keys()].filter((row) => members || assignment[row] < 0);
      if (open.length === 0) return start;
      const fits = classFitter(space, task, context)(groupsOf(assignment), open);
      for (const [at, row] of open.entries()) {
        const best = rankedClasses(fits[at]).at(0);
        assignment[row] = best?.cluster ?? -1;
        confidence[row] = best?.weight ?? 0;
      }
      return { ...start, assignment, confidence };
    }),
});

/**
 * The rows of the items that were seen at least `least` times. The bound is lowered if that would give under `fewest`
 * items.
 */
function frequentRows({ frequencies }: ClusterTask, least: number, fewest: number): number[] {
  const threshold = Math.min(least, frequencies.toSorted((a, b) => b - a)[fewest - 1] ?? 0);
  return [...frequencies.keys()].filter((row) => frequencies[row] >= threshold);
}

/**
 * Leaves rare verbs out of the clustering, because their sparse descriptions spoil the classes of the others (Schulte
 * im Walde 2006, section 6).
 */
export const frequent = defineClusterer({
  name: "frequent",
  summary: "Clusters the frequent verbs alone; assign then places the rare ones",
  ignoresStart: true,
  options: {
    method: { type: "string", default: "spectral", summary: "The clusterer" },
    least: { type: "integer", default: 100, min: 1, summary: "The fewest occurrences of a frequent verb" },
    size: { type: "integer", default: 5, min: 1, summary: "Rarer verbs join until there are so many for each class" },
  },
  create({ method, least, size }, context) {
    const cluster = createPlugin("clusterer", method, context);
    return async (task) => {
      const { items, frequencies, views, k = Math.ceil(Math.sqrt(items.length)) } = task;
      const rows = frequentRows(task, least, size * k);
      const clustering = await cluster({
        ...task,
        items: rows.map((row) => items[row]),
        frequencies: rows.map((row) => frequencies[row]),
        views: views.map((view) => ({ ...view, matrix: selectRows(view.matrix, rows) })),
      });
      return amongAll(clustering, rows, items.length);
    };
  },
});
