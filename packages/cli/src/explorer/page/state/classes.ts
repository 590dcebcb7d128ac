// The classes as they stand after the corrections.
import { computed } from "@preact/signals";
import type { Judgement, ReportClass } from "../../contents.ts";
import { correctedClasses, firstTitle } from "../../edits/corrected-classes.ts";
import { keyOf } from "../../edits/edits.ts";
import { openedFrom } from "./address.ts";
import { edits } from "./corrections.ts";
import { lemma, report } from "./report.ts";

/** The id under which the verbs without a class are listed. */
export const UNASSIGNED = "";

export interface VerbClass extends ReportClass {
  title: string;
  members: number[];
  /** Whether it gained or lost a verb, so that its features and coherence are out of date. */
  altered: boolean;
}

export const corrected = computed(() => correctedClasses(report, edits.value));

export function classesOf(verb: number): readonly string[] {
  return corrected.value.classesOf.get(lemma(verb)) ?? report.verbs[verb].classes;
}

export function mainClassOf(verb: number): VerbClass {
  return classes.value.get(classesOf(verb)[0] ?? UNASSIGNED)!;
}

/** The class from which the open verb was opened, or else its main one. */
export function openClassOf(verb: number): VerbClass {
  const from = openedFrom.value;
  return from !== undefined && classesOf(verb).includes(from) ? classes.value.get(from)! : mainClassOf(verb);
}

let before = new Map<string, VerbClass>();

/** By id. A class that a correction leaves alone stays the same object, so its row is not drawn again. */
export const classes = computed(() => {
  const { names } = corrected.value;
  const now = new Map<string, VerbClass>();
  const add = (made: ReportClass, title: string) => {
    const name = names.get(made.id);
    const judgement = name === undefined ? made.judgement : (edits.value[keyOf("judgement", name)] as Judgement);
    now.set(made.id, { ...made, title: name ?? title, judgement, members: [], altered: false });
  };
  for (const one of report.classes) add(one, firstTitle(one));
  for (const id of [...names.keys(), UNASSIGNED]) if (!now.has(id)) add({ id, label: "", features: [] }, "Unassigned");
  for (const [verb, { classes: first, unlisted }] of report.verbs.entries()) {
    const ids = classesOf(verb);
    for (const id of ids.length > 0 || unlisted ? ids : [UNASSIGNED]) now.get(id)!.members.push(verb);
    if (ids !== first)
      for (const id of [...first, ...ids]) now.get(id)!.altered ||= first.includes(id) !== ids.includes(id);
  }
  const state = (one?: VerbClass) => one && JSON.stringify([one.title, one.members, one.judgement]);
  for (const [id, one] of now) if (state(one) === state(before.get(id))) now.set(id, before.get(id)!);
  before = now;
  return now;
});

/** Those that have members, without the unassigned verbs. */
export const filledClasses = computed(() =>
  [...classes.value.values()].filter(({ id, members }) => id !== UNASSIGNED && members.length > 0),
);

/** The moved verbs, renamed and judged classes, and all corrections of entries and senses. */
export const correctionCount = computed(() => {
  const moved = report.verbs.filter(
    (one, verb) => classesOf(verb) !== one.classes && `${classesOf(verb)}` !== `${one.classes}`,
  );
  const changed = report.classes.flatMap((one) => {
    const { title, judgement } = classes.value.get(one.id)!;
    return [title !== firstTitle(one), judgement !== one.judgement].filter(Boolean);
  });
  const judgedNew = filledClasses.value.filter(({ label, judgement }) => !label && judgement);
  const others = Object.keys(edits.value).filter((key) => !/^\["(verb|judgement)"/.test(key));
  return moved.length + changed.length + judgedNew.length + others.length;
});
