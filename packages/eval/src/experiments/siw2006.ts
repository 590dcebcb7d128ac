import { isDeepStrictEqual } from "node:util";
import {
  type Context,
  dataPath,
  defineExperiment,
  type Experiment,
  type ExperimentTask,
  quote,
  type ResultTable,
  VerbclassError,
} from "@verbclass/core";
import { readGold } from "../gold.ts";
import { bounds, exampleDistributions, examplePreferences } from "./descriptions.ts";
import { readGrids } from "./read-grid.ts";
import { runGrids } from "./run-grids.ts";

/** The paper's grids, by the name of their file in data/grids, each with its subject. */
const GRIDS = {
  table4: "frequencies and probabilities, smoothed or not",
  table5: "similarity measures",
  table6: "starts of k-means on D1",
  table7: "starts of k-means on D2",
  table8: "D1, D2 and D3",
  table9: "selectional preferences for single slots",
  table10: "selectional preferences for whole frames",
  table11: "large-scale clustering on D1",
  table12: "large-scale clustering on D2",
  table13: "large-scale clustering on D3",
  large: "large-scale clustering with 100 and 300 clusters, and with random verbs",
  subsets: "5, 10, 15 and 20 of the gold classes",
  figure1: "the number of clusters",
};
const EXAMPLE_VERBS = "beginnen+essen+fahren";
const OTHER_DATA = "The paper's figures come from another corpus, parser and wordnet.";

async function runPaperGrids(names: readonly string[], task: ExperimentTask, context: Context) {
  const grids = await Promise.all(names.map((name) => readGrids(dataPath(`grids/${name}.json`))));
  return besidePaper(task, await runGrids(grids.flat(), task, context));
}

/**
 * Keeps the paper's figures in the tables only if the gold standard is the paper's, since they say nothing about
 * another.
 */
async function besidePaper(task: ExperimentTask, tables: readonly ResultTable[]): Promise<ResultTable[]> {
  const comparable = isDeepStrictEqual(await task.gold(), await readGold("siw2006"));
  return tables.map(({ columns, rows, notes = [], ...table }) => {
    const isKept = (_: unknown, at: number) => comparable || !columns[at].name.startsWith("Paper");
    return {
      ...table,
      columns: columns.filter(isKept),
      rows: rows.map((row) => row.filter(isKept)),
      notes: comparable ? [...notes, OTHER_DATA] : notes.filter((note) => !note.startsWith("The paper")),
    };
  });
}

/** The experiments of Schulte im Walde (2006). */
export const paperExperiments: Experiment[] = [
  defineExperiment({
    name: "siw2006",
    summary: "Every experiment of Schulte im Walde 2006",
    create: (_, context) => async (task) => {
      const grids = await runPaperGrids(Object.keys(GRIDS), task, context);
      return [
        await exampleDistributions(EXAMPLE_VERBS.split("+"), task, context),
        ...(await besidePaper(task, [await bounds(task, context)])),
        ...grids,
      ];
    },
  }),
  defineExperiment({
    name: "table1",
    summary: "Schulte im Walde 2006: example distributions",
    options: { verbs: { type: "string", default: EXAMPLE_VERBS, summary: "The verbs to show, joined by +" } },
    create:
      ({ verbs }, context) =>
      async (task) => [await exampleDistributions(verbs.normalize().split("+"), task, context)],
  }),
  defineExperiment({
    name: "table3",
    summary: "Schulte im Walde 2006: baseline and upper bound",
    create: (_, context) => async (task) => besidePaper(task, [await bounds(task, context)]),
  }),
  defineExperiment({
    name: "preferences",
    summary: "The kinds of noun that verbs prefer in a slot",
    options: {
      of: { type: "string", default: "verfolgen/na.a+essen/na.a+beginnen/n.n", summary: "Each VERB/SLOT, joined by +" },
    },
    create({ of }, context) {
      const wanted = of
        .normalize()
        .split("+")
        .map((item) => {
          const [verb, slot] = item.split("/");
          if (verb && slot?.includes(".")) return [verb, slot] as const;
          throw new VerbclassError(`found ${quote(item)}, expected a verb and a slot, as in essen/na.a`);
        });
      return async (task) => [await examplePreferences(wanted, task, context)];
    },
  }),
  ...Object.entries(GRIDS).map(([name, subject]) =>
    defineExperiment({
      name,
      summary: `Schulte im Walde 2006: ${subject}`,
      create: (_, context) => (task) => runPaperGrids([name], task, context),
    }),
  ),
];
