import type { Settings } from "./settings.ts";

/** One step of an agglomerative clustering of n items. Items are nodes 0 to n - 1, and step s makes node n + s. */
export interface Merge {
  left: number;
  right: number;
  height: number;
}

export interface Member {
  verb: string;
  /** In classes of senses a verb is a member once for each of its senses. */
  sense?: string | undefined;
  /** `null` for a verb left unassigned. */
  class: string | null;
  frequency?: number | undefined;
  /** From 0 to 1. */
  confidence?: number | undefined;
  /** The further classes of an ambiguous verb. */
  also?: { class: string; weight?: number | undefined }[] | undefined;
}

/** What holds a class together. */
export interface ClassDescription {
  class: string;
  /** From its central verbs. */
  label: string;
  /** The most telling first. */
  features: string[];
  /** Higher is tighter. */
  coherence: number;
  /** With `--stability`: how well the class is found again in resamples of the corpus, from 0 to 1. */
  stability?: number | undefined;
}

export interface Classes {
  readonly kind: "classes";
  readonly settings: Settings;
  readonly members: readonly Member[];
  readonly descriptions: readonly ClassDescription[];
  /** The dendrogram, where the clusterer made one; `leaves` names its first nodes. */
  readonly tree?: { leaves: readonly string[]; merges: readonly Merge[] } | undefined;
}

/** Each verb's classes. An unassigned verb has none. */
export type Classification = ReadonlyMap<string, readonly string[]>;

export function classificationOf({ members }: Pick<Classes, "members">): Classification {
  const classification = new Map<string, string[]>();
  for (const { verb, class: main, also = [] } of members) {
    const own = main === null ? [] : [main, ...also.map((other) => other.class)];
    classification.set(verb, [...new Set([...(classification.get(verb) ?? []), ...own])]);
  }
  return classification;
}

/** The verbs of each class. */
export function verbsByClass(classification: Classification): Map<string, string[]> {
  const verbs = new Map<string, string[]>();
  for (const [verb, classes] of classification) {
    for (const name of classes) verbs.get(name)?.push(verb) ?? verbs.set(name, [verb]);
  }
  return verbs;
}

/** The same where each verb counts in its first class only. */
export function verbsByMainClass({ members }: Pick<Classes, "members">): Map<string, string[]> {
  return verbsByClass(classificationOf({ members: members.map(({ also, ...member }) => member) }));
}
