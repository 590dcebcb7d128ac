import { sumOf } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import type { Alignment, Memberships } from "./alignment.ts";
import { harmonicMean, percent } from "./ratios.ts";

/** For each group of at least `least` verbs, the greatest weight that it shares with one of the others; summed. */
function bestOverlaps(groups: Memberships, others: Memberships, least: number): number {
  const sizes = MultiSet.from(groups.flat());
  const overlaps = new Map<number, MultiSet<number>>();
  for (const [verb, own] of groups.entries()) {
    for (const group of own.filter((number) => sizes.count(number) >= least)) {
      if (!overlaps.has(group)) overlaps.set(group, new MultiSet());
      for (const other of others[verb]) overlaps.get(group)!.add(other, 1 / own.length);
    }
  }
  return sumOf([...overlaps.values()].map((shared) => Math.max(0, ...new Map(shared.multiplicities()).values())));
}

/**
 * Normalised modified purity and normalised inverse purity (Kawahara, Peterson and Palmer 2014), in percent. They suit
 * verbs with several classes on either side: a verb's weight of 1 is shared evenly among its classes, and a cluster of
 * one verb earns no purity.
 */
export function normalisedPurities({ found, gold }: Alignment) {
  const normalisedPurity = percent(bestOverlaps(found, gold, 2), gold.length);
  const normalisedInversePurity = percent(bestOverlaps(gold, found, 1), gold.length);
  const normalisedPurityF = harmonicMean(normalisedPurity, normalisedInversePurity);
  return { normalisedPurity, normalisedInversePurity, normalisedPurityF };
}
