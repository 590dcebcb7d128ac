import type { Guests } from "../guests.ts";
import type { View } from "../vectors.ts";
import { EntrySums } from "./entry-sums.ts";
import { Vocabulary } from "./vocabulary.ts";

/**
 * Builds a view of counts, with its features in text order.
 * @param describe Called for each verb; it calls `add` for each of the verb's features. Repeats add up.
 * @param guests Their features count only where a host has them too.
 */
export function countView(
  name: string,
  verbs: readonly string[],
  describe: (verb: string, add: (feature: string, count: number) => void, row: number) => void,
  guests?: Guests,
): View {
  const vocabulary = new Vocabulary();
  const sums = new EntrySums();
  const add = (row: number, feature: string, count: number) => sums.add(row, 0, vocabulary.id(feature), count);
  for (const [row, verb] of verbs.entries()) {
    if (!guests?.[row]) describe(verb, (feature, count) => add(row, feature, count), row);
  }
  const { words: features, ranks } = vocabulary.sorted();
  const known = new Set(guests && features);
  for (const [row, verb] of verbs.entries()) {
    if (guests?.[row]) describe(verb, (feature, count) => known.has(feature) && add(row, feature, count), row);
  }
  return { name, unit: "count", features, matrix: sums.matrix(verbs.length, ranks) };
}

/** The views with `view` added, in place of any of the same name. */
export function withView(views: readonly View[], view: View): View[] {
  return views.some(({ name }) => name === view.name)
    ? views.map((old) => (old.name === view.name ? view : old))
    : [...views, view];
}
