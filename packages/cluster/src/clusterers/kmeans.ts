import { defineClusterer, seededRandom, VerbclassError } from "@verbclass/core";
import { clusterCount } from "../groups.ts";
import { chooseK } from "../hierarchy/choose-k.ts";
import { lloyd } from "../means/lloyd.ts";
import { seededStart } from "../means/seeds.ts";
import { inSpace } from "../task-space.ts";

export const kmeans = defineClusterer({
  name: "kmeans",
  summary: "Moves each verb to its nearest centroid until none moves",
  options: { iterations: { type: "integer", default: 300, min: 1, summary: "The most rounds" } },
  create: ({ iterations }, context) =>
    inSpace(context, (space, { k: wanted, start }) => {
      const given = start ? clusterCount(start.assignment) : 0;
      const k = wanted ?? (Math.min(given, space.size) || chooseK(space.pairs()));
      if (k < given) {
        throw new VerbclassError(`k is ${k}, but kmeans starts from ${given} classes`, "Leave out -k, or raise it");
      }
      const first = start && given > 0 ? start.assignment : seededStart(space, k, seededRandom(context.seed));
      const assignment = lloyd(space, first, { k, iterations, named: start?.names?.length });
      return { assignment, names: start?.names && namesFor(k, start.names) };
    }),
});

/** Clusters beyond the named ones are `new-1`, `new-2` and so on. */
function namesFor(k: number, given: readonly string[]): string[] {
  const names = new Set(given);
  for (let number = 1; names.size < k; number++) names.add(`new-${number}`);
  return [...names];
}
