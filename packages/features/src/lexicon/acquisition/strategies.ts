import { isCorrelatePart } from "../../grammar/frame.ts";
import type { Group, Occurrences } from "./occurrences.ts";
import type { Frames, PrefixRules } from "./prefix-rules.ts";
import type { Pattern } from "./signature.ts";

/** For one word: how likely each pattern of an occurrence is. The values add up to 1, and ties go to the first. */
export type Disambiguator = (word: string) => (occurrence: Pick<Group, "signature" | "patterns">) => number[];

export function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export function likeliest(chances: readonly number[]): number {
  return chances.indexOf(Math.max(...chances));
}

/** Arity first; of two frames with the same, the one with an inherent reflexive or a correlate is longer. */
export function lengthOf({ parts }: Pattern): number {
  const empty = parts.filter((part) => part === "r" || isCorrelatePart(part)).length;
  return parts.filter((part) => !isCorrelatePart(part)).length + empty / 4;
}

/** The patterns that a word's entry in the lexicon allows, or all if it allows none. */
function allowed(patterns: readonly Pattern[], entry: ReadonlySet<string> | undefined): readonly Pattern[] {
  const listed = entry ? patterns.filter(({ frame }) => entry.has(frame)) : [];
  return listed.length > 0 ? listed : patterns;
}

/**
 * How often each frame occurs. An ambiguous occurrence is shared out evenly at first, and by the frequencies so far
 * in each round of expectation maximisation (Carroll and Rooth 1996).
 */
export function frameFrequencies(
  { byWord }: Occurrences,
  lexicon: Frames,
  scope: "global" | "local",
  rounds = 0,
): Map<string, number> {
  let frequencies: Map<string, number> | undefined;
  for (let round = 0; round <= rounds; round++) {
    const next = new Map<string, number>();
    for (const [word, groups] of byWord) {
      const entry = lexicon.get(word);
      if (entry && scope === "local") continue;
      for (const { patterns, count } of groups) {
        const frames = allowed(patterns, entry).map(({ frame }) => frame);
        const shares = normalised(frames.map((frame) => frequencies?.get(frame) ?? 1));
        for (const [place, frame] of frames.entries()) next.set(frame, (next.get(frame) ?? 0) + count * shares[place]);
      }
    }
    frequencies = next;
  }
  return frequencies!;
}

/** A frame with one more slot is this many times likelier under longest match. It only sets the confidence. */
const LONGER = 4;

export const longestMatch: Disambiguator =
  () =>
  ({ patterns }) =>
    normalised(patterns.map((pattern) => LONGER ** lengthOf(pattern)));

export function byFrequency(frequencies: ReadonlyMap<string, number>): Disambiguator {
  return () =>
    ({ patterns }) =>
      normalised(patterns.map(({ frame }) => frequencies.get(frame) ?? 0));
}

/** Small enough for the strategy to decide only between frames of equal weight. */
const TIE_BREAK = 1e-6;

/** Takes the pattern with the greatest weight from prefix rules, and leaves the rest to a strategy (section 3). */
export function withPrefixRules(strategy: Disambiguator, rules: PrefixRules): Disambiguator {
  return (word) => {
    const weights = rules.predict(word);
    const fallback = strategy(word);
    return (occurrence) =>
      normalised(
        fallback(occurrence).map(
          (chance, place) => (weights.get(occurrence.patterns[place].frame) ?? 0) + TIE_BREAK * chance,
        ),
      );
  };
}
