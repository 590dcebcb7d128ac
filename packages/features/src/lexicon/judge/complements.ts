// Decides which complements a verb has. Each is described by a few figures, and a logistic model weighs them.
import { isPrepositionPart } from "../../grammar/frame.ts";
import { type Background, PRIOR } from "./background.ts";
import { slotOfPart } from "./parts.ts";
import { LEAST_RATE, logistic, logOdds, lowerBound } from "./rates.ts";
import type { CueCounts, CuesBySlot, PartedUse } from "./usage.ts";

/** What is known of a verb, or of one of its fixed expressions. */
export interface Evidence {
  clauses: number;
  uses: readonly PartedUse[];
  /** By part: the clauses that have it. */
  parts: ReadonlyMap<string, number>;
  cues: CuesBySlot;
  background: Background;
}

/** The first four need the cues of German. The last two are the fallback, which needs none. */
export type ModelName = "accusative" | "dative" | "reflexive" | "preposition" | "anySlot" | "anyPhrase";
export type Weights = Record<ModelName, Partial<Record<FigureName, number>>>;

/** A share of a slot's occurrences is drawn towards the usual one, as if by this many further occurrences. */
const SMOOTHING = 8;
/** The weights were fitted on verbs with at least so many clauses, in a corpus with so many. */
const FITTED = { least: 200, corpus: 3_500_000 };

const seenOf = ({ cues }: Evidence, part: string) => cues.get(slotOfPart(part) ?? "");
const shareOf = ({ parts, clauses }: Evidence, part: string) => Math.max(0, parts.get(part) ?? 0) / clauses;

const rateOf = ({ parts, clauses }: Evidence, part: string) => logOdds(lowerBound(parts.get(part) ?? 0, clauses));

/** How often a verb that lacks this complement has it all the same, as an adjunct or by the parser's error. */
export function chanceRate({ background, parts, clauses }: Evidence, part: string): number {
  const rate = isPrepositionPart(part)
    ? ((background.phrases.get(part) ?? 0) - (parts.get(part) ?? 0)) / (background.clauses - clauses || 1)
    : (background.errors.get(part) ?? (part === "a" ? PRIOR.object : PRIOR.other));
  return Math.max(LEAST_RATE, Math.min(rate, 0.5));
}

/** The share of the verb's clauses in which the slot shows a cue. */
const rateWith = (cue: keyof CueCounts) => (evidence: Evidence, part: string) => {
  const seen = seenOf(evidence, part);
  // Expressions are among the cues, but not among the clauses.
  const kept = Math.min(1, (evidence.parts.get(part) ?? 0) / (seen.all || 1));
  return logOdds(lowerBound(kept * seen[cue], evidence.clauses));
};

/** How much more often than other phrases a phrase shows a cue. It is 0 where the cue is not known. */
const leaning = (cue: keyof CueCounts) => (evidence: Evidence, part: string) => {
  const [seen, { cues }] = [seenOf(evidence, part), evidence.background];
  if (cues[cue] === 0) return 0;
  const usual = cues[cue] / cues.all;
  return logOdds((seen[cue] + SMOOTHING * usual) / (seen.all + SMOOTHING)) - logOdds(usual);
};

/** A frame's rates are taken as if it had this share of the verb's clauses more, so that a rare one proves nothing. */
const FRAME_SMOOTHING = 0.05;

/** The highest rate of a phrase beside any one set of slots. `believe` seldom has `in`, but often if it has nothing else. */
function withinFrame({ uses, clauses }: Evidence, part: string): number {
  const sums = new Map<string, [hits: number, all: number]>();
  for (const { slots, parts, count } of uses) {
    const sum = sums.get(slots) ?? [0, 0];
    if (parts.includes(part)) sum[0] += count;
    sum[1] += count;
    sums.set(slots, sum);
  }
  return logOdds(
    Math.max(...[...sums.values()].map(([hits, all]) => lowerBound(hits, all + FRAME_SMOOTHING * clauses))),
  );
}

const FIGURES = {
  bias: () => 1,
  rate: rateOf,
  withinFrame,
  chance: (evidence, part) => Math.log(chanceRate(evidence, part)),
  // The errors of single verbs scatter widely around the usual rate, so only its root is held against a verb.
  excess: (evidence, part) => rateOf(evidence, part) - Math.log(chanceRate(evidence, part)) / 2,
  // A frequent verb has more senses, so each of its complements has a smaller share.
  frequency: ({ clauses, background }) =>
    Math.log(Math.max(1, (clauses * Math.min(1, FITTED.corpus / background.clauses)) / FITTED.least)),
  personalPassive: rateWith("passive"),
  caseShown: rateWith("sure"),
  governed: rateWith("governed"),
  // Parsers mistake one case for another.
  dative: (evidence) => logOdds(shareOf(evidence, "d")),
  genitive: (evidence) => logOdds(Math.min(1, shareOf(evidence, "g"))),
  pronouns: leaning("pronoun"),
  adverbs: leaning("adverb"),
  early: leaning("early"),
  fronted: leaning("fronted"),
  names: leaning("name"),
} satisfies Record<string, (evidence: Evidence, part: string) => number>;

export type FigureName = keyof typeof FIGURES;

const CUED = new Map<string, ModelName>([
  ["a", "accusative"],
  ["d", "dative"],
  ["r", "reflexive"],
]);

export function modelOf(part: string, cued: boolean): ModelName {
  if (isPrepositionPart(part)) return cued ? "preposition" : "anyPhrase";
  return (cued && CUED.get(part)) || "anySlot";
}

export const figureOf = (name: FigureName, evidence: Evidence, part: string): number => FIGURES[name](evidence, part);

/** The probability that dictionaries list this complement. */
export function probabilityOf(evidence: Evidence, part: string, weights: Weights[ModelName]): number {
  let score = 0;
  for (const name in weights) score += weights[name as FigureName]! * figureOf(name as FigureName, evidence, part);
  return logistic(score);
}
