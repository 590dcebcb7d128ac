import { seededRandom } from "@verbclass/core";
import type { Neighbours, Point } from "../contents.ts";
import { repulsion } from "./repulsion.ts";

/** With fewer verbs a map shows nothing that the list does not. */
const FEWEST_VERBS = 8;
const STEPS = 400;
/** In the first steps neighbours attract each other more strongly, so that groups form before they spread out. */
const EARLY = { steps: 100, attraction: 8 };

/** Two points that attract each other. All links are equally strong, which keeps more neighbours than weights do. */
type Link = readonly [from: number, to: number];

/** Places points by t-SNE (van der Maaten and Hinton 2008). The result holds x and y in turn. */
function embed(size: number, links: readonly Link[], seed: number): Float64Array {
  const random = seededRandom(seed);
  const points = Float64Array.from({ length: 2 * size }, () => 1e-2 * random());
  const speeds = new Float64Array(points.length);
  const gains = new Float64Array(points.length).fill(1);
  for (let step = 0; step < STEPS; step++) {
    const [attraction, momentum] = step < EARLY.steps ? [EARLY.attraction, 0.5] : [1, 0.8];
    const forces = repulsion(points);
    for (const link of links) {
      const from = 2 * link[0];
      const to = 2 * link[1];
      const across = points[to] - points[from];
      const down = points[to + 1] - points[from + 1];
      const pull = attraction / (2 * links.length) / (1 + across * across + down * down);
      forces[from] += pull * across;
      forces[from + 1] += pull * down;
      forces[to] -= pull * across;
      forces[to + 1] -= pull * down;
    }
    for (let at = 0; at < points.length; at++) {
      // A coordinate that keeps moving the same way takes larger steps.
      gains[at] = forces[at] * speeds[at] > 0 ? gains[at] + 0.2 : Math.max(0.01, gains[at] * 0.8);
      speeds[at] = momentum * speeds[at] + (size / attraction) * gains[at] * forces[at];
      points[at] += speeds[at];
    }
  }
  return points;
}

/** Makes the function that gives a point's coordinate on one axis, stretched from 0 to 1. */
function stretched(points: Float64Array, axis: number): (point: number) => number {
  const values = points.filter((_, at) => at % 2 === axis).sort();
  const [least, most] = [values[0], values.at(-1)!];
  return (point) => Number(((points[2 * point + axis] - least) / (most - least || 1)).toFixed(4));
}

/** Places in the unit square, such that a verb lies beside its nearest verbs. A verb without neighbours has none. */
export function projectVerbs(nearest: readonly Neighbours[], seed: number): (Point | undefined)[] {
  const verbs = [...nearest.keys()].filter((verb) => nearest[verb].length > 0);
  if (verbs.length < FEWEST_VERBS) return [];
  const numbers = new Map(verbs.map((verb, number) => [verb, number]));
  // Among few verbs, the last of the nearest are not near at all.
  const links = verbs.flatMap((verb, from) =>
    nearest[verb].slice(0, verbs.length >> 2).map(([other]): Link => [from, numbers.get(other)!]),
  );
  const points = embed(verbs.length, links, seed);
  const [x, y] = [stretched(points, 0), stretched(points, 1)];
  return nearest.map((_, verb) => (numbers.has(verb) ? [x(numbers.get(verb)!), y(numbers.get(verb)!)] : undefined));
}
