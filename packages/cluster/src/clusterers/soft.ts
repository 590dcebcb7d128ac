import { defineClusterer, forEachInRow, VerbclassError } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { rowSums } from "../algebra/rows.ts";
import { taskGraph } from "../graph/task-graph.ts";
import { inSpace } from "../task-space.ts";

export const soft = defineClusterer({
  name: "soft",
  summary: "Also puts a verb in the other classes that hold much of its nearest neighbours",
  options: {
    share: { type: "number", default: 0.35, min: 0.01, max: 1, summary: "The least share of a verb's link weight" },
    most: { type: "integer", default: 2, min: 1, summary: "The most further classes of a verb" },
    neighbours: { type: "integer", default: 10, min: 1, max: 100, summary: "Links from each verb" },
  },
  create: ({ share, most, neighbours }, context) =>
    inSpace(context, (space, task) => {
      const { start } = task;
      if (!start)
        throw new VerbclassError("soft has no classes to add to", "Put another --method before it, or give --start");
      const { assignment } = start;
      const { graph } = taskGraph(space, task, neighbours, context);
      const further = Array.from(rowSums(graph), (degree, item) => {
        const weights = new MultiSet<number>();
        forEachInRow(graph, item, (other, weight) => weights.add(assignment[other], weight / degree));
        return [...weights.multiplicities()]
          .map(([cluster, weight]) => ({ cluster, weight }))
          .filter(({ cluster, weight }) => cluster >= 0 && cluster !== assignment[item] && weight >= share)
          .sort((a, b) => b.weight - a.weight)
          .slice(0, assignment[item] < 0 ? 0 : most);
      });
      return { ...start, further };
    }),
});
