// Answers questions about single rows: which others are nearest, and what two of them share. It needs no kernel and only
// one pass over the rows, so a process that asks one question starts quickly.
import { type DenseMatrix, forEachInRow, selectRows, type View } from "@verbclass/core";
import { sparseRows, unitRows } from "../algebra/rows.ts";
import { remainingCosine } from "./background.ts";
import { leastCosts, type Neighbour } from "./nearest.ts";
import { type PackedRows, packRows, productWith, unpackRow } from "./packed-rows.ts";
import { profilesOf } from "./profiles.ts";
import { type Telling, tellingFeatures, usualValues } from "./telling.ts";

/** A profile in a few large arrays. They are read from a cache far faster than one string for each feature would be. */
export interface PackedProfile {
  share: number;
  rows: PackedRows;
  /** The names of the features, one after another, and where each starts. */
  names: string;
  nameStarts: Int32Array;
  /** See `usualValues`. */
  usual: Float32Array | undefined;
}

const nameIn = ({ names, nameStarts }: PackedProfile, column: number) =>
  names.slice(nameStarts[column], nameStarts[column + 1]);

export function packProfiles(views: readonly View[]): PackedProfile[] {
  return profilesOf(views).map((profile) => {
    const { features, matrix, share } = profile;
    const nameStarts = new Int32Array(features.length + 1);
    for (let at = 0; at < features.length; at++) nameStarts[at + 1] = nameStarts[at] + features[at].length;
    return { share, rows: packRows(matrix), names: features.join(""), nameStarts, usual: usualValues(profile) };
  });
}

/** Whether the columns are named features. The dimensions of an SVD are not, and differ from one fit to the next. */
export function takesGuests(profiles: readonly PackedProfile[]): boolean {
  return profiles.every(({ usual }) => usual !== undefined);
}

/**
 * Some rows of another fit of the same stages, in the columns of these profiles. Features are matched by name, and those
 * that the profiles lack are dropped.
 */
export function packGuests(
  profiles: readonly PackedProfile[],
  views: readonly View[],
  rows: readonly number[],
): PackedRows[] {
  const own = profilesOf(views.map((view) => ({ ...view, matrix: selectRows(view.matrix, rows) })));
  return profiles.map((host, place) => {
    const { features, matrix } = own[place];
    const columns = new Map<string, number>();
    for (let column = 0; column + 1 < host.nameStarts.length; column++) columns.set(nameIn(host, column), column);
    const moved = sparseRows(rows.length, columns.size, matrix.values.length, (row, put) =>
      forEachInRow(matrix, row, (column, value) => {
        const to = columns.get(features[column]);
        if (to !== undefined) put(to, value);
      }),
    );
    return packRows(unitRows(moved));
  });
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
        const { share, usual } = profile;
        const entriesOf = (row: number) => unpackRow(...this.locate(place, row));
        return usual ? { share, usual, entriesOf, nameOf: (column: number) => nameIn(profile, column) } : [];
      }),
    );
  }

  /** The cosine of a row with each of some others, without the background, as `nearestRows` measures it. */
  similarities(row: number, others: ArrayLike<number>): Float64Array {
    const products = new Float64Array(others.length);
    // A row has the length 1 in each profile in which it has any feature.
    const squares = new Float64Array(others.length);
    let ownSquare = 0;
    for (const [place, { share, nameStarts }] of this.profiles.entries()) {
      const { indices, values } = unpackRow(...this.locate(place, row));
      const dense = new Float32Array(nameStarts.length);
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
    if (!this.background || cosine === 0 || Math.max(row, other) >= this.background.rows) return cosine;
    const { columns, values } = this.background;
    let product = 0;
    let first = 0;
    let second = 0;
    for (let at = 0; at < columns; at++) {
      const x = values[row * columns + at];
      const y = values[other * columns + at];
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

  private locate(profile: number, row: number): [rows: PackedRows, row: number] {
    const { rows } = this.profiles[profile];
    const hosts = rows.starts.length - 1;
    return row < hosts ? [rows, row] : [this.guests[profile], row - hosts];
  }
}
