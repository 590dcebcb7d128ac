import type { Preset } from "@verbclass/core";

/** The views and weights were chosen on development sets, never on a gold standard: see docs/default-method.md. */
export const defaultPreset: Preset = {
  kind: "preset",
  name: "default",
  summary: "Slot fillers, adverbs, neighbouring words and frames, in a graph of nearest verbs",
  stages: [
    ["heads", "ppmi:discount=0.5"],
    ["nouns", "ppmi:discount=0.5,weight=0.8"],
    ["window", "ppmi"],
    ["adverbs", "ppmi:weight=0.35"],
    ["conjuncts", "ppmi:weight=0.2"],
    ["background"],
    // Frames are learned from far less text than words, so in a small corpus they lead.
    ["pp", "roots:weight=0.08,small=200000"],
  ].flat(),
  clusterers: ["spectral"],
  distance: "cosine",
  tables: ["examples"],
};
