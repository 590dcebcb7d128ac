import { VerbclassError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { rounded } from "../base/numbers.ts";
import type { Clustering } from "../plugins/clustering.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Classes, Classification, Member } from "../records/classes.ts";
import { restrictVectors, type Vectors } from "../records/vectors.ts";

export interface ClassifyOptions {
  clusterers: readonly Choice[];
  distance: Choice;
  k?: number | undefined;
  /** The classes that the first clusterer starts from. */
  start?: Classification | undefined;
  /** Receives the result of each clusterer but the last. */
  onStep?: ((members: readonly Member[]) => void) | undefined;
}

function startFrom(classification: Classification, verbs: readonly string[]): Clustering {
  const firsts = verbs.map((verb) => classification.get(verb)?.[0]);
  const names = [...new Set(firsts.filter((name) => name !== undefined))];
  if (names.length === 0)
    throw new VerbclassError("none of the verbs is in the classes to start from", "Check --start");
  return { names, assignment: Int32Array.from(firsts, (name) => (name === undefined ? -1 : names.indexOf(name))) };
}

/** Clusters the selected verbs. */
export async function classify(vectors: Vectors, options: ClassifyOptions, context: Context): Promise<Classes> {
  const { clusterers, distance, k } = options;
  const { verbs: items, frequencies, views } = restrictVectors(vectors, vectors.selected);
  if (items.length === 0 || views.length === 0) {
    throw new VerbclassError(
      `there are no ${views.length ? "verbs" : "features"} to cluster`,
      "Check the stage before",
    );
  }
  if (items.length > LIMITS.clusteredVerbs) {
    throw new VerbclassError(
      `${items.length} verbs are more than the limit of ${LIMITS.clusteredVerbs}`,
      "Raise --min-frequency",
    );
  }
  if (k !== undefined && k > items.length) {
    throw new VerbclassError(
      `k is ${k}, but there are only ${items.length} verbs`,
      "Lower -k, or choose more verbs with --verbs, --ranks or --min-frequency",
    );
  }
  const wasted = clusterers.find(
    (choice, at) => (at > 0 || options.start) && context.registry.get("clusterer", choice).ignoresStart,
  );
  if (wasted) {
    throw new VerbclassError(
      `${wasted} cannot continue from earlier classes`,
      "Make it the first --method and leave out --start, or continue with kmeans",
    );
  }
  const given = options.start && startFrom(options.start, items);
  let clustering = given;
  for (const clusterer of clusterers.map((choice) => createPlugin("clusterer", choice, context))) {
    if (clustering && clustering !== given) options.onStep?.(membersOf(clustering, items, frequencies));
    const next = await clusterer({ items, frequencies, views, k, distance, start: clustering });
    clustering = { ...next, tree: next?.tree ?? clustering?.tree };
  }
  if (clustering?.assignment?.length !== items.length) {
    throw new VerbclassError(`clusterer ${clusterers.at(-1)} did not return one cluster for each verb`);
  }
  return {
    kind: "classes",
    settings: { ...vectors.settings, clusterers, distance, k, seed: context.seed },
    members: membersOf(clustering, items, frequencies),
    descriptions: [],
    tree: clustering.tree && { leaves: items, merges: clustering.tree },
  };
}

/** Classes without names are numbered from 1, the one with the most frequent verb first. */
function membersOf(clustering: Clustering, verbs: readonly string[], frequencies: readonly number[]): Member[] {
  const { assignment, confidence, further, names } = clustering;
  const rows = verbs.map((_, row) => row).sort((a, b) => frequencies[b] - frequencies[a] || a - b);
  const numbers = new Map<number, number>();
  for (const row of rows) {
    const cluster = assignment[row];
    if (cluster >= 0 && !numbers.has(cluster)) numbers.set(cluster, numbers.size + 1);
  }
  const nameOf = (cluster: number) => names?.[cluster] ?? String(numbers.get(cluster));
  const numberOf = (row: number) => numbers.get(assignment[row]) ?? numbers.size + 1;

  return rows
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((row) => ({
      verb: verbs[row],
      class: assignment[row] < 0 ? null : nameOf(assignment[row]),
      frequency: frequencies[row],
      confidence: confidence && rounded(confidence[row]),
      also: further?.[row]?.length
        ? further[row].map(({ cluster, weight }) => ({ class: nameOf(cluster), weight: rounded(weight) }))
        : undefined,
    }));
}
