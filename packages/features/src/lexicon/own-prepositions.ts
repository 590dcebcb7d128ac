import { type Counts, ranked } from "@verbclass/core";

/** The one-sided 95% point of the normal distribution. */
const Z = 1.645;
/** How many times commoner than with other verbs a preposition must be. */
export const DEFAULT_RATIO = 2.5;
/** However rare a preposition is elsewhere, it must be in this share of the verb's clauses. */
const LEAST_SHARE = 0.03;
const LEAST_COUNT = 2;

/** The lower end of the score interval for a proportion (Wilson 1927). */
export function lowerBound(hits: number, trials: number): number {
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4);
  return (hits + (Z * Z) / 2 - spread) / (trials + Z * Z);
}

/** Gives a mark with an open case, as in `auf:Acc,Dat`, the case that is commoner in these counts. */
export function settledMark(mark: string, counts: ReadonlyMap<string, number>): string {
  if (!mark.includes(",")) return mark;
  const start = mark.lastIndexOf(":") + 1;
  const readings = mark
    .slice(start)
    .split(",")
    .map((inCase) => mark.slice(0, start) + inCase);
  return ranked(readings.map((reading) => [reading, counts.get(reading) ?? 0]))[0]![0];
}

/** For a verb: each mark in the counts that is a preposition of its own, with the mark that it is filed under. */
export type OwnPrepositions = (verb: string) => Map<string, string>;

/** A preposition is a verb's own if its rate there is, with 95% confidence, `ratio` times that with all other verbs. */
export function ownPrepositions(counts: Counts, ratio = DEFAULT_RATIO): OwnPrepositions {
  const frames = counts.table("frames");
  const prepositions = counts.table("prepositions");
  const settled = (seen: ReadonlyMap<string, number>, sums = new Map<string, number>()) => {
    for (const [mark, count] of seen) {
      const filed = settledMark(mark, seen);
      sums.set(filed, (sums.get(filed) ?? 0) + count);
    }
    return sums;
  };
  const overall = new Map<string, number>();
  for (const verb of prepositions.verbs) settled(prepositions.features(verb), overall);
  const allClauses = frames.verbs.reduce((sum, verb) => sum + frames.total(verb), 0);

  return (verb) => {
    const clauses = frames.total(verb);
    const seen = prepositions.features(verb);
    const sums = settled(seen);
    const isOwn = (mark: string) => {
      const count = sums.get(mark)!;
      const elsewhere = (overall.get(mark)! - count) / (allClauses - clauses || 1);
      const least = Math.max(LEAST_SHARE, ratio * elsewhere);
      return count >= LEAST_COUNT && lowerBound(Math.min(count, clauses), clauses) >= least;
    };
    const filed = [...seen.keys()].map((mark) => [mark, settledMark(mark, seen)] as const);
    return new Map(filed.filter(([, mark]) => isOwn(mark)));
  };
}
