import {
  type Classification,
  type ClassifyOptions,
  type Context,
  classificationOf,
  classify,
  defineJob,
  type Member,
  seededRandom,
  shuffled,
  type Vectors,
  VerbclassError,
  verbsByClass,
} from "@verbclass/core";
import { agreement } from "../measures/agreement.ts";
import { alignVerbs, classCount } from "../measures/alignment.ts";
import { type PairCounts, pairCounter } from "../measures/pairs.ts";
import type { GridSetting } from "./grid.ts";

/** A setting with its vectors, ready to be clustered on any thread. */
export interface Trial
  extends Pick<ClassifyOptions, "clusterers" | "distance">,
    Pick<GridSetting, "k" | "start" | "runs" | "classes"> {
  vectors: Vectors;
  /** Names the row in a message. */
  label: string;
}

export interface Scored {
  figures: Record<string, number>;
  pairs: PairCounts;
}

export interface Run extends Scored {
  /** The scores of the clustering that the last clusterer started from, if one ran before it. */
  start: Scored | undefined;
}

function score(members: readonly Member[], gold: Classification): Scored {
  const found = classificationOf({ members });
  const aligned = alignVerbs(found, gold);
  const sizes = [...verbsByClass(found).values()].map((verbs) => verbs.length);
  return {
    pairs: pairCounter(aligned)(),
    figures: {
      ...agreement(aligned),
      verbs: members.length,
      clusters: classCount(aligned.found),
      largest: Math.max(0, ...sizes),
      missing: aligned.missing.length,
    },
  };
}

/** The gold standard cut down to some of its classes. */
function drawClasses(gold: Classification, count: number, seed: number): Classification {
  const drawn = new Set(shuffled([...verbsByClass(gold).keys()].sort(), seededRandom(seed)).slice(0, count));
  const entries = [...gold].map(([verb, classes]) => [verb, classes.filter((name) => drawn.has(name))] as const);
  return new Map(entries.filter(([, classes]) => classes.length > 0));
}

async function runOnce(trial: Trial, whole: Classification, context: Context): Promise<Run> {
  const { vectors, clusterers, distance, classes } = trial;
  const gold = classes ? drawClasses(whole, classes, context.seed) : whole;
  const selected = vectors.selected.filter((row) => !classes || gold.has(vectors.verbs[row]));
  // The counts may lack some gold verbs, which a grid cannot foresee, so k is lowered to the number that are there.
  const k = Math.min(trial.k ?? verbsByClass(gold).size, selected.length);
  const steps: (readonly Member[])[] = [];
  const start = trial.start && gold;
  const onStep = (members: readonly Member[]) => steps.push(members);
  const { members } = await classify({ ...vectors, selected }, { clusterers, distance, k, start, onStep }, context);
  const result = score(members, gold);
  result.figures.features = vectors.views.reduce((sum, { features }) => sum + features.length, 0);
  const before = steps.at(-1);
  return { ...result, start: before && score(before, gold) };
}

export const trialJob = defineJob<Classification, Trial, Run[]>({
  name: "trial",
  summary: "Clusters and scores one row of a grid",
  start: (gold, context) => ({
    async run(trial) {
      const runs: Run[] = [];
      try {
        for (let run = 0; run < (trial.runs ?? 1); run++) {
          runs.push(await runOnce(trial, gold, { ...context, jobs: 1, seed: context.seed + run, note: () => {} }));
        }
      } catch (error) {
        throw error instanceof VerbclassError ? error.within(trial.label) : error;
      }
      return runs;
    },
  }),
});
