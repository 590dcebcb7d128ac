/** The rank of each value, from 1. Equal values share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const ranks = values.map(() => 0);
  for (let first = 0, end = 1; first < order.length; first = end++) {
    while (end < order.length && values[order[end]] === values[order[first]]) end++;
    for (let at = first; at < end; at++) ranks[order[at]] = (first + end + 1) / 2;
  }
  return ranks;
}

/** Spearman's rank correlation of two lists. It is undefined where all values of one list are equal. */
export function spearman(first: readonly number[], second: readonly number[]): number | undefined {
  const middle = (first.length + 1) / 2;
  const [xs, ys] = [first, second].map((values) => ranksOf(values).map((rank) => rank - middle));
  const product = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const scale = Math.sqrt(product(xs, xs) * product(ys, ys));
  return scale > 0 ? product(xs, ys) / scale : undefined;
}
