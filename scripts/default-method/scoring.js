// What the scripts of this folder share: clustering some verbs of fitted vectors, and writing the scores.
import * as verbclass from "verbclass";

export const context = await verbclass.createContext();
export const preset = (name) => context.registry.get("preset", name);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The views that release 0.1.0 did not have. They come after the background, so leaving them out needs no new fit. */
export const NEWER_VIEWS = ["prepositions", "stems"];

export function withoutViews(vectors, names) {
  return { ...vectors, views: vectors.views.filter(({ name }) => !names.includes(name)) };
}

/** Clusters the verbs that `admits` accepts, given a verb and its frequency. */
export function classesOf(vectors, admits, k, { clusterers, distance } = preset("default")) {
  const { verbs, frequencies } = vectors;
  const selected = [...verbs.keys()].filter((row) => admits(verbs[row], frequencies[row]));
  return verbclass.classify({ ...vectors, selected }, { clusterers, distance, k }, context);
}

export function scoresOf(classes, gold) {
  return verbclass.createPlugin("evaluator", "gold:runs=1", context)({ classes, gold });
}

/** A score with its bootstrap interval. */
export function withInterval(scores, key = "pairF", decimals = 1) {
  const [middle, low, high] = ["", "Low", "High"].map((end) => scores[key + end].toFixed(decimals));
  return `${middle} (${low}–${high})`;
}
