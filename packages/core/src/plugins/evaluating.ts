import { VerbclassError } from "../base/errors.ts";
import type { Classes, Classification } from "../records/classes.ts";
import { definer, type PluginOf } from "./plugin.ts";

/** Figures by name, and lists of verbs such as those that were missing. */
export type Scores = Record<string, number | readonly string[]>;

/** The part of a wordnet that evaluators need, whatever format it was read from. Synsets are numbers. */
export interface Taxonomy {
  /** The synsets of a word; none if the wordnet lacks it. */
  senses(lemma: string): readonly number[];
  /** The synset itself and all its hypernyms, with the fewest steps to each. */
  ancestors(synset: number): ReadonlyMap<number, number>;
}

/** Something needs a wordnet, and none was named. */
export class MissingWordnetError extends VerbclassError {
  constructor() {
    super("there is no wordnet", "Name one with --wordnet; docs/wordnets.md says where to get one");
  }
}

export interface EvaluationTask {
  readonly classes: Classes;
  /** What `--gold` named. */
  readonly gold: Classification | undefined;
  /** The classes that `--against` named. */
  readonly against?: Classes | undefined;
  /** The paths given with the flags of these names. */
  readonly thesaurus?: string | undefined;
  readonly judgements?: string | undefined;
  /** Reads the verbs of the wordnet that `--wordnet` named, in the language of the classes. */
  readonly wordnet?: (() => Promise<Taxonomy>) | undefined;
}

export interface Evaluator extends PluginOf<"evaluator", (task: EvaluationTask) => Scores | Promise<Scores>> {}

export const defineEvaluator = definer<Evaluator>("evaluator");
