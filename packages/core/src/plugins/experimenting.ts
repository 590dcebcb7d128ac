import type { Cell } from "../io/tsv.ts";
import type { Classification } from "../records/classes.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Settings } from "../records/envelope.ts";
import { definer, type PluginOf } from "./plugin.ts";

export interface ResultColumn {
  readonly name: string;
  /** For numbers; none by default. */
  readonly decimals?: number | undefined;
}

export interface ResultTable {
  readonly title: string;
  readonly columns: readonly ResultColumn[];
  readonly rows: readonly (readonly Cell[])[];
  /** Shown below the table. */
  readonly notes?: readonly string[] | undefined;
  /** The columns to draw, if the table is also a figure. `series` gives one line for each of its values. */
  readonly figure?: { x: string; y: string; series?: string | undefined } | undefined;
}

export interface ExperimentTask {
  /** The paths that the user gave, for an experiment that reads them itself. */
  readonly inputs: readonly string[];
  /** What the flags of these names say. */
  readonly settings: Pick<Settings, "repair" | "corrections" | "minFrequency"> & { lang?: string | undefined };
  /** The inputs as counts, with their lemmas repaired. They are read once for all experiments. */
  counts(): Promise<Counts>;
  /** What `--gold` named; by default the gold standard of Schulte im Walde (2006). */
  gold(): Promise<Classification>;
}

/** Measures something and returns it as tables. */
export interface Experiment extends PluginOf<"experiment", (task: ExperimentTask) => Promise<ResultTable[]>> {}

export const defineExperiment = definer<Experiment>("experiment");
