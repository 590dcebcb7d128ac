import {
  COUNT_KINDS,
  checkOptions,
  createPlugin,
  DEFAULT_REPAIR,
  EXTRACTION_OPTIONS,
  type ExperimentTask,
  METHOD_OPTIONS,
  type OptionsOf,
  orObject,
  REPAIR_OPTIONS,
  type ResultTable,
  VERB_OPTIONS,
} from "@verbclass/core";
import { type Grid, readGold, readGrids, runGrids } from "@verbclass/eval";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { toFile } from "../terminal/destination.ts";
import { present } from "../terminal/formats.ts";
import { resultTables } from "../terminal/result-tables.ts";
import { acquisitionOn } from "./acquire.ts";
import { EVAL_OPTIONS } from "./eval.ts";

const OPTIONS = {
  grid: {
    type: "path",
    value: "name",
    list: true,
    ...orObject<Grid>(),
    summary: "an experiment that verbclass plugins lists, or a JSON file (default: siw2006)",
  },
  gold: EVAL_OPTIONS.gold,
  wordnet: METHOD_OPTIONS.wordnet,
  ...EXTRACTION_OPTIONS,
  ...REPAIR_OPTIONS,
  minFrequency: VERB_OPTIONS.minFrequency,
} as const;

export type ExperimentOptions = OptionsOf<typeof OPTIONS>;

/** Runs experiments on counts, or on a corpus that is counted first. */
export async function experiment(given: Given, options: ExperimentOptions = {}): Promise<ResultTable[]> {
  // Many settings say the same thing with other numbers. The first is enough.
  const said = new Set<string>();
  const onNote = (message: string) => {
    const wording = message.replace(/\d+/g, "");
    if (!said.has(wording)) options.onNote?.(message);
    said.add(wording);
  };
  const { grid = ["siw2006"], gold: goldName = "siw2006" } = checkOptions(OPTIONS, options);
  const study = await open(given, { ...options, onNote }, COUNT_KINDS);
  const { context } = study;
  const runners: ((task: ExperimentTask) => Promise<ResultTable[]>)[] = [];
  for (const choice of grid) {
    if (typeof choice === "string" && !/^[^:]*[./]|^.:\\/.test(choice)) {
      runners.push(createPlugin("experiment", choice, context));
    } else {
      const grids = typeof choice === "string" ? await readGrids(choice) : [choice];
      runners.push((task) => runGrids(grids, task, context));
    }
  }
  const gold = await readGold(goldName);
  const { lang, minFrequency, repair = DEFAULT_REPAIR, corrections } = study.options;
  const inputs = [given].flat().filter((source) => typeof source === "string");
  const task: ExperimentTask = {
    inputs,
    settings: { lang, minFrequency, repair, corrections },
    counts: () => study.repairedCounts(),
    gold: async () => gold,
    acquisition: acquisitionOn(inputs, { lang, repair, plugin: options.plugin, jobs: options.jobs, onNote }),
  };
  const tables: ResultTable[] = [];
  for (const run of runners) tables.push(...(await run(task)));
  return tables;
}

export const experimentCommand = defineCommand({
  name: "experiment",
  summary: "compare settings, or repeat a paper's experiments",
  reads: "a store, counts or parser output",
  group: "classes",
  options: { ...OPTIONS, figure: { type: "output", summary: "also draw the figure, as SVG" } },
  examples: [
    "verbclass experiment de.counts --wordnet pwn30 --wordnet wn-wikt-deu.tab --figure figure1.svg",
    "verbclass experiment de.counts --grid table5 --grid mine.json --format markdown",
  ],
  async run(inputs, options) {
    const tables = await experiment(inputs, options);
    if (options.figure !== undefined) await toFile(await present(tables, resultTables, "svg"), options.figure);
    return tables;
  },
  output: resultTables,
});
