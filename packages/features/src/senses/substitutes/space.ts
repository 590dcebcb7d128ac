// Describes a use by the verbs that could stand in its verb's place (after Başkaya, Sert, Cirik and Yuret 2013).
import type { Cues } from "@verbclass/core";
import { Bank, WIDTH } from "./bank.ts";
import type { Predictor } from "./predictor.ts";

/** Only this many of the commonest verbs can be substitutes, since the others' vectors are learned from few uses. */
const CANDIDATES = 1500;
/** The uses that choose a verb's substitutes among the candidates. */
const CHOOSING_USES = 120;
/**
 * The weights of a substitute's fit to the clause, and of its likeness to the verb itself. The second keeps out verbs
 * that merely share the topic (Arefyev, Sheludko, Podolskiy and Panchenko 2020).
 */
const WEIGHT = { fit: 0.8, likeness: 5 };

/** The verbs that stand in for one verb, as places in the predictor, and the score that each has in any clause. */
export interface Substitutes {
  verbs: number[];
  offsets: number[];
}

/** A predictor that is ready for arithmetic. */
export class SubstituteSpace {
  readonly bank = new Bank();
  private readonly places: Map<string, number>;
  private readonly firstCue: number;
  private readonly firstVerb: number;
  /** The verbs' vectors less their mean, at length 1. */
  private readonly firstDirection: number;
  private readonly context: number;

  constructor(readonly predictor: Predictor) {
    const { bank } = this;
    this.places = new Map(predictor.verbs.map((verb, place) => [verb, place]));
    this.firstCue = bank.load(predictor.cueVectors);
    this.firstVerb = bank.load(predictor.verbVectors);
    this.firstDirection = bank.load(predictor.verbVectors);
    this.context = bank.load(predictor.meanVerb);
    for (const place of predictor.verbs.keys()) {
      bank.add(this.firstDirection + place, this.context, -1);
      bank.normalise(this.firstDirection + place);
    }
  }

  /** A verb's rank by frequency, from 1. */
  rankOf(verb: string): number {
    return (this.places.get(verb) ?? this.places.size) + 1;
  }

  /** The candidates that are likeliest over a verb's uses. There are as many as a vector has places, or fewer. */
  substitutesOf(verb: string, uses: readonly Cues[]): Substitutes {
    const { bank, predictor, firstDirection } = this;
    const own = this.places.get(verb);
    const verbs = [...predictor.verbs.keys()].slice(0, CANDIDATES).filter((place) => place !== own);
    const likeness = (place: number) =>
      own === undefined ? 0 : bank.dot(firstDirection + own, firstDirection + place);
    const candidates = {
      verbs,
      offsets: verbs.map((place) => predictor.biases[place] + WEIGHT.likeness * likeness(place)),
    };
    const [chances, sums] = [new Float64Array(verbs.length), new Float64Array(verbs.length)];
    for (let use = 0; use < uses.length; use += Math.max(1, uses.length / CHOOSING_USES)) {
      this.score(uses[Math.floor(use)], candidates, chances);
      let total = 0;
      for (let at = 0; at < verbs.length; at++) {
        chances[at] = Math.exp(chances[at]);
        total += chances[at];
      }
      for (let at = 0; at < verbs.length; at++) sums[at] += chances[at] / total;
    }
    const best = [...verbs.keys()].sort((a, b) => sums[b] - sums[a]).slice(0, WIDTH);
    return { verbs: best.map((at) => verbs[at]), offsets: best.map((at) => candidates.offsets[at]) };
  }

  /** Writes the square roots of the substitutes' probabilities in one use. They form a vector of length 1. */
  describe(cues: Cues, substitutes: Substitutes, target: number): void {
    const { bank } = this;
    const { length } = substitutes.verbs;
    bank.clear(target);
    const scores = bank.values.subarray(target * WIDTH, target * WIDTH + length);
    this.score(cues, substitutes, scores);
    for (let at = 0; at < length; at++) scores[at] = Math.exp(scores[at] / 2);
    bank.normalise(target);
  }

  /** Writes the logarithms of the substitutes' chances, such that the highest is 0. */
  private score(cues: Cues, { verbs, offsets }: Substitutes, scores: Float32Array | Float64Array): void {
    const { bank, context, firstCue, firstVerb } = this;
    bank.clear(context);
    for (const cue of cues) {
      const place = this.predictor.cues.get(cue);
      if (place !== undefined) bank.add(context, firstCue + place, WEIGHT.fit);
    }
    let highest = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < verbs.length; at++) {
      scores[at] = bank.dot(context, firstVerb + verbs[at]) + offsets[at];
      if (scores[at] > highest) highest = scores[at];
    }
    for (let at = 0; at < verbs.length; at++) scores[at] -= highest;
  }
}
