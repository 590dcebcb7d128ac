import type { Preset } from "@verbclass/core";

/** How the default preset weighs every view of words. */
const WORDS = "ppmi:round=true,smooth=0.65,floor=0.015";

/** docs/default-method.md says how the views and weights were chosen. */
const defaultPreset: Preset = {
  kind: "preset",
  name: "default",
  summary: "Slot fillers, adverbs, neighbouring words, frames and stems, in a graph of nearest verbs",
  stages: [
    ["heads", `${WORDS},discount=0.5`],
    ["nouns", `${WORDS},discount=0.5,weight=0.8`],
    ["window", WORDS],
    ["adverbs", `${WORDS},weight=0.35`],
    ["conjuncts", `${WORDS},weight=0.2`],
    ["background"],
    // Frames are learned from far less text than words, so in a small corpus they lead.
    ["slots", "ppmi:round=true,smooth=1,weight=0.17,small=200000"],
    ["stems", "ppmi:round=true,weight=0.4"],
  ].flat(),
  clusterers: ["spectral"],
  distance: "cosine",
  tables: ["examples", "signatures", "cues", "fillers"],
};

/** Schulte im Walde 2006, section 3.2. */
const PAPER = { kind: "preset", clusterers: ["ward", "kmeans"], distance: "skew" } as const;

export const presets: Preset[] = [
  defaultPreset,
  { ...PAPER, name: "d1", summary: "Schulte im Walde 2006, D1: frames", stages: ["frames"] },
  { ...PAPER, name: "d2", summary: "Schulte im Walde 2006, D2: frames and prepositions", stages: ["frames", "pp"] },
  {
    ...PAPER,
    name: "d3",
    summary: "Schulte im Walde 2006, D3: D2 and kinds of noun, by --wordnet",
    stages: ["frames", "pp", "preferences"],
  },
  {
    kind: "preset",
    name: "sass",
    summary: "Sass 2007: k-means on the sets of lemmas in each case",
    stages: ["lemma-sets"],
    clusterers: ["set-kmeans"],
    distance: "cosine",
    k: 150,
    ranks: [101, 1000],
  },
];
