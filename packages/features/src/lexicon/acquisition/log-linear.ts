/** A choice among alternatives, each described by the same cues. */
export interface Lesson {
  readonly alternatives: readonly (readonly number[])[];
  readonly right: number;
  readonly weight: number;
}

const MOST_STEPS = 25;
const SETTLED = 1e-2;
/** Leaving such alternatives out of the curvature changes the steps, not where they lead. */
const NEGLIGIBLE = 1e-3;

/** The chance of each alternative under a conditional logit model. */
export function chancesOf(alternatives: Lesson["alternatives"], weights: readonly number[]): number[] {
  const scores = alternatives.map((cues) => cues.reduce((sum, value, cue) => sum + value * weights[cue], 0));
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
      const factor = row[pivot] / pivotRow[pivot];
      for (let column = 0; column < row.length; column++) row[column] -= factor * pivotRow[column];
      values[place] -= factor * values[pivot];
    }
  }
  return values.map((value, place) => value / matrix[place][place]);
}

/** Adds a lesson's share of the gradient, and of the lower triangle of the curvature, whose rows follow one another. */
function addLesson(
  { alternatives, right, weight }: Lesson,
  weights: readonly number[],
  gradient: number[],
  curvature: Float64Array,
) {
  const size = weights.length;
  const chances = chancesOf(alternatives, weights);
  const mean = weights.map((_, cue) =>
    chances.reduce((sum, chance, place) => sum + chance * alternatives[place][cue], 0),
  );
  for (let cue = 0; cue < size; cue++) gradient[cue] += weight * (alternatives[right][cue] - mean[cue]);
  for (let place = 0; place < alternatives.length; place++) {
    const cues = alternatives[place];
    for (let row = 0; row < size && chances[place] > NEGLIGIBLE; row++) {
      const scale = weight * chances[place] * (cues[row] - mean[row]);
      for (let column = 0; column <= row && scale !== 0; column++)
        curvature[row * size + column] += scale * (cues[column] - mean[column]);
    }
  }
}

/** The likeliest weights under a normal prior around `prior`, by Newton's method. Without lessons, the prior itself. */
export function fitWeights(lessons: readonly Lesson[], prior: readonly number[], precision: number): number[] {
  const size = prior.length;
  let weights = [...prior];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const gradient = weights.map((weight, cue) => precision * (prior[cue] - weight));
    const curvature = new Float64Array(size * size);
    for (const lesson of lessons) addLesson(lesson, weights, gradient, curvature);
    const matrix = prior.map((_, row) =>
      prior.map(
        (_, column) =>
          curvature[Math.max(row, column) * size + Math.min(row, column)] + (row === column ? precision : 0),
      ),
    );
    const step = solve(matrix, gradient);
    const longest = Math.max(...step.map(Math.abs));
    // Far from the optimum a full step overshoots.
    weights = weights.map((weight, cue) => weight + step[cue] / Math.max(1, longest));
    if (longest < SETTLED) break;
  }
  return weights;
}
