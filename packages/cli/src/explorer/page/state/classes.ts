// The classes as they stand after the corrections.
import { computed } from "@preact/signals";
import type { ReportClass } from "../../contents.ts";
import { corrections } from "./corrections.ts";
import { lemma, report } from "./report.ts";

/** The id under which the verbs without a class are listed. */
export const UNASSIGNED = "";

export interface VerbClass extends ReportClass {
  /** What the downloaded table calls it: the reader's name for it, or its id. */
  name: string;
  members: number[];
  /** Whether it gained or lost a verb, so that its features and coherence are out of date. */
  altered: boolean;
}

export function classesOf(verb: number): readonly string[] {
  return corrections.value.moves.get(lemma(verb)) ?? report.verbs[verb].classes;
}

export function mainClassOf(verb: number): VerbClass {
  return classes.value.get(classesOf(verb)[0] ?? UNASSIGNED)!;
}

/** A class that has only a number goes by its label. */
export function titleOf({ id, name, label }: VerbClass): string {
  if (id === UNASSIGNED) return "Unassigned";
  return isNumbered(name) && name === id ? label || `Class ${id}` : name;
}

export function isNumbered(name: string): boolean {
  return /^\d+$/.test(name);
}

let before = new Map<string, VerbClass>();

/** By id. A class that a correction leaves alone stays the same object, so its row is not drawn again. */
export const classes = computed(() => {
  const { moves, names, judgements } = corrections.value;
  const now = new Map<string, VerbClass>();
  const add = (made: ReportClass) => {
    const { id } = made;
    now.set(id, {
      ...made,
      name: names.get(id) ?? id,
      members: [],
      judgement: (judgements.get(id) ?? made.judgement) || undefined,
      altered: false,
    });
  };
  report.classes.forEach(add);
  for (const id of [...names.keys(), UNASSIGNED]) if (!now.has(id)) add({ id, label: "", features: [] });
  for (const [verb, { verb: name, classes: first }] of report.verbs.entries()) {
    const ids = moves.get(name) ?? first;
    for (const id of ids.length > 0 ? ids : [UNASSIGNED]) now.get(id)!.members.push(verb);
    for (const id of [...first, ...ids]) now.get(id)!.altered ||= first.includes(id) !== ids.includes(id);
  }
  const state = (one?: VerbClass) => one && JSON.stringify([one.name, one.members, one.judgement]);
  for (const [id, one] of now) if (state(one) === state(before.get(id))) now.set(id, before.get(id)!);
  before = now;
  return now;
});

/** Those that have members, without the unassigned verbs. */
export const filledClasses = computed(() =>
  [...classes.value.values()].filter(({ id, members }) => id !== UNASSIGNED && members.length > 0),
);
