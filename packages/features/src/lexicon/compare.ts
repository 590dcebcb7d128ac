import { type Counts, compareText, rounded, sumOf } from "@verbclass/core";
import type { OwnPrepositions } from "./own-prepositions.ts";
import { refinedFrames } from "./refined-frames.ts";

/** How a verb's use differs between two corpora. Each pair holds the first corpus's figure, then the second's. */
export interface VerbComparison {
  verb: string;
  counts: [number, number];
  perMillionClauses: [number, number];
  /** The log-likelihood ratio G² for the two frame distributions being one (Dunning 1993). */
  g2: number;
  /** Jensen-Shannon divergence in bits, from 0 to 1; null where one corpus lacks the verb. */
  divergence: number | null;
  /** The frames whose shares differ most. */
  frames: { frame: string; shares: [number, number] }[];
}

const FRAMES_SHOWN = 3;

const surprise = (seen: number, expected: number) => (seen > 0 ? seen * Math.log(seen / expected) : 0);

/** What one row of a table adds to G² (Dunning 1993), from its two counts and the totals of the two columns. */
export function logLikelihood([a, b]: readonly number[], [firstTotal, secondTotal]: readonly number[]): number {
  const pooled = (a + b) / (firstTotal + secondTotal);
  return 2 * (surprise(a, pooled * firstTotal) + surprise(b, pooled * secondTotal));
}

function compareFrames(first: ReadonlyMap<string, number>, second: ReadonlyMap<string, number>) {
  const [firstTotal, secondTotal] = [sumOf(first.values()), sumOf(second.values())];
  let [g2, divergence] = [0, 0];
  const frames = [...new Set([...first.keys(), ...second.keys()])].sort().map((frame) => {
    const [a, b] = [first.get(frame) ?? 0, second.get(frame) ?? 0];
    const [p, q] = [a / (firstTotal || 1), b / (secondTotal || 1)];
    g2 += logLikelihood([a, b], [firstTotal, secondTotal]);
    divergence += (surprise(p, (p + q) / 2) + surprise(q, (p + q) / 2)) / (2 * Math.LN2);
    return { frame, shares: [rounded(p), rounded(q)] as [number, number] };
  });
  const gap = ({ shares }: (typeof frames)[number]) => Math.abs(shares[0] - shares[1]);
  return {
    g2: rounded(Math.max(0, g2)),
    divergence: firstTotal > 0 && secondTotal > 0 ? rounded(divergence) : null,
    frames: frames.sort((a, b) => gap(b) - gap(a)).slice(0, FRAMES_SHOWN),
  };
}

/** Compares the fine-grained frames of each verb. The verbs with the clearest difference come first. */
export function compareVerbs(
  corpora: readonly [Counts, Counts],
  verbs: readonly string[],
  ownOf: OwnPrepositions,
): VerbComparison[] {
  const both = <T>(of: (counts: Counts) => T): [T, T] => [of(corpora[0]), of(corpora[1])];
  const compared = verbs.map((verb): VerbComparison => {
    const own = ownOf(verb);
    const frequency = (counts: Counts) => counts.table("frequency").total(verb);
    return {
      verb,
      counts: both(frequency),
      perMillionClauses: both((counts) => rounded((1e6 * frequency(counts)) / (counts.totals.clauses || 1))),
      ...compareFrames(...both((counts) => refinedFrames(counts, verb, own))),
    };
  });
  return compared.sort((a, b) => b.g2 - a.g2 || compareText(a.verb, b.verb));
}
