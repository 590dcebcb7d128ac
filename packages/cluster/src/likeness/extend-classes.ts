import {
  type Choice,
  type Classes,
  type Classification,
  type Context,
  compareText,
  type Member,
  rounded,
  type Vectors,
  verbsByClass,
} from "@verbclass/core";
import { inSpace } from "../task-space.ts";
import { classFitter, rankedClasses } from "./class-fit.ts";
import { describeClasses } from "./describe.ts";

/**
 * Below this confidence no class suits. On the development sets, three quarters of the verbs whose likeliest class is
 * the right one reach it (scripts/default-method/assign.js).
 */
export const LEAST_CONFIDENCE = 0.28;

/** A new verb. Its `class` is `null` where none suits. */
export interface AssignedVerb extends Member {
  /** The probability that the verb belongs to `best`. */
  confidence: number;
  frequency: number;
  /** The likeliest class, whether or not it suits; `null` for a verb without any feature. */
  best: string | null;
  /** The second likeliest class, if there is one, and its probability. */
  runnerUp?: string | undefined;
  runnerUpConfidence?: number | undefined;
}

/** The result of taking each verb of the given classes out in turn and finding its likeliest class again. */
export interface Validation {
  /** How many were tested: those that share a class with another. */
  verbs: number;
  /** The percentage whose likeliest class is one of theirs. */
  accuracy: number;
  /** The percentage in the largest class, which guessing would reach. */
  baseline: number;
}

export interface AssignedClasses extends Classes {
  readonly members: readonly AssignedVerb[];
  readonly validation: Validation;
}

function validate(tested: readonly AssignedVerb[], classes: ReadonlyMap<string, readonly string[]>): Validation {
  const groups = [...classes.values()];
  const inCompany = new Set(groups.filter(({ length }) => length > 1).flat());
  const right = tested.filter(({ verb, best }) => best !== null && classes.get(best)?.includes(verb));
  const percent = (count: number) => (inCompany.size > 0 ? Math.round((1000 * count) / inCompany.size) / 10 : 0);
  return {
    verbs: inCompany.size,
    accuracy: percent(right.length),
    baseline: percent(Math.max(...groups.map(({ length }) => length))),
  };
}

/** The two likeliest classes of each wanted verb, in the order of the vectors' rows. */
async function likeliestClasses(
  { verbs, frequencies, views }: Vectors,
  classes: readonly (readonly string[])[],
  wanted: ReadonlySet<string>,
  distance: Choice,
  context: Context,
) {
  // inSpace checks the vectors against the distance and sets aside verbs without features, as for any clusterer.
  const { further = [] } = await inSpace(context, (space, task) => {
    const rowOf = new Map(task.items.map((verb, row) => [verb, row]));
    const rowsOf = (some: Iterable<string>) => [...some].flatMap((verb) => rowOf.get(verb) ?? []);
    const rows = rowsOf(wanted);
    const fits = classFitter(space, task, context)(classes.map(rowsOf), rows);
    const ranked = new Map(rows.map((row, at) => [row, rankedClasses(fits[at]).slice(0, 2)]));
    return {
      assignment: new Int32Array(space.size).fill(-1),
      further: task.items.map((_, row) => ranked.get(row) ?? []),
    };
  })({ items: verbs, frequencies, views, distance, k: undefined, start: undefined });
  return further;
}

/**
 * Finds a class for each selected verb that `known` lacks. The result lists the new verbs class by class, the surest
 * first, and then those that no class suits. All verbs of the vectors serve as the measure of what is usual, so a
 * verb's confidence does not depend on the selection.
 */
export async function extendClasses(
  vectors: Vectors,
  known: Classification,
  { distance, all = false }: { distance: Choice; all?: boolean | undefined },
  context: Context,
): Promise<AssignedClasses> {
  const { verbs, frequencies, selected } = vectors;
  const present = new Map(verbs.flatMap((verb) => (known.get(verb)?.length ? [[verb, known.get(verb) ?? []]] : [])));
  const classes = verbsByClass(present);
  const names = [...classes.keys()];
  const wanted = new Set([...present.keys(), ...selected.map((row) => verbs[row])]);
  const likeliest = await likeliestClasses(vectors, [...classes.values()], wanted, distance, context);
  const assigned = verbs.flatMap((verb, row): AssignedVerb | [] => {
    if (!wanted.has(verb)) return [];
    const [first, second] = [likeliest[row].at(0), likeliest[row].at(1)];
    const [best, confidence] = first ? [names[first.cluster], rounded(first.weight)] : [null, 0];
    return {
      verb,
      class: all || confidence >= LEAST_CONFIDENCE ? best : null,
      confidence,
      frequency: frequencies[row],
      best,
      runnerUp: second && names[second.cluster],
      runnerUpConfidence: second && rounded(second.weight),
    };
  });
  const inOrder = (a: AssignedVerb, b: AssignedVerb) =>
    Number(a.class === null) - Number(b.class === null) ||
    compareText(a.class ?? "", b.class ?? "") ||
    b.confidence - a.confidence;
  return {
    kind: "classes",
    settings: { ...vectors.settings, clusterers: ["assign"], distance, seed: context.seed },
    members: assigned.filter(({ verb }) => !present.has(verb)).sort(inOrder),
    descriptions: describeClasses(vectors, { members: [...present].map(([verb, own]) => ({ verb, class: own[0] })) }),
    validation: validate(
      assigned.filter(({ verb }) => present.has(verb)),
      classes,
    ),
  };
}
