import type { Preset } from "@verbclass/core";
import { defaultPreset } from "./default-preset.ts";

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

export const DEFAULT_REPAIR = "forms";
