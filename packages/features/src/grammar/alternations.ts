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
      bias: 3.16,
      overlap: 2.45,
      first: 1.23,
      things: 0.2,
      weaker: 0.77,
      agents: -1,
      subjects: -3.27,
      objects: -2.04,
      neighbours: 5.25,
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
  };
}

/** These weights rest on how seldom English has two objects, so they do not carry over to a language with a dative case. */
export const ENGLISH_DATIVE: Alternation = {
  ...dative("to"),
  weights: { bias: 0.4, persons: 0.78, recipients: 1.82, pronouns: -0.4, alone: 0.41, objects: -1.76 },
};

/**
 * What a language has that names no alternations. Many languages mark the intransitive with a reflexive, as in `sich
 * öffnen` and `s'ouvrir`. No dative is among them, since its preposition differs from one language to the next.
 */
export const DEFAULT_ALTERNATIONS: readonly Alternation[] = [causative(["n", "nr", "np", "npr"])];
