/** A choice among alternatives, each described by the same cues. */
export interface Lesson {
  readonly alternatives: readonly (readonly number[])[];
  readonly right: number;
  readonly weight: number;
}

const MOST_STEPS = 25;
const SETTLED = 1e-3;

/** The chance of each alternative under a conditional logit model. */
export function chancesOf(alternatives: Lesson["alternatives"], weights: readonly number[]): number[] {
  const scores = alternatives.map((cues) => cues.reduce((sum, value, cue) => sum + value * weights[cue]!, 0));
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/** Solves a positive definite system by Gauss-Jordan elimination, in place. */
function solve(matrix: number[][], values: number[]): number[] {
  for (const [pivot, pivotRow] of matrix.entries()) {
    for (const [place, row] of matrix.entries()) {
      if (place === pivot) continue;
      const factor = row[pivot]! / pivotRow[pivot]!;
      for (let column = 0; column < row.length; column++) row[column]! -= factor * pivotRow[column]!;
      values[place]! -= factor * values[pivot]!;
    }
  }
  return values.map((value, place) => value / matrix[place]![place]!);
}

/** The likeliest weights under a normal prior around `prior`, by Newton's method. Without lessons, the prior itself. */
export function fitWeights(lessons: readonly Lesson[], prior: readonly number[], precision: number): number[] {
  const size = prior.length;
  let weights = [...prior];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const gradient = weights.map((weight, cue) => precision * (prior[cue]! - weight));
    const curvature = prior.map((_, row) => prior.map((_, column) => (row === column ? precision : 0)));
    const mean = new Float64Array(size);
    for (const { alternatives, right, weight } of lessons) {
      const chances = chancesOf(alternatives, weights);
      mean.fill(0);
      for (const [place, cues] of alternatives.entries()) {
        for (let cue = 0; cue < size; cue++) mean[cue]! += chances[place]! * cues[cue]!;
      }
      for (let cue = 0; cue < size; cue++) gradient[cue]! += weight * (alternatives[right]![cue]! - mean[cue]!);
      for (const [place, cues] of alternatives.entries()) {
        for (let row = 0; row < size; row++) {
          const scale = weight * chances[place]! * (cues[row]! - mean[row]!);
          if (scale === 0) continue;
          for (let column = 0; column < size; column++)
            curvature[row]![column]! += scale * (cues[column]! - mean[column]!);
        }
      }
    }
    const step = solve(curvature, gradient);
    const longest = Math.max(...step.map(Math.abs));
    // Far from the optimum a full step overshoots.
    weights = weights.map((weight, cue) => weight + step[cue]! / Math.max(1, longest));
    if (longest < SETTLED) break;
  }
  return weights;
}
