import { type ClusterTask, type Context, sumOf } from "@verbclass/core";
import type { Space } from "../space.ts";
import { backgroundDiscount } from "./background.ts";
import { costsTo } from "./row-costs.ts";

/** The most frequent items stand for items in general. This many are compared with each item. */
const REFERENCES = 1000;

/** The share of the references that are an item's nearest neighbours. */
const NEAREST = 0.01;
/** How much of the likeness to those neighbours is taken off a fit. It was chosen on the development sets. */
const CROWDING_WEIGHT = 0.5;

/** How the fit of a class turns into odds. scripts/default-method/assign.js fits both numbers on development sets. */
const ODDS = { slope: 1.4, intercept: -0.5 };

/** For each of `rows`, how well it fits each class. A class is given as the rows of its members. */
export type ClassFitter = (classes: readonly (readonly number[])[], rows: readonly number[]) => Float64Array[];

/**
 * Makes the function that measures how well items fit classes, on a scale that means the same for any classes.
 *
 * A cost alone says little, because some items are near to everything. So the likeness of two items is by how much
 * their cost falls short of what their mean costs to the references predict, in standard deviations of that shortfall.
 * The fit is the mean likeness to the members. Where verbs crowd, a near one may well be of another class, so part of
 * the likeness that the item and the members have to their nearest neighbours is taken off.
 *
 * An item is never compared with itself, so for a member this is a leave-one-out test. A class with no other
 * member has the fit -Infinity.
 */
export function classFitter(
  space: Space,
  task: Pick<ClusterTask, "views" | "frequencies">,
  context: Context,
): ClassFitter {
  const { frequencies } = task;

  function discountedCostsTo(targets: readonly number[]) {
    const [measure, discount] = [costsTo(space, targets), backgroundDiscount(task, space, targets, context)];
    return <Result>(rows: readonly number[], visit: (costs: Float32Array, row: number) => Result) =>
      measure(rows, (costs, row) => {
        discount([row], () => costs);
        return visit(costs, row);
      });
  }

  const references = [...frequencies.keys()].sort((a, b) => frequencies[b] - frequencies[a]).slice(0, REFERENCES);
  const toReferences = discountedCostsTo(references);
  /** The mean of a term over the references other than the item itself. */
  function meanFor(row: number, term: (place: number) => number): number {
    let [sum, count] = [0, 0];
    for (let place = 0; place < references.length; place++) {
      if (references[place] === row) continue;
      sum += term(place);
      count++;
    }
    return sum / (count || 1);
  }
  const referenceMeans = toReferences(references, (costs, row) => meanFor(row, (place) => costs[place]));
  const grandMean = sumOf(referenceMeans) / references.length;

  const means = new Float64Array(space.size);
  const deviations = new Float64Array(space.size).fill(Number.NaN);
  const crowding = new Float64Array(space.size);
  function learnUsualCosts(rows: readonly number[]): void {
    const unknown = [...new Set(rows)].filter((row) => Number.isNaN(deviations[row]));
    toReferences(unknown, (costs, row) => {
      means[row] = meanFor(row, (place) => costs[place]);
      const shortfall = (place: number) => means[row] + referenceMeans[place] - grandMean - costs[place];
      deviations[row] = Math.sqrt(meanFor(row, (place) => shortfall(place) ** 2));
      const nearest = costs
        .map((_, place) => (references[place] === row ? 0 : shortfall(place)))
        .sort()
        .subarray(-Math.ceil(NEAREST * costs.length));
      crowding[row] = sumOf(nearest) / nearest.length / (deviations[row] || 1);
    });
  }
  const likeness = (a: number, b: number, cost: number) =>
    (means[a] + means[b] - grandMean - cost) / (Math.sqrt(deviations[a] * deviations[b]) || Number.POSITIVE_INFINITY);

  return (classes, rows) => {
    const members = classes.flat();
    learnUsualCosts([...members, ...rows]);
    return discountedCostsTo(members)(rows, (costs, row) => {
      let place = 0;
      return Float64Array.from(classes, (own) => {
        let [sum, crowd, size] = [0, 0, 0];
        for (const end = place + own.length; place < end; place++) {
          if (members[place] === row) continue;
          sum += likeness(row, members[place], costs[place]);
          crowd += (crowding[row] + crowding[members[place]]) / 2;
          size++;
        }
        return size > 0 ? (sum - CROWDING_WEIGHT * crowd) / size : Number.NEGATIVE_INFINITY;
      });
    });
  };
}

/**
 * The probability of each class, given an item's fits. What is left of 1 is the probability that it belongs to none:
 * the model is a multinomial logit in which "none" has the odds 1.
 */
export function classChances(fits: Float64Array, { slope, intercept } = ODDS): Float64Array {
  const logits = fits.map((fit) => slope * fit + intercept);
  // Subtracting the highest logit keeps the exponentials finite.
  const highest = logits.reduce((a, b) => Math.max(a, b), 0);
  const odds = logits.map((logit) => Math.exp(logit - highest));
  const total = Math.exp(-highest) + sumOf(odds);
  return odds.map((own) => own / total);
}

/** The classes that an item could be compared with, the likeliest first, each with its probability as the weight. */
export function rankedClasses(fits: Float64Array): { cluster: number; weight: number }[] {
  const chances = classChances(fits);
  return [...fits.keys()]
    .filter((cluster) => Number.isFinite(fits[cluster]))
    .sort((a, b) => fits[b] - fits[a])
    .map((cluster) => ({ cluster, weight: chances[cluster] }));
}
