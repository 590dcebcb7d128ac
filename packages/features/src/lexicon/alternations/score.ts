import {
  type Alternation,
  type AlternationCue,
  type Context,
  type Counts,
  compareText,
  rounded,
  sumOf,
} from "@verbclass/core";
import { type OwnCue, ownCues, sharedNouns } from "./cues.ts";
import { fillingsIn } from "./fillers.ts";
import { neighbourMeans } from "./neighbours.ts";
import { usagesOf } from "./usage.ts";

/** How well one verb fits one alternation. */
export interface AlternationScore {
  verb: string;
  alternation: string;
  /** From 0 to 1. */
  score: number;
  /** The verb's clauses. */
  frequency: number;
  /** Its clauses in each of the two variants. */
  counts: [number, number];
  /** Nouns that are the participant in both variants. */
  fillers: string[];
  /** The cues that have a weight. */
  cues: Partial<Record<AlternationCue, number>>;
}

const logistic = (sum: number) => 1 / (1 + Math.exp(-sum));

/** Scores every verb that has one of an alternation's variants. The rows of an alternation stand together, best first. */
export async function scoreAlternations(
  counts: Counts,
  alternations: readonly Required<Alternation>[],
  context: Context,
): Promise<AlternationScore[]> {
  const fillingOf = fillingsIn(counts.table("heads"));
  const meansOf = await neighbourMeans(counts, context);
  return alternations.flatMap((alternation) => {
    const { bias = 0, neighbours: trust, ...own } = alternation.weights;
    const weights = Object.entries(own) as [OwnCue, number][];
    const usages = usagesOf(counts, alternation, fillingOf);
    const cues = ownCues(usages);
    const sums = usages.map((usage) => bias + sumOf(weights.map(([cue, weight]) => weight * cues[cue](usage))));
    const neighbours = meansOf(sums.map(logistic));
    const rows = usages.map((usage, row) => ({
      verb: usage.verb,
      alternation: alternation.name,
      // Most scores of a rare alternation are near 0, where three decimals would tie them.
      score: Number(logistic(sums[row] + (trust ?? 0) * neighbours[row]).toFixed(4)),
      frequency: usage.clauses,
      counts: usage.counts,
      fillers: sharedNouns(usage),
      cues: {
        ...Object.fromEntries(weights.map(([cue]) => [cue, rounded(cues[cue](usage))])),
        ...(trust !== undefined && { neighbours: rounded(neighbours[row]) }),
      },
    }));
    return rows
      .filter(({ counts: [first, second] }) => first + second > 0)
      .sort((a, b) => b.score - a.score || compareText(a.verb, b.verb));
  });
}
