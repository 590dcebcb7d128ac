import { type Choice, classificationOf, createPlugin, type Scores, VerbclassError } from "@verbclass/core";
import { compareClasses, readGold } from "@verbclass/eval";
import { type CommonOptions, createContext } from "./context.ts";
import { type Given, load } from "./load.ts";

export interface EvaluateOptions extends CommonOptions {
  /** A table of verbs and their classes, or the name of a built-in gold standard. */
  gold?: string | undefined;
  /** The evaluators to run; by default `gold`. */
  measure?: readonly Choice[] | undefined;
  /** Other classes, to test whether PairF differs from theirs. */
  against?: Given | undefined;
}

/** Scores classes, or any table of verbs and classes. */
export async function evaluate(given: Given, options: EvaluateOptions): Promise<Scores> {
  const context = await createContext(options);
  const gold = options.gold === undefined ? undefined : await readGold(options.gold);
  const classes = await load(given, ["classes"]);
  const scores: Scores = {};
  for (const choice of options.measure?.length ? options.measure : ["gold"]) {
    Object.assign(scores, await createPlugin("evaluator", choice, context)({ classes, gold }));
  }
  if (options.against === undefined) return scores;
  if (!gold) throw new VerbclassError("--against needs a gold standard", "Name one with --gold");
  const other = await load(options.against, ["classes"]);
  return { ...scores, ...compareClasses(classificationOf(classes), classificationOf(other), gold, context.seed) };
}
