import type { Preset } from "@verbclass/core";

/** The views and weights were chosen on development sets, never on a gold standard: see docs/default-method.md. */
export const defaultPreset: Preset = {
  kind: "preset",
  name: "default",
  summary: "Frames, slot fillers, adverbs and neighbouring words, compared by their cosine",
  stages: [
    ["pp", "roots:weight=0.07"],
    ["heads", "ppmi:discount=0.5"],
    ["nouns", "ppmi:discount=0.5,weight=0.4"],
    ["window", "ppmi:discount=1.5"],
    ["adverbs", "ppmi:discount=1.5,weight=0.35"],
    ["conjuncts", "ppmi:discount=1.5,weight=0.1"],
  ].flat(),
  clusterers: ["ward"],
  distance: "cosine",
  tables: ["examples"],
};
