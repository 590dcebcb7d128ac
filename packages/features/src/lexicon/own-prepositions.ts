import { type Counts, perSymbol, ranked } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { parseHeadContext } from "../describe/counters/heads.ts";

/** The one-sided 95% point of the normal distribution. */
const Z = 1.645;
/** How many times commoner than with other verbs a preposition must be. */
const DEFAULT_RATIO = 2.5;
/** However rare a preposition is elsewhere, it must be in this share of the verb's clauses. */
const LEAST_SHARE = 0.03;
const LEAST_COUNT = 2;

/** The lower end of the score interval for a proportion (Wilson 1927). */
export function lowerBound(hits: number, trials: number): number {
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4);
  return (hits + (Z * Z) / 2 - spread) / (trials + Z * Z);
}

/** A mark of which this share are adverbs such as `daran` has no case that anything showed. */
const GUESSED_SHARE = 0.7;

/** The occurrences of each of a verb's marks with a head that can show case. Only the table `heads` tells. */
function casesShown(counts: Counts, verb: string, seen: ReadonlyMap<string, number>): Map<string, number> {
  const shown = new Map(seen);
  if (!counts.has("heads")) return shown;
  const heads = counts.table("heads");
  const { starts, values } = heads.data.matrix;
  heads.forEachRow(verb, (row, context) => {
    if (!context.includes(" oblique adverb ")) return;
    const { frame, mark } = parseHeadContext(context);
    for (let at = starts[row]; frame && at < starts[row + 1]; at++)
      shown.set(mark, (shown.get(mark) ?? 0) - values[at]);
  });
  return shown;
}

/** Files each mark with an open or guessed case, as in `auf:Acc,Dat`, under the case that the verb shows most. */
function filedMarks(seen: ReadonlyMap<string, number>, shown: ReadonlyMap<string, number>): [string, string][] {
  return [...seen].map(([mark, count]) => {
    const start = mark.slice(0, mark.lastIndexOf(":") + 1);
    const open = mark.includes(",");
    if (!open && (!start || shown.get(mark)! > (1 - GUESSED_SHARE) * count)) return [mark, mark];
    const readings = open
      ? mark
          .slice(start.length)
          .split(",")
          .map((inCase) => start + inCase)
      : [...seen.keys()].filter((other) => other.startsWith(start) && !other.includes(","));
    return [mark, ranked(readings.map((reading) => [reading, shown.get(reading) ?? 0]))[0][0]];
  });
}

/** For a verb: each mark in the counts that is a preposition of its own, with the mark that it is filed under. */
export type OwnPrepositions = (verb: string) => Map<string, string>;

/** A preposition is a verb's own if its rate there is, with 95% confidence, `ratio` times that with all other verbs. */
export function ownPrepositions(counts: Counts, ratio = DEFAULT_RATIO): OwnPrepositions {
  const frames = counts.table("frames");
  const prepositions = counts.table("prepositions");
  const file = perSymbol((verb: string) => {
    const seen = prepositions.features(verb);
    const filed = filedMarks(seen, casesShown(counts, verb, seen));
    const sums = new MultiSet<string>();
    for (const [mark, under] of filed) sums.add(under, seen.get(mark)!);
    return { filed, sums };
  });
  const overall = new MultiSet<string>();
  for (const verb of prepositions.verbs)
    for (const [mark, count] of file(verb).sums.multiplicities()) overall.add(mark, count);
  const allClauses = frames.verbs.reduce((sum, verb) => sum + frames.total(verb), 0);

  return (verb) => {
    const clauses = frames.total(verb);
    const { filed, sums } = file(verb);
    const isOwn = (mark: string) => {
      const count = sums.count(mark);
      const elsewhere = (overall.count(mark) - count) / (allClauses - clauses || 1);
      const least = Math.max(LEAST_SHARE, ratio * elsewhere);
      return count >= LEAST_COUNT && lowerBound(Math.min(count, clauses), clauses) >= least;
    };
    return new Map(filed.filter(([, mark]) => isOwn(mark)));
  };
}
