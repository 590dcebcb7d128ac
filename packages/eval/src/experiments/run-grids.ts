import {
  type Classification,
  type Context,
  type Counts,
  defineExperiment,
  type Experiment,
  type ExperimentTask,
  MissingWordnetError,
  quote,
  type ResultTable,
  runJob,
  VerbclassError,
} from "@verbclass/core";
import { alignVerbs } from "../measures/alignment.ts";
import { MEASURES, measureOf } from "./columns.ts";
import { fitter } from "./fitter.ts";
import { axisValues, type Grid, type GridSetting, gridRows } from "./grid.ts";
import { type Run, type Trial, trialJob } from "./trial.ts";

const USUAL_MEASURES = ["features", "pairF", "adjustedRand", "purity"];

export const NEEDS_WORDNET = "Empty cells need a wordnet: name one with --wordnet.";

/** A plan is a setting with its preset filled in. Equal plans give equal results, so each is run only once. */
function planOf(setting: GridSetting, { registry }: Context) {
  const { k, start, runs, classes, verbs, fit } = setting;
  const preset = registry.get("preset", setting.preset ?? "default");
  const stages = [...(setting.stages ?? preset.stages), ...(setting.use ?? [])];
  const clusterers = setting.method ?? (start ? ["kmeans"] : preset.clusterers);
  const distance = setting.distance ?? preset.distance;
  // Each name is looked up now, so that a misspelt one is reported before any work is done.
  for (const stage of stages) registry.get("stage", stage);
  for (const clusterer of clusterers) registry.get("clusterer", clusterer);
  registry.get("distance", distance);
  return { stages, clusterers, distance, k, start, runs, classes, verbs, fit };
}

/** The gold verbs as the counts spell them. */
function respelt(gold: Classification, counts: Counts): Classification {
  const known = counts.frequencies();
  const spellings = new Map<string, readonly string[]>();
  for (const [written, classes] of gold) {
    const verb = known.has(written) ? written : written.toLowerCase();
    if (classes.length > 0) spellings.set(verb, [...(spellings.get(verb) ?? []), ...classes]);
  }
  return spellings;
}

/** Lays out a grid's results, which are the runs of each row. A row that needs a missing wordnet has none. */
function tableOf(grid: Grid, results: readonly (Run[] | undefined)[]): ResultTable {
  const axes = Object.entries(grid.vary);
  const lastAxis = axes.at(-1);
  const groupSize = lastAxis ? axisValues(...lastAxis).length : 1;
  const measures = [...new Set([...(grid.measures ?? USUAL_MEASURES), "missing"])].map((name) => {
    const measure = measureOf(name);
    if (measure) return measure;
    throw new VerbclassError(
      `there is no measure called ${quote(name)}`,
      `Choose from ${Object.keys(MEASURES).join(", ")}`,
    );
  });
  const references = Object.entries(grid.reference ?? {});
  return {
    title: grid.title,
    columns: [
      ...axes.map(([name]) => ({ name })),
      ...measures.map(({ name, decimals }) => ({ name, decimals })),
      ...references.map(([name, cells]) => ({ name, decimals: cells.every((cell) => (cell ?? 0) < 1) ? 3 : 2 })),
    ],
    rows: gridRows(grid).map(({ labels }, row) => {
      const runs = results[row];
      const first = row % groupSize > 0 ? results[row - (row % groupSize)] : undefined;
      const figures = measures.map((measure) => runs && measure.of(runs, first));
      return [...labels, ...figures, ...references.map(([, cells]) => cells[row])];
    }),
    notes: [...(grid.notes ?? []), ...(results.includes(undefined) ? [NEEDS_WORDNET] : [])],
    figure: grid.figure,
  };
}

/**
 * Runs several grids at once, so that a setting that they share is run only once. Vectors are fitted on this thread and
 * clustered on the workers.
 */
export async function runGrids(grids: readonly Grid[], task: ExperimentTask, context: Context): Promise<ResultTable[]> {
  const plans = new Map<string, { plan: ReturnType<typeof planOf>; label: string; runs?: Run[] }>();
  const entries = grids.map((grid) =>
    gridRows(grid).map(({ labels, setting }) => {
      const plan = planOf(setting, context);
      const key = JSON.stringify(plan);
      const entry = plans.get(key) ?? { plan, label: [grid.title, ...labels].join(", ") };
      plans.set(key, entry);
      return entry;
    }),
  );
  const [standard, counts] = [await task.gold(), await task.counts()];
  const gold = respelt(standard, counts);
  // The result is not needed: aligning throws a clear error if the counts have no gold verb at all.
  alignVerbs(new Map([...counts.frequencies().keys()].map((verb) => [verb, []])), gold);
  const vectorsOf = fitter(counts, [...gold.keys()], task.settings.minFrequency, context);
  const due: (typeof entries)[number] = [];
  async function* trials(): AsyncGenerator<Trial> {
    for (const entry of plans.values()) {
      try {
        const vectors = await vectorsOf(entry.plan, entry.plan.stages);
        due.push(entry);
        yield { ...entry.plan, label: entry.label, vectors };
      } catch (error) {
        if (!(error instanceof MissingWordnetError)) throw error;
      }
    }
  }
  let finished = 0;
  for await (const runs of runJob(trialJob, gold, trials(), context, plans.size < 4)) due[finished++].runs = runs;
  if (![...plans.values()].some(({ runs }) => runs)) throw new MissingWordnetError();
  return grids.map((grid, at) =>
    tableOf(
      grid,
      entries[at].map(({ runs }) => runs),
    ),
  );
}

/** An experiment that is a grid. */
export function defineGrid({ name, ...grid }: Grid & { name: string }): Experiment {
  return defineExperiment({
    name,
    summary: grid.title,
    create: (_, context) => (task) => runGrids([grid], task, context),
  });
}
