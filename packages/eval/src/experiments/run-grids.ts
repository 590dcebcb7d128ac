import {
  type Classification,
  type Context,
  type Counts,
  defineExperiment,
  type Experiment,
  type ExperimentTask,
  MissingWordnetError,
  type ResultTable,
  runJob,
} from "@verbclass/core";
import { alignVerbs } from "../measures/alignment.ts";
import { measureOf } from "./columns.ts";
import { fitter } from "./fitter.ts";
import { axisValues, type Grid, type GridSetting, gridRows } from "./grid.ts";
import { type Run, type Trial, trialJob } from "./trial.ts";

const USUAL_MEASURES = ["features", "pairF", "adjustedRand", "purity"];

export const NEEDS_WORDNET = "Empty cells need a wordnet: name one with --wordnet.";

/** A setting with its preset filled in. Equal plans give equal results. */
function planOf(setting: GridSetting, { registry }: Context) {
  const { k, start, runs, classes, verbs, fit } = setting;
  const preset = registry.get("preset", setting.preset ?? "default");
  const stages = [...(setting.stages ?? preset.stages), ...(setting.use ?? [])];
  const clusterers = setting.method ?? (start ? ["kmeans"] : preset.clusterers);
  const distance = setting.distance ?? preset.distance;
  // A misspelt name shows before any work is done.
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

/** @param results Each row's runs; nothing for a row that lacks its wordnet. */
function tableOf(grid: Grid, results: readonly (Run[] | undefined)[]): ResultTable {
  const axes = Object.entries(grid.vary);
  const groupSize = axes.length > 0 ? axisValues(...axes.at(-1)!).length : 1;
  const measures = [...new Set([...(grid.measures ?? USUAL_MEASURES), "missing"])].map((name) => measureOf(name)!);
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

/** Runs grids together, a setting that several share only once. Vectors are fitted here and clustered on threads. */
export async function runGrids(grids: readonly Grid[], task: ExperimentTask, context: Context): Promise<ResultTable[]> {
  const plans = new Map<string, { plan: ReturnType<typeof planOf>; label: string; runs?: Run[] }>();
  const entries = grids.map((grid) =>
    gridRows(grid).map(({ labels, setting }) => {
      const plan = planOf(setting, context);
      const key = JSON.stringify(plan);
      if (!plans.has(key)) plans.set(key, { plan, label: [grid.title, ...labels].join(", ") });
      return plans.get(key)!;
    }),
  );
  const [standard, counts] = [await task.gold(), await task.counts()];
  const gold = respelt(standard, counts);
  // This refuses counts without any gold verb.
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
  for await (const runs of runJob(trialJob, gold, trials(), context, plans.size < 4)) due.shift()!.runs = runs;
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
