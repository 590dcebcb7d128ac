// The built-in sense inducer. Two uses have the same sense if the same other verbs could stand in them.
import { type Cues, defineInducer, leading, type SenseMethod, type SenseTask, seededRandom } from "@verbclass/core";
import { type Bank, WIDTH } from "./bank.ts";
import { CUE_OBSERVERS, CUE_TABLES, clauseCues, isValency } from "./cues.ts";
import { bestMatch, type Group, groupsOf, type Points, senseGroups } from "./grouping.ts";
import { learnPredictor, type Predictor } from "./predictor.ts";
import { regress } from "./regression.ts";
import { SubstituteSpace, type Viewpoint } from "./space.ts";

/** The weight of the logarithm of a sense's share. With it, a use that says little goes to a common sense. */
const PRIOR = 0.15;
/** A sense that is then left with a smaller share is given up. */
const LEAST_SHARE = 0.004;
const NEAREST = 5;
/** Verbs past this rank by frequency need vary no more than one of this rank to be divided. */
const LAST_RANK = 1000;
/** In a verb with so many uses, half of the variation is put down to the noise of small counts. */
const NOISY_USES = 36;

/** A use has the sense whose vector in `weights`, with its offset, scores highest on the use's direction. */
interface Model {
  viewpoint: Viewpoint;
  /** The mean profile of the verb's uses. */
  mean: Float32Array;
  weights: Float32Array;
  offsets: number[];
}

/** One verb's uses in the space of its substitutes. */
interface Placed extends Points {
  space: SubstituteSpace;
  viewpoint: Viewpoint;
  mean: number;
}

const spaces = new WeakMap<Predictor, SubstituteSpace>();

function spaceOf(predictor: Predictor): SubstituteSpace {
  if (!spaces.has(predictor)) spaces.set(predictor, new SubstituteSpace(predictor));
  return spaces.get(predictor)!;
}

/** Turns a use's profile into the direction in which it deviates from the mean of its verb. */
function direct(bank: Bank, profile: number, mean: number): void {
  bank.add(profile, mean, -1);
  bank.normalise(profile);
}

function valenciesOf(bank: Bank, uses: readonly Cues[]): number {
  const first = bank.allocate(uses.length);
  for (const [use, cues] of (uses as readonly number[][]).entries()) {
    for (const cue of cues) if (isValency(cue)) bank.values[(first + use) * WIDTH + ((cue >>> 3) % WIDTH)] = 1;
  }
  return first;
}

function place({ verb, uses }: SenseTask<Predictor>, space: SubstituteSpace): Placed {
  const { bank } = space;
  const viewpoint = space.viewpointOf(verb, uses);
  const describe = space.describer(viewpoint);
  const [mean, profiles, directions] = [bank.allocate(), bank.allocate(uses.length), bank.allocate(uses.length)];
  for (const [use, cues] of uses.entries()) {
    describe(cues, profiles + use);
    bank.add(mean, profiles + use, 1 / uses.length);
  }
  for (const use of uses.keys()) {
    bank.add(directions + use, profiles + use, 1);
    direct(bank, directions + use, mean);
  }
  return { space, viewpoint, mean, count: uses.length, profiles, directions, valencies: valenciesOf(bank, uses) };
}

/**
 * How much a verb's substitutes vary from use to use. Those of any verb vary with its frame, and rarer verbs have fewer
 * meanings (Zipf 1945), so it is divided by the fourth root of the verb's rank.
 */
function variationOf(verb: string, { space, mean, count }: Placed): number {
  const spread = (1 - Math.sqrt(space.bank.dot(mean, mean))) / (1 + Math.sqrt(NOISY_USES / count));
  return spread / Math.min(space.rankOf(verb), LAST_RANK) ** 0.25;
}

/** The substitutes that are likely in a sense, and likelier than in the verb as a whole. */
function nearestVerbs({ space, viewpoint, mean }: Placed, { size, profile }: Group): string[] {
  if (size === 0) return [];
  const [own, usual] = [space.bank.save(profile), space.bank.save(mean)];
  const scores = space.namesIn(viewpoint).map((verb, at) => [verb, own[at] / size - usual[at] / 2] as const);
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
    const { viewpoint, mean } = placed;
    return {
      model: { viewpoint, mean: bank.save(mean), weights: bank.save(weights, offsets.length), offsets },
      nearest: assign(placed, weights, offsets).map((group) => nearestVerbs(placed, group)),
    };
  });
}

export const substitutesInducer = defineInducer({
  name: "substitutes",
  summary: "Groups a verb's uses by the other verbs that could stand in them",
  observers: CUE_OBSERVERS,
  tables: CUE_TABLES,
  options: {
    overlap: {
      type: "number",
      default: 0.96,
      min: 0,
      max: 1,
      summary: "The cosine of substitutes from which two senses are one; higher gives more senses",
    },
    variation: {
      type: "number",
      default: 0.0185,
      min: 0,
      max: 1,
      summary: "How much its substitutes must vary for a verb to be divided; lower divides more verbs",
    },
  },
  create: ({ overlap, variation }, { seed }): SenseMethod<Model, Predictor> => ({
    cues: clauseCues,
    learn: (counts) => learnPredictor(counts, seededRandom(seed)),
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
        const describe = placed.space.describer(placed.viewpoint);
        for (const [use, { cues }] of labelled.entries()) {
          describe(cues, directions + use);
          direct(bank, directions + use, placed.mean);
        }
        const senses = labelled.map(({ sense }) => sense);
        return regress(bank, directions, senses);
      }),
    assigner({ viewpoint, mean, weights, offsets }, predictor) {
      if (offsets.length === 1) return () => 0;
      const space = spaceOf(predictor);
      const { bank } = space;
      const describe = space.describer(viewpoint);
      // A server makes assigners without end, so each holds its vectors in the bank only for one call.
      return (cues) =>
        bank.borrow(() => {
          const direction = bank.allocate();
          describe(cues, direction);
          direct(bank, direction, bank.load(mean));
          return bestMatch(bank, direction, bank.load(weights), offsets);
        });
    },
  }),
});
