import type { Classes, Classification } from "../records/classes.ts";
import { definer, type PluginOf } from "./plugin.ts";

/** Figures by name, and lists of verbs such as those that were missing. */
export type Scores = Record<string, number | readonly string[]>;

export interface EvaluationTask {
  readonly classes: Classes;
  /** What `--gold` named. */
  readonly gold: Classification | undefined;
  /** The classes that `--against` named. */
  readonly against?: Classes | undefined;
  /** The paths given with the flags of these names. */
  readonly thesaurus?: string | undefined;
  readonly judgements?: string | undefined;
}

export interface Evaluator extends PluginOf<"evaluator", (task: EvaluationTask) => Scores | Promise<Scores>> {}

export const defineEvaluator = definer<Evaluator>("evaluator");
