import { type LabelledUse, nameSome, sumOf, useKey, VerbclassError } from "@verbclass/core";
import { MultiMap } from "mnemonist";
import { numbered } from "./alignment.ts";
import { adjustedRand } from "./contingency.ts";
import { bCubed, pairCounter } from "./pairs.ts";

/**
 * How well the senses that uses were given agree with those that people gave them, as means over the gold standard's
 * verbs. Adjusted Rand goes up to 1, and B-cubed is in percent. The gold uses that were given no sense count as one more
 * sense of their verb.
 */
export function senseAgreement(found: readonly LabelledUse[], gold: readonly LabelledUse[]) {
  const given = new Map(found.map((use) => [useKey(use), use]));
  const byVerb = new MultiMap<string, { found: string; gold: string }>();
  let unassignedUses = 0;
  for (const use of gold) {
    const own = given.get(useKey(use));
    const verb = use.verb ?? own?.verb;
    if (!own) unassignedUses++;
    // Sense 1 of "give up" is not sense 1 of "give".
    if (verb !== undefined) byVerb.set(verb, { found: own ? `${own.verb}\t${own.sense}` : "", gold: use.sense });
  }
  if (unassignedUses === gold.length) {
    const named = nameSome(gold.slice(0, 2).map(({ sentence, text, token }) => `${sentence ?? text} token ${token}`));
    throw new VerbclassError(
      `the occurrences have none of the gold standard's uses (${named || "it is empty"})`,
      "Index the labelled sentences with the corpus, under the same ids",
    );
  }
  const scores = [...byVerb.containers()].map((uses) => {
    const alignment = {
      found: numbered(uses.map((use) => [use.found])),
      gold: numbered(uses.map((use) => [use.gold])),
    };
    return {
      adjustedRand: adjustedRand(alignment, pairCounter(alignment)()),
      ...bCubed(alignment),
      senses: new Set(uses.map((use) => use.found).filter(Boolean)).size,
      goldSenses: new Set(uses.map((use) => use.gold)).size,
    };
  });
  const mean = (name: keyof (typeof scores)[number]) => sumOf(scores.map((score) => score[name])) / scores.length;
  return {
    adjustedRand: mean("adjustedRand"),
    bCubedF: mean("bCubedF"),
    bCubedPrecision: mean("bCubedPrecision"),
    bCubedRecall: mean("bCubedRecall"),
    scoredVerbs: scores.length,
    scoredUses: byVerb.size,
    unassignedUses,
    meanSenses: mean("senses"),
    meanGoldSenses: mean("goldSenses"),
  };
}

export type SenseScores = ReturnType<typeof senseAgreement>;
