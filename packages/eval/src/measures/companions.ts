import { MultiMap } from "mnemonist";
import type { Memberships } from "./alignment.ts";

/**
 * A verb's companions are the verbs that share any class with it, itself included. This makes the function that sums
 * their weights for each verb. Verbs with the same classes are handled as one group, so no pair of verbs is ever
 * listed, which keeps the bootstrap fast. The next call overwrites the returned array.
 */
export function companionCounter(memberships: Memberships): (weights: Float64Array) => Float64Array {
  const groups = new Map<number | string, number>();
  const groupsIn = new MultiMap<number, number>();
  const classesOf: (readonly number[])[] = [];
  const groupOf = memberships.map((classes, verb) => {
    const key = classes.length > 1 ? classes.toSorted().join() : (classes[0] ?? -1 - verb);
    const known = groups.get(key);
    if (known !== undefined) return known;
    const group = classesOf.push(classes) - 1;
    groups.set(key, group);
    for (const name of classes) groupsIn.set(name, group);
    return group;
  });
  const overlapping = classesOf.map((classes, group) =>
    classes.length === 1
      ? (groupsIn.get(classes[0]) ?? [])
      : [...new Set([group, ...classes.flatMap((name) => groupsIn.get(name) ?? [])])],
  );
  const ends = Int32Array.from(overlapping, ({ length }) => length);
  for (let group = 1; group < ends.length; group++) ends[group] += ends[group - 1];
  const others = new Int32Array(ends.at(-1) ?? 0);
  for (const [group, list] of overlapping.entries()) others.set(list, ends[group] - list.length);
  const sizes = new Float64Array(groups.size);
  const reach = new Float64Array(groups.size);
  const companions = new Float64Array(groupOf.length);
  return (weights) => {
    sizes.fill(0);
    for (let verb = 0; verb < groupOf.length; verb++) sizes[groupOf[verb]] += weights[verb];
    for (let group = 0, at = 0; group < reach.length; group++) {
      let sum = 0;
      for (const end = ends[group]; at < end; at++) sum += sizes[others[at]];
      reach[group] = sum;
    }
    for (let verb = 0; verb < groupOf.length; verb++) companions[verb] = reach[groupOf[verb]];
    return companions;
  };
}
