import { defineEvaluator, seededRandom, shuffled, verbsByMainClass } from "@verbclass/core";

export type Groups = readonly (readonly string[])[];

/** Sass 2007 evaluates the clusters of two to six verbs. */
const isSmall = ({ length }: readonly string[]) => length >= 2 && length <= 6;

export const BASELINE_RUNS = {
  type: "integer",
  default: 20,
  min: 1,
  max: 10_000,
  summary: "draws for the baseline",
} as const;

/**
 * Each figure four times: `x` for all classes, `xSmall` for those of two to six verbs, and `xBaseline` and
 * `xSmallBaseline` as the mean over random classes of the same verbs and sizes.
 */
export function withBaselines(
  groups: Groups,
  score: (groups: Groups) => Record<string, number>,
  runs: number,
  seed: number,
): Record<string, number> {
  const random = seededRandom(seed);
  const verbs = groups.flat().sort();
  const sizes = groups.map(({ length }) => length).sort((a, b) => a - b);
  const both = (some: Groups) => [score(some), score(some.filter(isSmall))] as const;
  const draws = Array.from({ length: runs }, () => {
    const pool = shuffled(verbs, random);
    return both(sizes.map((size) => pool.splice(-size)));
  });
  const figures: Record<string, number> = {};
  for (const [scope, own] of both(groups).entries()) {
    for (const [name, value] of Object.entries(own)) {
      const key = scope === 0 ? name : `${name}Small`;
      figures[key] = value;
      figures[`${key}Baseline`] = draws.reduce((sum, draw) => sum + draw[scope][name], 0) / runs;
    }
  }
  return figures;
}

export const sizesEvaluator = defineEvaluator({
  name: "sizes",
  summary: "How many classes there are of one verb, of two to six, and of more",
  create:
    () =>
    ({ classes }) => {
      const groups = [...verbsByMainClass(classes).values()];
      const small = groups.filter(isSmall);
      return {
        verbs: classes.members.length,
        assignedVerbs: groups.flat().length,
        classes: groups.length,
        singletonClasses: groups.filter(({ length }) => length === 1).length,
        smallClasses: small.length,
        smallClassVerbs: small.flat().length,
        largestClass: groups.reduce((most, { length }) => Math.max(most, length), 0),
      };
    },
});
