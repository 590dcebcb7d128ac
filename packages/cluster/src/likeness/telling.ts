import type { Profile } from "./profiles.ts";

/**
 * Each feature's mean over all rows. There is none for a profile whose features mean nothing to a reader. The dimensions
 * of an SVD do not, and are recognised by their negative values.
 */
export function usualValues({ matrix, share }: Profile): Float32Array | undefined {
  const { rows, columns, starts, indices, values } = matrix;
  const sums = new Float64Array(columns);
  for (let at = 0; at < starts[rows]; at++) {
    if (values[at] < 0) return undefined;
    sums[indices[at]] += values[at] / rows;
  }
  return share > 0 ? new Float32Array(sums) : undefined;
}

/** Names the `top` most telling features of some rows. */
export type Telling = (rows: readonly number[], top: number) => string[];

/**
 * Makes the function that ranks a profile's features for some rows. A feature ranks high when several of the rows have
 * more of it than the average row does.
 */
function ranking({ matrix, features }: Profile, usual: Float32Array): Telling {
  const { starts, indices, values } = matrix;
  const sums = new Float64Array(matrix.columns);
  const holders = new Int32Array(matrix.columns);
  const scores = new Float64Array(matrix.columns);
  return (rows, top) => {
    const columns: number[] = [];
    for (const row of rows) {
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        const column = indices[at];
        const excess = values[at] - usual[column];
        if (excess <= 0) continue;
        if (holders[column]++ === 0) columns.push(column);
        // The score sums the products of the excesses over all pairs of rows, so a feature that one row alone has
        // scores nothing.
        scores[column] += rows.length === 1 ? excess : excess * sums[column];
        sums[column] += excess;
      }
    }
    const best: number[] = [];
    for (const column of columns) {
      // A name that two rare verbs happen to share tells less than a word that most members have.
      scores[column] *= holders[column];
      if (scores[column] <= (best.length < top ? 0 : scores[best[top - 1]])) continue;
      best.push(column);
      best.sort((a, b) => scores[b] - scores[a]).splice(top);
    }
    for (const column of columns) sums[column] = holders[column] = scores[column] = 0;
    return best.map((column) => features.at(column)!);
  };
}

/**
 * Makes the function that names the features which some rows share and others lack, the most telling first.
 * Values do not compare across views, so the views take turns, a heavier one more often. No word is named twice.
 */
export function tellingFeatures(profiles: readonly Profile[], usual = profiles.map(usualValues)): Telling {
  const views = profiles.flatMap((profile, at) =>
    usual[at] ? { rank: ranking(profile, usual[at]), share: profile.share } : [],
  );
  return (rows, top) => {
    const turns = views.flatMap(({ rank, share }) =>
      rank(rows, top).map((feature, place) => ({ feature, turn: (place + 0.5) / Math.sqrt(share) })),
    );
    const byWord = new Map<string, string>();
    for (const { feature } of turns.sort((a, b) => a.turn - b.turn)) {
      const word = feature.slice(feature.lastIndexOf(" ") + 1);
      if (!byWord.has(word)) byWord.set(word, feature);
    }
    return [...byWord.values()].slice(0, top);
  };
}
