import type { View } from "../vectors.ts";
import { EntrySums } from "./entry-sums.ts";
import { Vocabulary } from "./vocabulary.ts";

/**
 * Builds a view of counts, with its features in text order.
 * @param describe Called for each verb; it calls `add` for each of the verb's features. Repeats add up.
 */
export function countView(
  name: string,
  verbs: readonly string[],
  describe: (verb: string, add: (feature: string, count: number) => void, row: number) => void,
): View {
  const vocabulary = new Vocabulary();
  const sums = new EntrySums();
  for (const [row, verb] of verbs.entries()) {
    describe(verb, (feature, count) => sums.add(row, 0, vocabulary.id(feature), count), row);
  }
  const { words: features, ranks } = vocabulary.sorted();
  return { name, unit: "count", features, matrix: sums.matrix(verbs.length, ranks) };
}

/** The views with `view` added, in place of any of the same name. */
export function withView(views: readonly View[], view: View): View[] {
  return views.some(({ name }) => name === view.name)
    ? views.map((old) => (old.name === view.name ? view : old))
    : [...views, view];
}
