// Answers questions about single rows: which others are nearest, and what two of them share. It needs no kernel and no
// pass over the views but one product, so a process that asks one question starts quickly.
import type { View } from "@verbclass/core";
import { leastCosts, type Neighbour } from "./nearest.ts";
import { type Profile, profilesOf } from "./profiles.ts";
import { type Telling, tellingFeatures, usualValues } from "./telling.ts";

/** A profile in a few large arrays. They are read from a cache far faster than one string for each feature would be. */
export interface PackedProfile extends Omit<Profile, "features"> {
  /** The names of the features, one after another, and where each starts. */
  names: string;
  nameStarts: Int32Array;
  usual: Float32Array | undefined;
}

export function packProfiles(views: readonly View[]): PackedProfile[] {
  return profilesOf(views).map((profile) => {
    const { features, matrix, share } = profile;
    const nameStarts = new Int32Array(features.length + 1);
    for (let at = 0; at < features.length; at++) nameStarts[at + 1] = nameStarts[at] + features[at].length;
    const size = matrix.starts[matrix.rows];
    const [indices, values] = [matrix.indices.slice(0, size), new Float32Array(matrix.values.subarray(0, size))];
    const usual = usualValues(profile);
    return { matrix: { ...matrix, indices, values }, share, names: features.join(""), nameStarts, usual };
  });
}

/** Adds to each candidate's sum its product with the row, times the profile's share. */
function addProducts({ matrix, share }: Profile, row: number, candidates: ArrayLike<number>, sums: Float64Array): void {
  const { columns, starts, indices, values } = matrix;
  if (starts[row] === starts[row + 1]) return;
  const own = new Float32Array(columns);
  for (let at = starts[row]; at < starts[row + 1]; at++) own[indices[at]] = values[at];
  for (let place = 0; place < candidates.length; place++) {
    let product = 0;
    for (let at = starts[candidates[place]], end = starts[candidates[place] + 1]; at < end; at++) {
      product += own[indices[at]] * values[at];
    }
    sums[place] += share * product;
  }
}

export class Thesaurus {
  /** Names the features that some rows share and others lack. */
  readonly telling: Telling;
  private readonly profiles: Profile[];

  constructor(packed: readonly PackedProfile[]) {
    this.profiles = packed.map(({ names, nameStarts, matrix, share }) => ({
      features: { at: (column: number) => names.slice(nameStarts[column], nameStarts[column + 1]) },
      matrix,
      share,
    }));
    this.telling = tellingFeatures(
      this.profiles,
      packed.map(({ usual }) => usual),
    );
  }

  /** The cosine of a row with each of some others, as `nearestRows` measures it. */
  similarities(row: number, others: ArrayLike<number>): Float64Array {
    const products = new Float64Array(others.length);
    for (const profile of this.profiles) addProducts(profile, row, others, products);
    const own = this.lengthOf(row);
    return products.map((product, place) => product / (own * this.lengthOf(others[place]) || 1));
  }

  /** The `top` most similar other rows among the candidates. Rows that share nothing are no neighbours. */
  nearest(row: number, candidates: ArrayLike<number>, top: number): Neighbour[] {
    const similarities = this.similarities(row, candidates);
    const costs = Float32Array.from(similarities, (similarity, place) =>
      candidates[place] === row ? 1 : 1 - similarity,
    );
    return leastCosts(costs, top).map((place) => ({ row: candidates[place], similarity: similarities[place] }));
  }

  /** A row has the length 1 in each profile in which it has any feature. */
  private lengthOf(row: number): number {
    let square = 0;
    for (const { matrix, share } of this.profiles) if (matrix.starts[row + 1] > matrix.starts[row]) square += share;
    return Math.sqrt(square);
  }
}
