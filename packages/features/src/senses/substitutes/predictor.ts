// Learns from counts to guess a clause's verb from its cues. Cues and verbs get short vectors, from a truncated singular
// value decomposition of their mutual information (Levy and Goldberg 2014), and a verb fits a clause as well as its
// vector agrees with those of the cues. The commonest cues also keep their exact odds for each verb, as in naive Bayes.
import { type Counts, defaultMinFrequency, type Random, ranked, sumOf } from "@verbclass/core";
import { Bank, WIDTH } from "./bank.ts";
import { type CueCounts, countCues } from "./cue-counts.ts";

/** Only this many of the commonest verbs can be substitutes, and only they shape the vectors. */
const CANDIDATES = 1500;
/** The number of cues whose exact odds are kept, and what is added to both counts in the odds. */
const EXACT = { cues: 4096, smoothing: 0.2 };
/** Only the commonest cues shape the vectors: at most so many, and fully those with so many uses. */
const SHAPING = { cues: 30_000, fullUses: 200 };
/** With fewer verbs to each dimension, the vectors would keep the noise of the counts. Those left over stay zero. */
const VERBS_PER_DIMENSION = 4;
const ITERATIONS = 4;
/** What a byte is multiplied by, in a cue's vector and in its odds. */
export const UNIT = { vector: 1 / 200, odds: 1 / 16 };

export interface Predictor {
  /** The commonest first, with their frequencies. */
  verbs: readonly string[];
  frequencies: Float64Array;
  /** How many of the first verbs can be substitutes. */
  candidates: number;
  /** At length 1. */
  verbVectors: Float32Array;
  /** The commonest first, with the share of the candidates' clauses that have them. */
  cues: Uint32Array;
  cueShares: Float32Array;
  cueVectors: Int8Array;
  /** For each of the first cues and each candidate: the logarithm of how much likelier the cue makes the verb. */
  odds: Int8Array;
}

const toByte = (value: number) => Math.max(-127, Math.min(127, Math.floor(value + 0.5)));

/** @param shares Each verb's frequency, over that of all candidates. */
function exactOdds({ totals, matrix }: CueCounts, shares: Float64Array, candidates: number): Int8Array {
  const { starts, indices, values } = matrix;
  const odds = new Int8Array(Math.min(EXACT.cues, matrix.rows) * candidates);
  for (let cue = 0; cue * candidates < odds.length; cue++) {
    for (let verb = 0, at = starts[cue]; verb < candidates; verb++) {
      const seen = at < starts[cue + 1] && indices[at] === verb ? values[at++] : 0;
      const ratio = (seen + EXACT.smoothing) / (totals[cue] * shares[verb] + EXACT.smoothing);
      odds[cue * candidates + verb] = toByte(Math.log(ratio) / UNIT.odds);
    }
  }
  return odds;
}

/**
 * Replaces the counts by mutual information, shifted up by log 2 and cut off at 0, and returns the weights of the cues
 * that shape the vectors. Each verb is scaled such that those cues give it length 1.
 */
function weighEntries({ totals, matrix }: CueCounts, shares: Float64Array, candidates: number): Float64Array {
  const { rows, starts, indices, values } = matrix;
  const weights = new Float64Array(Math.min(rows, SHAPING.cues));
  const verbSquares = new Float64Array(shares.length);
  for (let cue = 0; cue < rows; cue++) {
    let square = 0;
    for (let at = starts[cue]; at < starts[cue + 1]; at++) {
      const ratio = (2 * values[at]) / (totals[cue] * shares[indices[at]]);
      values[at] = ratio > 1 ? (Math.log(ratio) * values[at]) / (values[at] + 0.5) : 0;
      if (indices[at] < candidates) square += values[at] * values[at];
    }
    if (cue >= weights.length || square === 0) continue;
    weights[cue] = Math.min(1, totals[cue] / SHAPING.fullUses) / square;
    for (let at = starts[cue]; at < starts[cue + 1]; at++)
      verbSquares[indices[at]] += weights[cue] * values[at] * values[at];
  }
  const scales = verbSquares.map((square) => square && square ** -0.5);
  for (let at = 0; at < starts[rows]; at++) values[at] *= scales[indices[at]];
  return weights;
}

/**
 * Makes the columns orthonormal over the first rows, by Gram and Schmidt's method, and treats all further rows alike.
 * A column that depends on the earlier ones becomes zero.
 */
