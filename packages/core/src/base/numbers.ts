export function sumOf(values: Iterable<number>, term = (value: number) => value): number {
  let sum = 0;
  for (const value of values) sum += term(value);
  return sum;
}

/** To three decimals, as records give shares and confidences. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
