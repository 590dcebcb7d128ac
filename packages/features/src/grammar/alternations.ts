// The built-in alternations, after Levin 1993. The weights are fitted to English by scripts/alternations/score.js, and
// the other languages borrow those of the causative.
import type { Alternation } from "@verbclass/core";

/** `She broke it` and `it broke`, with the frames in which the language uses a verb without its causer. */
export function causative(intransitives: readonly string[]): Alternation {
  return {
    name: "causative",
    variants: [
      { frames: ["na", "nap"], slot: "object" },
      { frames: intransitives, slot: "subject" },
    ],
    weights: {
      bias: 2.72,
      overlap: 1.47,
      changes: 0.45,
      first: 1.34,
      things: -0.19,
      weaker: 1.01,
      agents: -1.23,
      subjects: -3.64,
      objects: -2.49,
      neighbours: 6.48,
    },
  };
}

/** `Give her it` and `give it to her`, with the preposition that marks a recipient in the language. */
export function dative(preposition: string): Alternation {
  return {
    name: "dative",
    variants: [
      { frames: ["nad", "nadp"], slot: "indirect" },
      { frames: ["nap"], slot: preposition },
    ],
    // These are set by hand. Asking for recipients keeps out the places that the same preposition marks.
    weights: { bias: -3, recipients: 1.5, overlap: 5 },
  };
}

/** These weights rest on how seldom English has two objects, so they do not carry over to a language with a dative case. */
export const ENGLISH_DATIVE: Alternation = {
  ...dative("to"),
  weights: { bias: 0.48, persons: 0.8, recipients: 1.64, pronouns: -0.4, alone: 0.41, objects: -1.78 },
};

/**
 * What a language has that names no alternations. Many languages mark the intransitive with a reflexive, as in `sich
 * öffnen` and `s'ouvrir`. No dative is among them, since its preposition differs from one language to the next.
 */
export const DEFAULT_ALTERNATIONS: readonly Alternation[] = [causative(["n", "nr", "np", "npr"])];
