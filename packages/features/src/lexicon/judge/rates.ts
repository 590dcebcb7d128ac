/** The one-sided 95% point of the normal distribution. */
const Z = 1.645;

/** The lower end of the score interval for a proportion (Wilson 1927). */
export function lowerBound(hits: number, trials: number): number {
  const seen = Math.max(0, Math.min(hits, trials));
  const spread = Z * Math.sqrt((seen * (trials - seen)) / (trials || 1) + (Z * Z) / 4);
  return Math.max(0, (seen + (Z * Z) / 2 - spread) / (trials + Z * Z));
}

/** Rates below this are not told apart. */
export const LEAST_RATE = 0.002;

export const logOdds = (rate: number): number => Math.log((rate + LEAST_RATE) / (1 + LEAST_RATE - rate));

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));
