// Answers questions about single rows: which others are nearest, and what two of them share. It needs no kernel and only
// one pass over the rows, so a process that asks one question starts quickly.
import {
  type DenseMatrix,
  type Guests,
  PACKED_UNITS,
  type PackedRows,
  type PackedWords,
  packedWord,
  packRows,
  packWords,
  unpackRows,
  type View,
} from "@verbclass/core";
import { remainingCosine } from "./background.ts";
import { leastCosts, type Neighbour } from "./nearest.ts";
import { profilesOf } from "./profiles.ts";
import { type Telling, tellingFeatures, usualValues } from "./telling.ts";

/** A profile in a few large arrays, which are quick to read from a cache. */
export interface PackedProfile {
  share: number;
  rows: PackedRows;
  features: PackedWords;
  /** See `usualValues`. */
  usual: Float32Array | undefined;
}

/** @param guests They do not count towards what is usual. */
export function packProfiles(views: readonly View[], guests?: Guests): PackedProfile[] {
  return profilesOf(views).map((profile) => {
    const { features, matrix, share } = profile;
    return { share, rows: packRows(matrix), features: packWords(features), usual: usualValues(profile, guests) };
  });
}

/** The rows of further verbs, from views that have the same features as those of the profiles. */
export function packGuests(views: readonly View[]): PackedRows[] {
  return profilesOf(views).map(({ matrix }) => packRows(matrix));
}

/** The inner product of a packed row with a dense one. */
function productWith({ starts, steps, values }: PackedRows, row: number, dense: Float32Array): number {
  let product = 0;
  for (let at = starts[row], end = starts[row + 1], column = 0; at < end; at++) {
    column += steps[at];
    product += dense[column] * values[at];
  }
  return product / PACKED_UNITS;
}

export class Thesaurus {
  /** Names the features that some rows share and others lack. */
  readonly telling: Telling;

  /**
   * @param background See `backgroundPoints`.
   * @param guests Further rows, which are numbered after those of the profiles. They can be looked up, but not found,
   * and they have no background.
   */
  constructor(
    private readonly profiles: readonly PackedProfile[],
    private readonly background?: DenseMatrix | undefined,
    private readonly guests: readonly PackedRows[] = [],
  ) {
    this.telling = tellingFeatures(
      profiles.flatMap((profile, place) => {
        const { share, usual, features } = profile;
        const entriesOf = (row: number) => this.entriesOf(place, row);
        return usual ? { share, usual, entriesOf, nameOf: (column: number) => packedWord(features, column) } : [];
      }),
    );
  }

  /** The cosine of a row with each of some others, without the background, as `nearestRows` measures it. */
  similarities(row: number, others: ArrayLike<number>): Float64Array {
    const products = new Float64Array(others.length);
    // A row has the length 1 in each profile in which it has any feature.
    const squares = new Float64Array(others.length);
    let ownSquare = 0;
    for (const [place, { share }] of this.profiles.entries()) {
      const { columns, indices, values } = this.entriesOf(place, row);
      const dense = new Float32Array(columns);
      for (let at = 0; at < indices.length; at++) dense[indices[at]] += values[at];
      if (indices.length > 0) ownSquare += share;
      for (let at = 0; at < others.length; at++) {
        const [rows, other] = this.locate(place, others[at]);
        if (rows.starts[other] === rows.starts[other + 1]) continue;
        squares[at] += share;
        if (indices.length > 0) products[at] += share * productWith(rows, other, dense);
      }
    }
    return products.map((product, at) =>
      this.discounted(product / (Math.sqrt(ownSquare * squares[at]) || 1), row, others[at]),
    );
  }

  private discounted(cosine: number, row: number, other: number): number {
    if (!this.background || cosine === 0) return cosine;
    const { columns, values } = this.background;
    let product = 0;
    let first = 0;
    let second = 0;
    for (let at = 0; at < columns; at++) {
      const x = values[row * columns + at] ?? 0;
      const y = values[other * columns + at] ?? 0;
      product += x * y;
      first += x * x;
      second += y * y;
    }
    return remainingCosine(cosine - product, first, second);
  }

  /** The `top` most similar other rows among the candidates. Rows that share nothing are no neighbours. */
  nearest(row: number, candidates: ArrayLike<number>, top: number): Neighbour[] {
    const similarities = this.similarities(row, candidates);
    const costs = Float32Array.from(similarities, (similarity, at) => (candidates[at] === row ? 1 : 1 - similarity));
    return leastCosts(costs, top).map((at) => ({ row: candidates[at], similarity: similarities[at] }));
  }

  private entriesOf(profile: number, row: number) {
    const [rows, own] = this.locate(profile, row);
    return unpackRows(rows, this.profiles[profile].features.starts.length - 1, own, own + 1);
  }

  private locate(profile: number, row: number): [rows: PackedRows, row: number] {
    const { rows } = this.profiles[profile];
    const hosts = rows.starts.length - 1;
    return row < hosts ? [rows, row] : [this.guests[profile], row - hosts];
  }
}
