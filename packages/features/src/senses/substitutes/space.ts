// Describes a use by the verbs that could stand in its verb's place (after Başkaya, Sert, Cirik and Yuret 2013).
import { type Cues, sumOf } from "@verbclass/core";
import { Bank, WIDTH } from "./bank.ts";
import { isStructural, weightOf } from "./cues.ts";
import { Numbering } from "./numbering.ts";
import { type Predictor, UNIT } from "./predictor.ts";

/** The uses that choose a verb's substitutes among the candidates. */
const CHOOSING_USES = 200;
/**
 * The weights of a substitute's fit to the clause by its vector, of its exact odds with a word and with a structure, and
 * of its likeness to the verb itself. The last keeps out verbs that merely share the topic (Arefyev, Sheludko, Podolskiy
 * and Panchenko 2020).
 */
const WEIGHT = { fit: 4.8, word: 0.28, structure: 0.4, likeness: 9 };
/** A cue with so many uses counts half, since the vector of a rare one is less sure. */
const HALF_TRUSTED = 5;
/** A cue that the verb has more often than other verbs do counts more: by this power of the ratio, up to a limit. */
const EMPHASIS = { power: 0.2, mostRatio: 30 };
/** The score of a place for which there is no substitute. */
const NEVER = -1e4;

/** How the uses of one verb are described. */
export interface Viewpoint {
  /** The substitutes, as places in the predictor, and the score that each has in any clause. */
  verbs: Int32Array;
  offsets: Float32Array;
  /** The cues that are typical of the verb. The first of the factors is that of all other cues, and then come theirs. */
  typical: Int32Array;
  factors: Float32Array;
}

/** A predictor that is ready for arithmetic. */
export class SubstituteSpace {
  readonly bank = new Bank();
  private readonly verbPlaces: Map<string, number>;
  private readonly cuePlaces: Numbering;
  private readonly firstVerb: number;
  private readonly context: number;
  /** The addresses of the predictor's bytes. */
  private readonly cueVectors: number;
  private readonly odds: number;
  private readonly halfTrustedShare: number;

  constructor(readonly predictor: Predictor) {
    const { bank } = this;
    this.verbPlaces = new Map(predictor.verbs.map((verb, place) => [verb, place]));
    this.cuePlaces = new Numbering(new Int32Array(predictor.cues));
    this.cueVectors = bank.loadBytes(predictor.cueVectors);
    this.odds = bank.loadBytes(predictor.odds);
    this.firstVerb = bank.load(predictor.verbVectors);
    this.context = bank.allocate();
    this.halfTrustedShare = HALF_TRUSTED / sumOf(predictor.frequencies.subarray(0, predictor.candidates));
  }

  /** A verb's rank by frequency, from 1. */
  rankOf(verb: string): number {
    return (this.verbPlaces.get(verb) ?? this.verbPlaces.size) + 1;
  }

  viewpointOf(verb: string, uses: readonly Cues[]): Viewpoint {
    const own = this.verbPlaces.get(verb);
    const emphasis = this.emphasis(uses, own === undefined ? uses.length : this.predictor.frequencies[own]);
    return { ...emphasis, ...this.bank.borrow(() => this.substitutes(own, uses, emphasis)) };
  }

  /** Makes the function that writes the square roots of the substitutes' probabilities in a use, a vector of length 1. */
  describer(viewpoint: Viewpoint): (cues: Cues, target: number) => void {
    const { bank, context, firstVerb } = this;
    const { addPickedDots, rootsOfChances } = bank.kernel;
    const typical = new Numbering(viewpoint.typical);
    // A server makes describers without end, so each holds its substitutes in the bank only for one call.
    return (cues, target) =>
      bank.borrow(() => {
        const picks = bank.load(viewpoint.verbs);
        bank.values.set(viewpoint.offsets, target * WIDTH);
        this.weigh(cues, typical, viewpoint.factors, target, picks);
        addPickedDots(target, context, firstVerb, picks);
        rootsOfChances(target, 1);
      });
  }

