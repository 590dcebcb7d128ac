// Learns to guess a clause's verb from its cues. This is a multinomial logistic regression of low rank: cues and verbs
// have short vectors, and a verb fits a clause as well as its vector agrees with the sum of those of the cues.
import { type CorpusSample, type Random, shuffled } from "@verbclass/core";
import { Bank, WIDTH } from "./bank.ts";
import { isStructural } from "./cues.ts";

/** A cue that the sample has less often is ignored. */
const LEAST_USES = 5;
const PASSES = 2;
/** A small sample is passed over more often, until about this many steps are taken or `MOST_PASSES` are made. */
const LEAST_STEPS = 1_000_000;
const MOST_PASSES = 6;
/** The verbs that each step weighs against the right one. They are drawn by frequency, so no verb wins by its own. */
const RIVALS = 12;
/** The first step's size for cues, and the shares of it that verbs and their biases take. It falls evenly to zero. */
const RATE = { cues: 0.06, verbs: 0.5, biases: 0.3 };
/** How fast the steps of a cue shrink as its squared gradients add up, which steadies frequent cues. */
const DAMPING = 0.01;
/** Most rivals are plainly wrong. A step leaves those alone whose chance is below this, which halves its time. */
const LEAST_ERROR = 0.003;
/** Structure tells verbs apart more than it tells senses apart, so after fitting its cues are scaled by this. */
const STRUCTURE = 0.85;

export interface Predictor {
  /** Each cue's place in `cueVectors`. */
  cues: Map<string, number>;
  cueVectors: Float32Array;
  /** The commonest first. */
  verbs: readonly string[];
  verbVectors: Float32Array;
  biases: Float32Array;
  /** The mean vector of the verbs of all uses. */
  meanVerb: Float32Array;
}

/** The sample in numbers. The cues of use `u` are the `entries` from `starts[u]` up to `starts[u + 1]`. */
function numbered(sample: CorpusSample) {
  const seen = new Map<string, number>();
  const [counts, verbs, entries, starts]: number[][] = [[], [], [], [0]];
  for (const [verb, own] of sample.uses()) {
    for (const cue of own) {
      let number = seen.get(cue);
      if (number === undefined) {
        number = counts.push(0) - 1;
        seen.set(cue, number);
      }
      counts[number]++;
      entries.push(number);
    }
    verbs.push(verb);
    starts.push(entries.length);
  }
  const cues = new Map<string, number>();
  const places = new Int32Array(counts.length).fill(-1);
  for (const [cue, number] of seen) {
    if (counts[number] < LEAST_USES) continue;
    places[number] = cues.size;
    cues.set(cue, cues.size);
  }
  const kept = new Int32Array(entries).map((number) => places[number]);
  return { cues, verbs: new Int32Array(verbs), starts: new Int32Array(starts), entries: kept };
}

/** Fits the predictor by stochastic gradient descent on a sampled softmax (Bengio and Senécal 2008). */
export function learnPredictor(sample: CorpusSample, random: Random): Predictor {
  const { cues, verbs, starts, entries } = numbered(sample);
  const bank = new Bank();
  const { dot, add, clear } = bank;
  const firstVerb = bank.load(
    Float32Array.from({ length: sample.verbs.length * WIDTH }, () => 0.35 * (random() - 0.5)),
  );
  const [firstCue, context, gradient] = [bank.allocate(cues.size), bank.allocate(), bank.allocate()];
  const biases = new Float32Array(sample.verbs.length);
  const squares = new Float32Array(cues.size);
  const [rivals, chances] = [new Int32Array(RIVALS + 1), new Float64Array(RIVALS + 1)];
  // A run of this list is a random draw of verbs that lies together in memory.
  const drawn = new Int32Array(shuffled(verbs, random));

  function step(use: number, rate: number): void {
    clear(context);
    clear(gradient);
    for (let at = starts[use]; at < starts[use + 1]; at++)
      if (entries[at] >= 0) add(context, firstCue + entries[at], 1);
    const next = Math.floor(random() * drawn.length);
    let total = 0;
    for (let at = 0; at <= RIVALS; at++) {
      const verb = at === 0 ? verbs[use] : drawn[(next + at) % drawn.length];
      rivals[at] = verb;
      chances[at] = Math.exp(dot(firstVerb + verb, context) + biases[verb]);
      total += chances[at];
    }
    for (let at = 0; at <= RIVALS; at++) {
      const error = (at === 0 ? 1 : 0) - chances[at] / total;
      if (Math.abs(error) < LEAST_ERROR) continue;
      add(gradient, firstVerb + rivals[at], error);
      add(firstVerb + rivals[at], context, rate * RATE.verbs * error);
      biases[rivals[at]] += rate * RATE.biases * error;
    }
    const square = dot(gradient, gradient);
    for (let at = starts[use]; at < starts[use + 1]; at++) {
      const cue = entries[at];
      if (cue < 0) continue;
      squares[cue] += square;
      add(firstCue + cue, gradient, rate / Math.sqrt(Math.sqrt(1 + DAMPING * squares[cue])));
    }
  }

  const passes = Math.max(PASSES, Math.min(MOST_PASSES, Math.round(LEAST_STEPS / verbs.length)));
  let left = passes * verbs.length;
  for (let pass = 0; pass < passes; pass++) {
    for (const use of shuffled(verbs.keys(), random)) step(use, (RATE.cues * left--) / (passes * verbs.length));
  }
  for (const [cue, place] of cues) if (isStructural(cue)) bank.scale(firstCue + place, STRUCTURE);
  clear(context);
  for (const verb of verbs) add(context, firstVerb + verb, 1 / verbs.length);
  return {
    cues,
    cueVectors: bank.save(firstCue, cues.size),
    verbs: sample.verbs,
    verbVectors: bank.save(firstVerb, sample.verbs.length),
    biases,
    meanVerb: bank.save(context),
  };
}
