import { type Classes, type Classification, type Context, createPlugin, verbsByClass } from "@verbclass/core";
import type { ReportGold } from "./contents.ts";

/** A measure's name, its key among the scores, and its decimals. */
const MEASURES = [
  ["PairF", "pairF", 2],
  ["Adjusted Rand", "adjustedRand", 3],
  ["Pair precision", "pairPrecision", 2],
  ["Pair recall", "pairRecall", 2],
  ["Purity", "purity", 2],
  ["B-cubed F", "bCubedF", 2],
  ["NMI", "nmi", 3],
] as const;

export async function goldComparison(
  name: string,
  gold: Classification,
  classes: Classes,
  context: Context,
): Promise<ReportGold> {
  const scores = await createPlugin("evaluator", "gold", context)({ classes, gold });
  const figure = (key: string) => scores[key] as number | undefined;
  // As in scoring, letter case does not matter.
  const verbs = classes.members.map(({ verb }) => verb);
  const spellings = new Map([
    ...verbs.map((verb) => [verb.toLowerCase(), verb] as const),
    ...verbs.map((verb) => [verb, verb] as const),
  ]);
  const spelt = (verb: string) => spellings.get(verb) ?? spellings.get(verb.toLowerCase()) ?? verb;
  return {
    name,
    classes: [...verbsByClass(gold)].map(([title, members]) => [title, [...new Set(members.map(spelt))]]),
    scores: MEASURES.map(([measure, key, digits]) => {
      const suffix = key[0].toUpperCase() + key.slice(1);
      const [low, high] = [figure(`${key}Low`), figure(`${key}High`)];
      return {
        measure,
        digits,
        value: figure(key)!,
        interval: low === undefined || high === undefined ? undefined : ([low, high] as const),
        baseline: figure(`baseline${suffix}`),
        upperBound: figure(`upperBound${suffix}`),
      };
    }),
  };
}
