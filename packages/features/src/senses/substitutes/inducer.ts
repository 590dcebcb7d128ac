// The built-in sense inducer. Two uses have the same sense if the same other verbs could stand in them.
import { type Cues, defineInducer, leading, type SenseMethod, type SenseTask, seededRandom } from "@verbclass/core";
import { clauseCues } from "./cues.ts";
import { bestMatch, type Group, groupsOf, type Points, senseGroups } from "./grouping.ts";
import { learnPredictor, type Predictor } from "./predictor.ts";
import { regress } from "./regression.ts";
import { SubstituteSpace, type Substitutes } from "./space.ts";

/** The weight of the logarithm of a sense's share. With it, a use that says little goes to a common sense. */
const PRIOR = 0.15;
/** A sense that is then left with a smaller share is given up. */
const LEAST_SHARE = 0.01;
const NEAREST = 5;
/** Verbs past this rank by frequency need vary no more than one of this rank to be divided. */
const LAST_RANK = 500;

/** A use has the sense whose vector in `weights`, with its offset, scores highest on the use's direction. */
interface Model {
  substitutes: Substitutes;
  /** The mean profile of the verb's uses. */
  mean: Float32Array;
  weights: Float32Array;
  offsets: number[];
}

/** One verb's uses in the space of its substitutes. */
interface Placed extends Points {
  space: SubstituteSpace;
  substitutes: Substitutes;
  mean: number;
}

const spaces = new WeakMap<Predictor, SubstituteSpace>();

function spaceOf(predictor: Predictor): SubstituteSpace {
  if (!spaces.has(predictor)) spaces.set(predictor, new SubstituteSpace(predictor));
  return spaces.get(predictor)!;
}

/** Writes the direction in which a use's substitutes deviate from those of its verb. */
function direct({ space, substitutes, mean }: Omit<Placed, keyof Points>, cues: Cues, target: number): void {
  space.describe(cues, substitutes, target);
  space.bank.add(target, mean, -1);
  space.bank.normalise(target);
}

function place({ verb, uses }: SenseTask<Predictor>, space: SubstituteSpace): Placed {
  const { bank } = space;
  const substitutes = space.substitutesOf(verb, uses);
  const [mean, profiles, directions] = [bank.allocate(), bank.allocate(uses.length), bank.allocate(uses.length)];
  for (const [use, cues] of uses.entries()) {
    space.describe(cues, substitutes, profiles + use);
    bank.add(mean, profiles + use, 1 / uses.length);
  }
  for (const use of uses.keys()) {
    bank.add(directions + use, profiles + use, 1);
    bank.add(directions + use, mean, -1);
    bank.normalise(directions + use);
  }
  return { space, substitutes, mean, count: uses.length, profiles, directions };
}

/**
 * How much a verb's substitutes vary from use to use. Those of any verb vary with its frame, and rarer verbs have fewer
 * meanings (Zipf 1945), so it is divided by the fourth root of the verb's rank.
 */
function variationOf(verb: string, { space, mean }: Placed): number {
  return (1 - Math.sqrt(space.bank.dot(mean, mean))) / Math.min(space.rankOf(verb), LAST_RANK) ** 0.25;
}

/** The substitutes that are likely in a sense, and likelier than in the verb as a whole. */
function nearestVerbs({ space: { bank, predictor }, substitutes, mean }: Placed, { size, profile }: Group): string[] {
  if (size === 0) return [];
  const [own, usual] = [bank.save(profile), bank.save(mean)];
  const scores = substitutes.verbs.map((verb, at) => [predictor.verbs[verb], own[at] / size - usual[at] / 2] as const);
  return leading(scores, NEAREST);
}

/** The uses that the vectors and offsets give to each sense. */
function assign(placed: Placed, weights: number, offsets: readonly number[]): Group[] {
  const { space, count, directions } = placed;
  const senses = new Int32Array(count).map((_, use) => bestMatch(space.bank, directions + use, weights, offsets));
  return groupsOf(space.bank, placed, senses, offsets.length);
}

/** Places a verb's uses, has `divide` find the vectors and offsets of its senses, and names each sense's nearest verbs. */
function division(task: SenseTask<Predictor>, divide: (placed: Placed) => { weights: number; offsets: number[] }) {
  const space = spaceOf(task.knowledge);
  const { bank } = space;
  return bank.borrow(() => {
    const placed = place(task, space);
    const { weights, offsets } = divide(placed);
    const { substitutes, mean } = placed;
    return {
      model: { substitutes, mean: bank.save(mean), weights: bank.save(weights, offsets.length), offsets },
      nearest: assign(placed, weights, offsets).map((group) => nearestVerbs(placed, group)),
    };
  });
}

export const substitutesInducer = defineInducer({
  name: "substitutes",
  summary: "Groups a verb's uses by the other verbs that could stand in them",
  observers: ["window", "adverbs"],
  options: {
    overlap: {
      type: "number",
      default: 0.92,
      min: 0,
      max: 1,
      summary: "The cosine of substitutes from which two senses are one; higher gives more senses",
    },
    variation: {
      type: "number",
      default: 0.034,
      min: 0,
      max: 1,
      summary: "How much its substitutes must vary for a verb to be divided; lower divides more verbs",
    },
  },
  create: ({ overlap, variation }, { seed }): SenseMethod<Model, Predictor> => ({
    cues: clauseCues,
    learn: (sample) => learnPredictor(sample, seededRandom(seed)),
    induce: (task) =>
      division(task, (placed) => {
        const { bank } = placed.space;
        if (variationOf(task.verb, placed) < variation) return { weights: bank.allocate(), offsets: [0] };
        const groups = senseGroups(bank, placed, overlap, seededRandom(seed));
        const weights = bank.allocate(groups.length);
        for (const [sense, { direction }] of groups.entries()) {
          bank.add(weights + sense, direction, 1);
          bank.normalise(weights + sense);
        }
        const offsets = groups.map(({ size }) => PRIOR * Math.log(size / placed.count));
        const kept = assign(placed, weights, offsets).map(({ size }) => size >= LEAST_SHARE * placed.count);
        return { weights, offsets: offsets.map((offset, sense) => (kept[sense] ? offset : Number.NEGATIVE_INFINITY)) };
      }),
    spread: (task, labelled) =>
      division(task, (placed) => {
        const { bank } = placed.space;
        const directions = bank.allocate(labelled.length);
        for (const [use, { cues }] of labelled.entries()) direct(placed, cues, directions + use);
        const senses = labelled.map(({ sense }) => sense);
        return regress(bank, directions, senses);
      }),
    assigner({ substitutes, mean, weights, offsets }, predictor) {
      if (offsets.length === 1) return () => 0;
      const space = spaceOf(predictor);
      const { bank } = space;
      // A server makes assigners without end, so each holds its vectors in the bank only for one call.
      return (cues) =>
        bank.borrow(() => {
          const direction = bank.allocate();
          direct({ space, substitutes, mean: bank.load(mean) }, cues, direction);
          return bestMatch(bank, direction, bank.load(weights), offsets);
        });
    },
  }),
});
