import { type Guests, hostRows } from "@verbclass/core";
import type { Profile } from "./profiles.ts";

/** The columns and values of one row. */
export interface Entries {
  indices: Int32Array;
  values: Float64Array;
}

/** What is needed of a profile to name its features. */
export interface Nameable {
  share: number;
  /** Each feature's mean over all rows. */
  usual: Float32Array;
  nameOf(column: number): string;
  entriesOf(row: number): Entries;
}

/**
 * How many times more of a feature the rows have than the average row. Below `least`, it is one that most verbs have,
 * such as `near so`, and is named last. Past `enough` it tells no more, or the rarest words would always win.
 */
const LIFT = { least: 10, enough: 30 };

/** Names the `top` most telling features of some rows. */
export type Telling = (rows: readonly number[], top: number) => string[];

/**
 * Each feature's mean over the hosts. There is none for a profile whose features mean nothing to a reader. The dimensions
 * of an SVD do not, and are recognised by their negative values.
 */
export function usualValues({ matrix }: Profile, guests?: Guests): Float32Array | undefined {
  const { rows, columns, starts, indices, values } = matrix;
  const sums = new Float64Array(columns);
  const hosts = hostRows(rows, guests);
  for (const row of hosts) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (values[at] < 0) return undefined;
      sums[indices[at]] += values[at] / hosts.length;
    }
  }
  return new Float32Array(sums);
}

/** The profiles whose features have names. */
export function nameable(profiles: readonly Profile[]): Nameable[] {
  return profiles.flatMap((profile) => {
    const { share, features, matrix } = profile;
    const usual = usualValues(profile);
    const entriesOf = (row: number) => ({
      indices: matrix.indices.subarray(matrix.starts[row], matrix.starts[row + 1]),
      values: matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]),
    });
    return usual ? { share, usual, nameOf: (column: number) => features[column], entriesOf } : [];
  });
}

/**
 * Makes the function that ranks a profile's features for some rows. A feature ranks high when several of the rows have
 * more of it than the average row does.
 */
function ranking({ usual, nameOf, entriesOf }: Nameable) {
  // By column: its place in `met`, plus 1. A few rows have few of the features, so nothing else is as long as this.
  const places = new Int32Array(usual.length);
  return (rows: readonly number[], top: number) => {
    const met: { column: number; holders: number; sum: number; score: number }[] = [];
    for (const row of rows) {
      const { indices, values } = entriesOf(row);
      for (let at = 0; at < indices.length; at++) {
        const column = indices[at];
        const excess = values[at] - usual[column];
        if (excess <= 0) continue;
        places[column] ||= met.push({ column, holders: 0, sum: 0, score: 0 });
        const feature = met[places[column] - 1];
        feature.holders++;
        // The score sums the products of the excesses over all pairs of rows, so a feature that one row alone has
        // scores nothing.
        feature.score += rows.length === 1 ? excess : excess * feature.sum;
        feature.sum += excess;
      }
    }
    const best: { column: number; score: number; lift: number }[] = [];
    for (const { column, holders, sum, score: shared } of met) {
      places[column] = 0;
      if (shared === 0) continue;
      const lift = Math.min(1 + sum / (rows.length * usual[column]), LIFT.enough);
      // A name that two rare verbs happen to share tells less than a word that most members have.
      const score = shared * holders * Math.log(lift) ** 2;
      if (score <= (best.length < top ? 0 : best[top - 1].score)) continue;
      best.push({ column, score, lift });
      best.sort((a, b) => b.score - a.score).splice(top);
    }
    return best.map(({ column, lift }) => ({ feature: nameOf(column), isCommon: lift < LIFT.least }));
  };
}

/**
 * Makes the function that names the features which some rows share and others lack, the most telling first.
 * Values do not compare across views, so the views take turns, a heavier one more often. No word is named twice.
 */
export function tellingFeatures(profiles: readonly Nameable[]): Telling {
  const views = profiles.flatMap((profile) =>
    profile.share > 0 ? { rank: ranking(profile), share: profile.share } : [],
  );
  return (rows, top) => {
    const turns = views.flatMap(({ rank, share }) =>
      rank(rows, top).map((ranked, place) => ({ ...ranked, turn: (place + 0.5) / Math.sqrt(share) })),
    );
    const byWord = new Map<string, string>();
    for (const { feature } of turns.sort((a, b) => Number(a.isCommon) - Number(b.isCommon) || a.turn - b.turn)) {
      const word = feature.slice(feature.lastIndexOf(" ") + 1);
      if (!byWord.has(word)) byWord.set(word, feature);
    }
    return [...byWord.values()].slice(0, top);
  };
}
