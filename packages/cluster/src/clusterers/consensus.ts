import { defineClusterer, type Random, seededRandom, selectRows, VerbclassError, type View } from "@verbclass/core";
import { splitByColumn } from "../algebra/rows.ts";
import { groupsOf } from "../groups.ts";
import { agglomerate, cutTree } from "../hierarchy/agglomerate.ts";
import { chooseK } from "../hierarchy/choose-k.ts";
import { neighbourhoods } from "../hierarchy/neighbourhoods.ts";
import { PairMatrix } from "../hierarchy/pair-matrix.ts";
import { foreground } from "../points.ts";
import type { Space } from "../space.ts";
import { inSpace } from "../task-space.ts";

/** The features are split at random into at least this many parts. Each run gives every part a new random weight. */
const PARTS = 8;
/**
 * The most verbs that are reclustered together. Memory limits it, since each part keeps a matrix of all their pairs.
 */
const MOST_TOGETHER = 7000;
const FEWEST_RUNS = 10;

interface Runs {
  runs: number;
  noise: number;
  random: Random;
}

export const consensus = defineClusterer({
  name: "consensus",
  summary: "What many runs of Ward with shaken weights agree on, with a confidence for each verb",
  ignoresStart: true,
  options: {
    runs: { type: "integer", default: 50, min: 1, max: 10_000, summary: "Runs of Ward" },
    noise: { type: "number", default: 0.7, min: 0, max: 3, summary: "The spread of the weights' logarithms" },
    neighbourhood: { type: "integer", default: 400, min: 2, summary: "The most verbs that are reclustered together" },
  },
  create: ({ runs, noise, neighbourhood }, context) =>
    inSpace(context, (space, task) => {
      const random = seededRandom(context.seed);
      const pairs = space.pairs();
      const tree = agglomerate(pairs, "ward");
      const k = task.k ?? chooseK(pairs, tree);
      const first = cutTree(tree, k);
      if (k === 1) return { assignment: first };
      const sets = neighbourhoods(tree, k, neighbourhood);
      if (sets.some(({ length }) => length > MOST_TOGETHER)) {
        throw new VerbclassError(
          `consensus would recluster more than the limit of ${MOST_TOGETHER} verbs together`,
          "Raise -k, lower its option neighbourhood, or choose --method spectral",
        );
      }
      const { parts, count } = dealFeatures(foreground(task.views), random);
      const assignment = first.slice();
      const confidence = new Float64Array(space.size);
      for (const items of sets) {
        const clusters = [...new Set(items.map((item) => first[item]))];
        // Large clusters make a neighbourhood larger than asked for; it then gets fewer runs.
        const affordable = Math.max(FEWEST_RUNS, Math.ceil(runs * ((2 * neighbourhood) / items.length) ** 2));
        const spaces = splitByColumn(selectRows(space.points, items), parts, count).map((part) => space.over(part));
        const apart = shareApart(spaces, clusters.length, { runs: Math.min(runs, affordable), noise, random });
        for (const [at, group] of groupsOf(cutTree(agglomerate(apart, "ward"), clusters.length)).entries()) {
          for (const member of group) {
            assignment[items[member]] = clusters[at];
            confidence[items[member]] = confidenceOf(member, group, apart);
          }
        }
      }
      return { assignment, confidence };
    }),
});

/**
 * Assigns each feature to a random part. Every view has parts of its own, so a run also shifts weight between views.
 */
function dealFeatures(views: readonly View[], random: Random): { parts: Int32Array; count: number } {
  const each = Math.ceil(PARTS / views.length);
  const dealt = views.flatMap(({ matrix }, view) =>
    Array.from({ length: matrix.columns }, () => view * each + Math.floor(random() * each)),
  );
  return { parts: Int32Array.from(dealt), count: each * views.length };
}

/** For each pair of items, the share of the runs that put the two in different clusters (Monti and others 2003). */
function shareApart(parts: readonly Space[], k: number, { runs, noise, random }: Runs): PairMatrix {
  const costs = parts.map((part) => part.pairs());
  const { size } = parts[0];
  const [mixed, together] = [new PairMatrix(size), new PairMatrix(size)];
  for (let run = 0; run < runs; run++) {
    mixed.values.fill(0);
    for (const part of costs) {
      const weight = Math.exp(noise * Math.sqrt(12) * (random() - 1 / 2));
      for (let i = 1; i < size; i++) addScaled(mixed.values, part.values, weight, i * size, i * size + i);
    }
    for (const group of groupsOf(cutTree(agglomerate(mixed.mirror(), "ward"), k))) {
      for (const i of group) for (const j of group) together.values[i * size + j]++;
    }
  }
  return PairMatrix.of(size, (i, j) => 1 - together.get(i, j) / runs);
}

function addScaled(sums: Float32Array, values: Float32Array, weight: number, from: number, end: number): void {
  for (let at = from; at < end; at++) sums[at] += weight * values[at];
}

/**
 * An item's confidence is the share of runs in which it was clustered with the other members of its group, on average.
 * For an item that is alone, it is the share in which it was apart from its commonest partner.
 */
function confidenceOf(item: number, group: readonly number[], apart: PairMatrix): number {
  const row = apart.row(item);
  if (group.length === 1)
    return row.reduce((least, share, other) => (other === item ? least : Math.min(least, share)), 1);
  return 1 - group.reduce((sum, other) => sum + row[other], 0) / (group.length - 1);
}
