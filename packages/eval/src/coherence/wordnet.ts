import { defineEvaluator, MissingWordnetError, type Taxonomy, VerbclassError, verbsByMainClass } from "@verbclass/core";
import { percent } from "../measures/ratios.ts";
import { BASELINE_RUNS, type Groups, withBaselines } from "./groups.ts";

/** From the closest to the furthest (Sass 2007, section 3.3). */
const RELATIONS = ["sameSynset", "hypernym", "commonSubsumer", "unrelated", "verbMissing"] as const;
const [SAME_SYNSET, HYPERNYM, COMMON_SUBSUMER, UNRELATED, VERB_MISSING] = [0, 1, 2, 3, 4];

/** A verb's synsets and all above them, with the fewest steps to each. */
type Ancestry = ReadonlyMap<number, number>;

function ancestryOf(verb: string, wordnet: Taxonomy): Ancestry {
  const steps = new Map<number, number>();
  for (const sense of wordnet.senses(verb)) {
    for (const [synset, own] of wordnet.ancestors(sense)) steps.set(synset, Math.min(own, steps.get(synset) ?? own));
  }
  return steps;
}

/** The closest relation between any senses of two verbs, and the steps between them via their lowest common subsumer. */
function relate(one: Ancestry, other: Ancestry): { relation: number; steps: number } {
  let relation = one.size > 0 && other.size > 0 ? UNRELATED : VERB_MISSING;
  let steps = Number.POSITIVE_INFINITY;
  for (const [synset, up] of one) {
    const down = other.get(synset);
    if (down === undefined) continue;
    relation = Math.min(relation, up + down === 0 ? SAME_SYNSET : up * down === 0 ? HYPERNYM : COMMON_SUBSUMER);
    steps = Math.min(steps, up + down);
  }
  return { relation, steps };
}

/** In percent: the pairs within classes by their relation, and the classes by the relation of their closest pair. */
function relationShares(groups: Groups, ancestries: ReadonlyMap<string, Ancestry>): Record<string, number> {
  const [pairs, classes] = [RELATIONS.map(() => 0), RELATIONS.map(() => 0)];
  let [linked, allSteps] = [0, 0];
  for (const group of groups.filter(({ length }) => length > 1)) {
    const members = group.map((verb) => ancestries.get(verb)!);
    let closest = VERB_MISSING;
    for (let i = 1; i < members.length; i++) {
      for (let j = 0; j < i; j++) {
        const { relation, steps } = relate(members[i], members[j]);
        pairs[relation]++;
        closest = Math.min(closest, relation);
        if (relation >= UNRELATED) continue;
        linked++;
        allSteps += steps;
      }
    }
    classes[closest]++;
  }
  const shares = (counts: number[], unit: string) => {
    const total = counts.reduce((sum, count) => sum + count);
    return Object.fromEntries(RELATIONS.map((name, relation) => [name + unit, percent(counts[relation], total)]));
  };
  return { ...shares(pairs, "Pairs"), ...shares(classes, "Classes"), subsumerSteps: allSteps / (linked || 1) };
}

export const wordnetEvaluator = defineEvaluator({
  name: "wordnet",
  summary: "How the verbs of each class are related in a wordnet, with a random baseline",
  options: { runs: BASELINE_RUNS },
  create:
    ({ runs }, context) =>
    async ({ classes, wordnet: readWordnet }) => {
      if (!readWordnet) throw new MissingWordnetError();
      const wordnet = await readWordnet();
      const groups = [...verbsByMainClass(classes).values()];
      const ancestries = new Map(groups.flat().map((verb) => [verb, ancestryOf(verb, wordnet)]));
      const missing = [...ancestries.values()].filter(({ size }) => size === 0).length;
      if (missing === ancestries.size)
        throw new VerbclassError("the wordnet has none of the verbs", "Check its language");
      return {
        ...withBaselines(groups, (some) => relationShares(some, ancestries), runs, context.seed),
        verbsNotInWordnet: missing,
      };
    },
});