function orthonormalise(values: Float32Array, rows: number): void {
  const count = values.length / WIDTH;
  const done: Float64Array[] = [];
  const dot = (one: Float64Array, other: Float64Array) => {
    let sum = 0;
    for (let row = 0; row < rows; row++) sum += one[row] * other[row];
    return sum;
  };
  for (let at = 0; at < WIDTH; at++) {
    const column = new Float64Array(count).map((_, row) => values[row * WIDTH + at]);
    const before = dot(column, column);
    for (const earlier of done) {
      const overlap = dot(column, earlier);
      for (let row = 0; row < count; row++) column[row] -= overlap * earlier[row];
    }
    const after = dot(column, column);
    const factor = after > 1e-10 * before ? after ** -0.5 : 0;
    for (let row = 0; row < count; row++) {
      column[row] *= factor;
      values[row * WIDTH + at] = column[row];
    }
    done.push(column);
  }
}

/** Finds the vectors by subspace iteration (Halko, Martinsson and Tropp 2011). It overwrites the counts. */
function decompose(counts: CueCounts, shares: Float64Array, candidates: number, random: Random) {
  const weights = weighEntries(counts, shares, candidates);
  const { rows, starts, indices, values } = counts.matrix;
  const bank = new Bank();
  const { add, clear } = bank;
  const [cueVector, mean] = [bank.allocate(), bank.allocate()];
  const rank = Math.max(2, Math.floor(candidates / VERBS_PER_DIMENSION));
  let verbs = bank.load(new Float32Array(candidates * WIDTH).map((_, at) => (at % WIDTH < rank ? random() - 0.5 : 0)));

  function sumVerbsOf(cue: number): void {
    clear(cueVector);
    for (let at = starts[cue]; at < starts[cue + 1] && indices[at] < candidates; at++) {
      if (values[at] > 0) add(cueVector, verbs + indices[at], values[at]);
    }
  }

  for (let round = 1; round <= ITERATIONS; round++) {
    // The rarer verbs have no effect on the others, and join in the last round.
    const count = round < ITERATIONS ? candidates : shares.length;
    const next = bank.allocate(count);
    for (let cue = 0; cue < weights.length; cue++) {
      sumVerbsOf(cue);
      for (let at = starts[cue]; at < starts[cue + 1] && indices[at] < count; at++) {
        if (values[at] > 0) add(next + indices[at], cueVector, weights[cue] * values[at]);
      }
    }
    orthonormalise(bank.values.subarray(next * WIDTH, (next + count) * WIDTH), candidates);
    verbs = next;
  }
  // What all cues have in common tells no uses apart, and is taken out. Some of them suffice to find it.
  const step = Math.ceil(rows / 10_000);
  for (let cue = 0; cue < rows; cue += step) {
    sumVerbsOf(cue);
    bank.normalise(cueVector);
    add(mean, cueVector, step / rows);
  }
  const [cueVectors, own] = [new Int8Array(rows * WIDTH), bank.values.subarray(cueVector * WIDTH)];
  for (let cue = 0; cue < rows; cue++) {
    sumVerbsOf(cue);
    bank.normalise(cueVector);
    add(cueVector, mean, -1);
    bank.normalise(cueVector);
    for (let at = 0; at < WIDTH; at++) cueVectors[cue * WIDTH + at] = toByte(own[at] / UNIT.vector);
  }
  for (const verb of shares.keys()) bank.normalise(verbs + verb);
  return { verbVectors: bank.save(verbs, shares.length), cueVectors };
}

export function learnPredictor(counts: Counts, random: Random): Predictor {
  const least = defaultMinFrequency(counts.totals.clauses);
  const common = ranked([...counts.frequencies()].filter(([, frequency]) => frequency >= least));
  const verbs = common.map(([verb]) => verb);
  const frequencies = Float64Array.from(common, ([, frequency]) => frequency);
  const candidates = Math.min(CANDIDATES, verbs.length);
  const clauses = sumOf(frequencies.subarray(0, candidates));
  const shares = frequencies.map((frequency) => frequency / clauses);
  const counted = countCues(counts, verbs, candidates);
  return {
    verbs,
    frequencies,
    candidates,
    cues: new Uint32Array(counted.cues),
    cueShares: new Float32Array(counted.totals).map((total) => total / clauses),
    odds: exactOdds(counted, shares, candidates),
    ...decompose(counted, shares, candidates, random),
  };
}
