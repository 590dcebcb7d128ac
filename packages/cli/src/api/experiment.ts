import {
  type Choice,
  type Counts,
  createPlugin,
  type ExperimentTask,
  type ResultTable,
  repairCounts,
} from "@verbclass/core";
import { type Grid, readGold, readGrids, runGrids } from "@verbclass/eval";
import { DEFAULT_REPAIR } from "../presets.ts";
import { acquisitionOn } from "./acquire.ts";
import { createContext } from "./context.ts";
import { CORPUS_KINDS, type CountOptions, count } from "./count.ts";
import type { VerbOptions } from "./features.ts";
import { givenCorrections } from "./lists.ts";
import { type Corpus, type Given, load } from "./load.ts";

export interface ExperimentOptions extends CountOptions, Pick<VerbOptions, "minFrequency" | "corrections"> {
  /** Experiments by name, JSON files of grids, or grids; by default `siw2006`. */
  grid?: readonly (Choice | Grid)[] | undefined;
  /** By default `siw2006`. */
  gold?: string | undefined;
}

/** Runs experiments on counts, or on a corpus that is counted first. */
export async function experiment(given: Given, options: ExperimentOptions = {}): Promise<ResultTable[]> {
  // Many settings say the same thing with other numbers. The first is enough.
  const said = new Set<string>();
  const onNote = (message: string) => {
    const wording = message.replace(/\d+/g, "");
    if (!said.has(wording)) options.onNote?.(message);
    said.add(wording);
  };
  const context = await createContext({ ...options, onNote });
  const runners: ((task: ExperimentTask) => Promise<ResultTable[]>)[] = [];
  for (const choice of options.grid?.length ? options.grid : ["siw2006"]) {
    if (typeof choice === "string" && !/^[^:]*[./]|^.:\\/.test(choice)) {
      runners.push(createPlugin("experiment", choice, context));
    } else {
      const grids = typeof choice === "string" ? await readGrids(choice) : [choice];
      runners.push((task) => runGrids(grids, task, context));
    }
  }
  const gold = await readGold(options.gold ?? "siw2006");
  const { lang, minFrequency, repair = DEFAULT_REPAIR } = options;
  const corrections = await givenCorrections(options);
  const settings = { lang, minFrequency, repair, corrections };
  async function readCounts(): Promise<Counts> {
    const material = await load(given, [...CORPUS_KINDS, "counts"]);
    const counts = "inputs" in material ? await count(material as Corpus, options) : material;
    return repairCounts(counts, settings, context);
  }
  let counts: Promise<Counts> | undefined;
  const inputs = [given].flat().filter((source) => typeof source === "string");
  const task: ExperimentTask = {
    inputs,
    settings,
    counts: () => (counts ??= readCounts()),
    gold: async () => gold,
    acquisition: acquisitionOn(inputs, { lang, repair }, context),
  };
  const tables: ResultTable[] = [];
  for (const run of runners) tables.push(...(await run(task)));
  return tables;
}
