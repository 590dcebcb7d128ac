import {
  americanSpelling,
  type Classification,
  compareText,
  nameSome,
  spellingAmong,
  VerbclassError,
} from "@verbclass/core";

/** For each verb the numbers of its classes, from 0. */
export type Memberships = readonly (readonly number[])[];

/** A clustering beside a gold standard, over the verbs that both have. */
export interface Alignment {
  /** The clusters of each verb. The list is empty for a verb left unassigned. */
  readonly found: Memberships;
  readonly gold: Memberships;
}

export interface AlignedVerbs extends Alignment {
  readonly verbs: readonly string[];
  /** The gold verbs that the clustering lacks. */
  readonly missing: readonly string[];
}

export function numbered(classes: readonly (readonly string[])[]): Memberships {
  const numbers = new Map<string, number>();
  const numberOf = (name: string) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  return classes.map((names) => [...new Set(names.map(numberOf))]);
}

const fold = (verb: string) => americanSpelling(verb.normalize().toLowerCase());

/**
 * Lines up a clustering with a gold standard, verb by verb. Letter case and British spelling are ignored, but where
 * the clustering has several spellings of a verb, the gold standard's own is taken.
 */
export function alignVerbs(found: Classification, gold: Classification): AlignedVerbs {
  const entries = new Map<string, { verb: string; classes: string[] }>();
  for (const [verb, classes] of gold) {
    if (classes.length === 0) continue;
    const earlier = entries.get(fold(verb));
    if (earlier) earlier.classes.push(...classes);
    else entries.set(fold(verb), { verb, classes: [...classes] });
  }
  const spelt = spellingAmong(found.keys());
  const clustersOf = (verb: string) => found.get(spelt(verb) ?? verb);
  const all = [...entries].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
  const shared = all.filter(({ verb }) => clustersOf(verb));
  const missing = all.flatMap(({ verb }) => (clustersOf(verb) ? [] : [verb]));
  if (shared.length === 0) {
    throw new VerbclassError(
      `no verb is in both the classes (${nameSome([...found.keys()].slice(0, 3)) || "none"}) ` +
        `and the gold standard (${nameSome(missing.slice(0, 3)) || "none"})`,
      "Check that both are in one language and have the verb in their first column",
    );
  }
  return {
    verbs: shared.map(({ verb }) => verb),
    missing,
    found: numbered(shared.map(({ verb }) => clustersOf(verb) ?? [])),
    gold: numbered(shared.map(({ classes }) => classes)),
  };
}

export function classCount(memberships: Memberships): number {
  let highest = -1;
  for (const classes of memberships) for (const number of classes) highest = Math.max(highest, number);
  return highest + 1;
}

/** Gives each unassigned verb a cluster of its own. */
export function withSingletons(found: Memberships): Memberships {
  let next = classCount(found);
  return found.map((clusters) => (clusters.length > 0 ? clusters : [next++]));
}

/**
 * The cells that each verb falls into, in the table whose rows are clusters and whose columns are gold classes. A
 * cell's number is row · columns + column.
 */
export function cellsOf({ found, gold }: Alignment): { cells: Memberships; columns: number } {
  const columns = classCount(gold);
  const cells = found.map((clusters, verb) => {
    const own: number[] = [];
    for (const cluster of clusters) for (const name of gold[verb]) own.push(cluster * columns + name);
    return own;
  });
  return { cells, columns };
}