  /** Sums the vectors of a use's cues in `context`. With a target, it also adds the exact odds of the picked verbs to that. */
  private weigh(cues: Cues, typical: Numbering, factors: Float32Array, target = -1, picks = -1): void {
    const { context, cuePlaces, halfTrustedShare } = this;
    const { addBytes, addPickedBytes, clear } = this.bank.kernel;
    const { cueShares, candidates, odds } = this.predictor;
    clear(context);
    for (const cue of cues as readonly number[]) {
      const place = cuePlaces.find(cue);
      if (place < 0) continue;
      const weight = weightOf(cue) * factors[typical.find(cue) + 1];
      const trust = cueShares[place] / (cueShares[place] + halfTrustedShare);
      addBytes(context, this.cueVectors + place * WIDTH, weight * trust * WEIGHT.fit * UNIT.vector);
      if (target < 0 || place * candidates >= odds.length) continue;
      const exact = isStructural(cue) ? WEIGHT.structure : WEIGHT.word;
      addPickedBytes(target, this.odds + place * candidates, picks, weight * exact * UNIT.odds);
    }
  }

  /** The factors of a verb's cues. Their mean over its uses is 1. */
  private emphasis(uses: readonly Cues[], frequency: number): Pick<Viewpoint, "typical" | "factors"> {
    const met = new Numbering();
    const counts: number[] = [];
    for (const cues of uses as readonly number[][]) {
      for (const cue of cues) {
        const number = met.add(cue);
        counts[number] = (counts[number] ?? 0) + 1;
      }
    }
    const [typical, factors] = [[] as number[], [1]];
    let [plain, stressed] = [0, 0];
    for (const [number, cue] of met.cues().entries()) {
      const place = this.cuePlaces.find(cue);
      if (place < 0) continue;
      // One use in a sample proves nothing, so it is not counted.
      const seen = ((counts[number] - 1) * frequency) / uses.length;
      const ratio = (seen + 1) / (this.predictor.cueShares[place] * frequency + 1);
      const factor = ratio > 1 ? Math.min(ratio, EMPHASIS.mostRatio) ** EMPHASIS.power : 1;
      plain += counts[number] * weightOf(cue);
      stressed += counts[number] * weightOf(cue) * factor;
      if (ratio <= 1) continue;
      typical.push(cue);
      factors.push(factor);
    }
    const scale = stressed > 0 ? plain / stressed : 1;
    return { typical: new Int32Array(typical), factors: Float32Array.from(factors, (factor) => factor * scale) };
  }

  /**
   * The candidates with the highest sum of squared probabilities over a verb's uses. The square prefers one that fits a
   * few uses well to one that fits all a little, and so gives a rare sense its substitutes.
   */
  private substitutes(
    own: number | undefined,
    uses: readonly Cues[],
    emphasis: Pick<Viewpoint, "typical" | "factors">,
  ) {
    const { bank, context, firstVerb } = this;
    const { dots, rootsOfChances } = bank.kernel;
    const { candidates } = this.predictor;
    const vectors = Math.max(1, Math.ceil(candidates / WIDTH));
    const offsets = new Float32Array(vectors * WIDTH).map((_, verb) => {
      if (verb >= candidates || verb === own) return NEVER;
      return own === undefined ? 0 : WEIGHT.likeness * bank.dot(firstVerb + own, firstVerb + verb);
    });
    const [firstOffset, scores] = [bank.load(offsets), bank.allocate(vectors)];
    const roots = bank.values.subarray(scores * WIDTH, (scores + vectors) * WIDTH);
    const [typical, sums] = [new Numbering(emphasis.typical), new Float64Array(offsets.length)];
    for (let use = 0; use < uses.length; use += Math.max(1, uses.length / CHOOSING_USES)) {
      this.weigh(uses[Math.floor(use)], typical, emphasis.factors);
      dots(scores, context, firstVerb, candidates);
      for (let at = 0; at < vectors; at++) bank.add(scores + at, firstOffset + at, 1);
      rootsOfChances(scores, vectors);
      for (let verb = 0; verb < candidates; verb++) sums[verb] += roots[verb] * roots[verb] * roots[verb] * roots[verb];
    }
    const best = [...offsets.keys()].filter((verb) => offsets[verb] > NEVER).sort((a, b) => sums[b] - sums[a]);
    return {
      verbs: Int32Array.from({ length: WIDTH }, (_, at) => best[at] ?? 0),
      offsets: Float32Array.from({ length: WIDTH }, (_, at) => (at < best.length ? offsets[best[at]] : NEVER)),
    };
  }

  /** The names of a verb's substitutes. A corpus with few verbs gives fewer than a vector has places. */
  namesIn({ verbs, offsets }: Viewpoint): string[] {
    return [...verbs].filter((_, at) => offsets[at] > NEVER).map((verb) => this.predictor.verbs[verb]);
  }
}
