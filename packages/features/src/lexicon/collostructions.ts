// Collexeme analysis (Stefanowitsch and Gries 2003): how strongly each verb and one frame attract each other.
import { compareText, type LexiconEntry, sumOf } from "@verbclass/core";
import { frameParts, isPrepositionPart } from "../grammar/frame.ts";
import { logLikelihood } from "./compare.ts";

/** The measures of one verb's two-by-two table of clauses: this verb or another, this frame or another. */
export interface Collexeme {
  verb: string;
  /** The verb's clauses in the frame, as the lexicon counts them. */
  count: number;
  /** All the verb's clauses. */
  frequency: number;
  /** The count that chance would give. */
  expected: number;
  relation: "attracted" | "repelled";
  /** The log-likelihood ratio G² (Dunning 1993). It passes 10.83 by chance once in a thousand times. */
  g2: number;
  /** P(frame | verb) − P(frame | other verbs): how well the verb predicts the frame (Ellis 2006). */
  deltaPFrame: number;
  /** P(verb | frame) − P(verb | other frames): how well the frame predicts the verb. */
  deltaPVerb: number;
  /** The natural logarithm of the odds ratio, with the ends of its 95% interval (Woolf 1955). */
  logOdds: number;
  logOddsLow: number;
  logOddsHigh: number;
}

const Z_95 = 1.959964;

const shareOf = (part: number, rest: number) => part / (part + rest || 1);
const significant = (value: number) => Number(value.toPrecision(9));

/** @param inFrame The clauses of all verbs in the frame. */
function collexeme(verb: string, count: number, frequency: number, inFrame: number, all: number): Collexeme {
  const cells = [count, frequency - count, inFrame - count, all - frequency - inFrame + count];
  const [a, b, c, d] = cells;
  const expected = (frequency * inFrame) / all;
  // An empty cell would make the odds infinite, so all four then get a half (Haldane 1956).
  const filled = cells.includes(0) ? cells.map((seen) => seen + 0.5) : cells;
  const logOdds = Math.log((filled[0] * filled[3]) / (filled[1] * filled[2]));
  const margin = Z_95 * Math.sqrt(sumOf(filled, (seen) => 1 / seen));
  return {
    verb,
    count,
    frequency,
    expected: significant(expected),
    relation: count >= expected ? "attracted" : "repelled",
    g2: significant(logLikelihood([a, b], [a + c, b + d])),
    deltaPFrame: significant(shareOf(a, b) - shareOf(c, d)),
    deltaPVerb: significant(shareOf(a, c) - shareOf(b, d)),
    logOdds: significant(logOdds),
    logOddsLow: significant(logOdds - margin),
    logOddsHigh: significant(logOdds + margin),
  };
}

/** By frame: the verbs that the lexicon lists with it, and their counts. Fixed expressions are left out. */
export type FrameCounts = [frame: string, verbs: [verb: string, count: number][]][];

export function frameCountsOf(entries: readonly LexiconEntry[]): FrameCounts {
  const byFrame = new Map<string, [string, number][]>();
  for (const { verb, frame, count = 0, expression } of entries)
    if (!expression) (byFrame.get(frame) ?? byFrame.set(frame, []).get(frame)!).push([verb, count]);
  return [...byFrame];
}

/** Whether a frame of the lexicon is the wanted one. That may leave open a preposition's case, or all prepositions. */
function isCovered(frame: string, wanted: string): boolean {
  const slotsOf = (text: string) => text.replace(/\.[^.+]+/g, "");
  const [own, named] = [frame, wanted].map((text) => frameParts(text)?.filter(isPrepositionPart) ?? []);
  const isNamed = (mark: string, at: number) => mark === named[at] || mark.startsWith(`${named[at]}:`);
  return (
    slotsOf(frame) === slotsOf(wanted) && (named.length === 0 || (own.length === named.length && own.every(isNamed)))
  );
}

/**
 * The verbs that have a frame, from the most attracted to the most repelled.
 * @param frequencies The clauses of every verb of the corpus.
 */
export function collexemes(frames: FrameCounts, frequencies: ReadonlyMap<string, number>, wanted: string): Collexeme[] {
  const counts = new Map<string, number>();
  for (const [verb, count] of frames.flatMap(([frame, verbs]) => (isCovered(frame, wanted) ? verbs : [])))
    counts.set(verb, Math.min(frequencies.get(verb)!, (counts.get(verb) ?? 0) + count));
  const [inFrame, all] = [sumOf(counts.values()), sumOf(frequencies.values())];
  const strength = ({ relation, g2 }: Collexeme) => (relation === "attracted" ? g2 : -g2);
  return [...counts]
    .map(([verb, count]) => collexeme(verb, count, frequencies.get(verb)!, inFrame, all))
    .sort((a, b) => strength(b) - strength(a) || compareText(a.verb, b.verb));
}
