// What the scripts of this folder share: clustering some verbs of fitted vectors, and writing the scores.
import * as verbclass from "verbclass";

export const context = await verbclass.createContext();
export const preset = (name) => context.registry.get("preset", name);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The default preset of release 0.1.0, for comparison. */
export const FIRST_RELEASE = {
  label: "`default` of 0.1.0",
  use: [
    ["heads", "ppmi:discount=0.5", "nouns", "ppmi:discount=0.5,weight=0.8", "window", "ppmi"],
    ["adverbs", "ppmi:weight=0.35", "conjuncts", "ppmi:weight=0.2", "background"],
    ["pp", "roots:weight=0.08,small=200000"],
  ].flat(),
  clusterers: ["spectral:eigenvectors=1.5"],
  distance: "cosine",
};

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
