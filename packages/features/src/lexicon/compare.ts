// Compares how often each verb has each frame in two corpora. Each pair holds the first corpus's figure, then the second's.
import { type Counts, compareText, FREQUENCY_TABLE, rounded, sumOf } from "@verbclass/core";

type Pair = [number, number];

/** How often a verb has each frame in one corpus. */
export type FramesIn = (counts: Counts, verb: string) => ReadonlyMap<string, number>;

/** How a verb's use differs between two corpora. */
export interface VerbComparison {
  verb: string;
  counts: Pair;
  perMillionClauses: Pair;
  /** The log-likelihood ratio G² for the two frame distributions being one. */
  g2: number;
  /** Jensen-Shannon divergence in bits, from 0 to 1; null where one corpus lacks the verb. */
  divergence: number | null;
  /** The frames whose shares differ most. */
  frames: { frame: string; shares: Pair }[];
}

/** How the use of one frame of a verb differs between two corpora. */
export interface FrameComparison {
  verb: string;
  frame: string;
  counts: Pair;
  /** Of the verb's clauses that have any frame of its entry. */
  shares: Pair;
  /**
   * The effect size: the natural logarithm of the odds ratio of this frame against the verb's others. It is positive
   * where the first corpus favours the frame, and null where one corpus lacks the verb.
   */
  logOdds: number | null;
  /** The 95% confidence interval of `logOdds`. */
  interval: Pair | null;
  /** G² for the frame having the same share in both. */
  g2: number;
}

const FRAMES_SHOWN = 3;
/** The two-sided 95% point of the normal distribution. */
const Z = 1.96;

const surprise = (seen: number, expected: number) => (seen > 0 ? seen * Math.log(seen / expected) : 0);

/** What one row of a table adds to G² (Dunning 1993), from its two counts and the totals of the two columns. */
function rowLikelihood([a, b]: readonly number[], [firstTotal, secondTotal]: readonly number[]): number {
  const pooled = (a + b) / (firstTotal + secondTotal);
  return 2 * (surprise(a, pooled * firstTotal) + surprise(b, pooled * secondTotal));
}

/** G² for two counts being the same share of their totals. */
export function logLikelihood(counts: readonly number[], totals: readonly number[]): number {
  const others = totals.map((total, side) => total - counts[side]);
  return Math.max(0, rowLikelihood(counts, totals) + rowLikelihood(others, totals));
}

/** The table of one verb: a row for each frame, and a column for each corpus. */
function frameTable(corpora: readonly Counts[], verb: string, framesIn: FramesIn) {
  const [first, second] = corpora.map((counts) => framesIn(counts, verb));
  const totals: Pair = [sumOf(first.values()), sumOf(second.values())];
  const rows = [...new Set([...first.keys(), ...second.keys()])].sort().map((frame) => {
    const counts: Pair = [first.get(frame) ?? 0, second.get(frame) ?? 0];
    return { frame, counts, shares: counts.map((count, side) => count / (totals[side] || 1)) as Pair };
  });
  return { rows, totals, isInBoth: totals[0] > 0 && totals[1] > 0 };
}

/** Compares the frames of each verb as a whole. The verbs with the clearest difference come first. */
export function compareByVerb(
  corpora: readonly Counts[],
  verbs: readonly string[],
  framesIn: FramesIn,
): VerbComparison[] {
  const compared = verbs.map((verb): VerbComparison => {
    const { rows, totals, isInBoth } = frameTable(corpora, verb, framesIn);
    const counts = corpora.map((own) => own.table(FREQUENCY_TABLE).total(verb)) as Pair;
    const divergences = rows.map(({ shares }) => rowLikelihood(shares, [1, 1]) / (4 * Math.LN2));
    const frames = rows.map(({ frame, shares }) => ({ frame, shares: shares.map(rounded) as Pair }));
    const gap = ({ shares }: (typeof frames)[number]) => Math.abs(shares[0] - shares[1]);
    return {
      verb,
      counts,
      perMillionClauses: counts.map((count, side) =>
        rounded((1e6 * count) / (corpora[side].totals.clauses || 1)),
      ) as Pair,
      g2: rounded(Math.max(0, sumOf(rows.map((row) => rowLikelihood(row.counts, totals))))),
      divergence: isInBoth ? rounded(sumOf(divergences)) : null,
      frames: frames.sort((a, b) => gap(b) - gap(a)).slice(0, FRAMES_SHOWN),
    };
  });
  return compared.sort((a, b) => b.g2 - a.g2 || compareText(a.verb, b.verb));
}

/** Half a clause is added to each cell, so that an empty one gives a finite ratio (Haldane 1956; the interval is Woolf's). */
function oddsRatio([a, b]: Pair, totals: Pair): Pick<FrameComparison, "logOdds" | "interval"> {
  const cells = [a, totals[0] - a, b, totals[1] - b].map((count) => count + 0.5);
  const logOdds = Math.log((cells[0] * cells[3]) / (cells[1] * cells[2]));
  const margin = Z * Math.sqrt(sumOf(cells, (cell) => 1 / cell));
  return { logOdds: rounded(logOdds), interval: [rounded(logOdds - margin), rounded(logOdds + margin)] };
}

/** Compares each frame of each verb. The frames with the clearest difference come first. */
export function compareByFrame(
  corpora: readonly Counts[],
  verbs: readonly string[],
  framesIn: FramesIn,
): FrameComparison[] {
  const compared = verbs.flatMap((verb) => {
    const { rows, totals, isInBoth } = frameTable(corpora, verb, framesIn);
    return rows.map(({ frame, counts, shares }) => ({
      verb,
      frame,
      counts,
      shares: shares.map(rounded) as Pair,
      ...(isInBoth ? oddsRatio(counts, totals) : { logOdds: null, interval: null }),
      g2: rounded(logLikelihood(counts, totals)),
    }));
  });
  return compared.sort((a, b) => b.g2 - a.g2 || compareText(a.verb, b.verb) || compareText(a.frame, b.frame));
}
