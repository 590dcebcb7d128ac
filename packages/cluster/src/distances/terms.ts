/** A distance that sums one term over the features. No term is negative, and that of two zeros is zero. */
export interface Terms {
  term(x: number, y: number): number;
  /** The cost is the sum to this power. */
  power: number;
  /**
   * Present if a SIMD kernel can do the sum. The term must then split as term(x, y) = own(x) + term(0, y) + the
   * kernel's term.
   */
  fast?: { kernel: "product" | "absolute" | "skew" | "entropy"; own(x: number): number; parameter?: number };
}

/** x·ln(x / y), which is 0 for x = 0. */
export function relativeEntropy(x: number, y: number): number {
  return x > 0 ? x * Math.log(x / y) : 0;
}

export function squareTerms(scale: number): Terms {
  return {
    term: (x, y) => scale * (x - y) * (x - y),
    power: 1,
    fast: { kernel: "product", own: (x) => scale * x * x, parameter: -2 * scale },
  };
}

export function minkowskiTerms(q: number): Terms {
  if (q === 2) return squareTerms(1);
  if (q === 1) return { term: (x, y) => Math.abs(x - y), power: 2, fast: { kernel: "absolute", own: () => 0 } };
  return { term: (x, y) => Math.abs(x - y) ** q, power: 2 / q };
}

/**
 * The terms of the skew divergence (Lee 2001). Adding w·(y − x) keeps each term from being negative, and does not
 * change the sum over two distributions.
 */
export function skewTerms(weight: number): Terms {
  return {
    term: (x, y) => relativeEntropy(x, weight * y + (1 - weight) * x) + weight * (y - x),
    power: 1,
    fast: { kernel: "skew", own: (x) => -weight * x, parameter: weight },
  };
}

export function radiusTerms(): Terms {
  return {
    term: (x, y) => relativeEntropy(x, (x + y) / 2) + relativeEntropy(y, (x + y) / 2),
    power: 1,
    fast: { kernel: "entropy", own: (x) => relativeEntropy(x, 0.5) },
  };
}

export function sumOfTerms({ term }: Terms, x: Float64Array, y: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < x.length; at++) if (x[at] !== y[at]) sum += term(x[at], y[at]);
  return Math.max(sum, 0);
}
