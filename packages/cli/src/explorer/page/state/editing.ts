// What a reader can do to the classes.
import { classKey, meansNoClass } from "@verbclass/core/records/class-name";
import type { Judgement } from "../../contents.ts";
import { newClassId } from "../../edits/corrected-classes.ts";
import { keyOf, tidy } from "../../edits/edits.ts";
import { go, openVerb, view, wanted } from "./address.ts";
import { classes, classesOf, corrected, filledClasses, UNASSIGNED, type VerbClass } from "./classes.ts";
import { correct } from "./corrections.ts";
import { lemma, placeOf, report } from "./report.ts";

/** What one step changes. Classes are given by their ids. */
export interface Plan {
  /** By lemma, the new classes of a verb. */
  moves?: ReadonlyMap<string, readonly string[]>;
  names?: ReadonlyMap<string, string>;
  /** Empty to take a judgement back. */
  judgements?: ReadonlyMap<string, Judgement | "">;
}

/** The class that a table would take this name for. */
export function classNamed(name: string, except?: string): VerbClass | undefined {
  const same = (other: string) => classKey(other) === classKey(name);
  const others = filledClasses.value.filter(({ id }) => id !== except);
  return others.find(({ title }) => same(title)) ?? others.find(({ id }) => /^\d+$/.test(id) && same(id));
}

/** Whether a table would read this name as no class at all. */
export function isNoName(name: string): boolean {
  return meansNoClass(name) || classKey(name) === "unassigned";
}

/** The name under which a class is written down. A label may be no good as a name. */
function writtenName({ id, title }: VerbClass): string {
  const isFit = () => !meansNoClass(tidy(title)) && !classNamed(title, id);
  return corrected.value.names.get(id) ?? tidy(isFit() ? title : `${title} (${id})`);
}

/** Writes down whole every class that the plan touches, and with it the other classes of its verbs. */
export function carryOut(description: string, { moves = new Map(), names = new Map(), judgements = new Map() }: Plan) {
  const after = new Map([
    ...report.verbs.map((one) => [one.verb, one.classes] as const),
    ...corrected.value.classesOf,
    ...moves,
  ]);
  const members = new Map<string, string[]>();
  for (const [verb, ids] of after) for (const id of ids) members.get(id)?.push(verb) ?? members.set(id, [verb]);
  const touched = new Set<string>([...names.keys(), ...judgements.keys(), ...[...moves.values()].flat()]);
  const verbs = new Set(moves.keys());
  for (const id of touched) {
    for (const verb of members.get(id) ?? []) {
      verbs.add(verb);
      for (const other of after.get(verb)!) touched.add(other);
    }
  }
  const filled = [...touched].filter((id) => members.has(id));
  const nameOf = new Map(filled.map((id) => [id, names.get(id) ?? writtenName(classes.value.get(id)!)]));
  // A judgement goes with its class when that is renamed or emptied.
  const left = [...corrected.value.names].filter(([id]) => touched.has(id) || !members.has(id));
  correct(description, [
    ...left.map(([, name]) => [keyOf("judgement", name), undefined] as const),
    ...filled.map(
      (id) =>
        [
          keyOf("judgement", nameOf.get(id)!),
          (judgements.get(id) ?? classes.value.get(id)?.judgement) || undefined,
        ] as const,
    ),
    ...[...verbs].map(
      (verb) => [keyOf("verb", verb), JSON.stringify(after.get(verb)!.map((id: string) => nameOf.get(id)))] as const,
    ),
  ]);
}

/** The verb's classes with one of them replaced, or removed if `to` is `UNASSIGNED`. */
function replacing(ids: readonly string[], from: string, to: string): string[] {
  const replaced = ids.includes(from) ? ids.map((id) => (id === from ? to : id)) : [...ids, to];
  return [...new Set(replaced)].filter((id) => id !== UNASSIGNED);
}

/** Takes the list and the focus to a verb in the class of this title. */
function follow(verb: number, title: string): void {
  const ids = classesOf(verb);
  const id = ids.find((one) => classes.value.get(one)!.title === title) ?? ids[0] ?? UNASSIGNED;
  if (verb === openVerb.value) go({ class: ids.length > 1 ? id : undefined }, "replaceState");
  if (view.value === "classes") wanted.value = { id, verb };
}

function move(verb: number, from: string, { id, title }: Pick<VerbClass, "id" | "title">, names?: Plan["names"]): void {
  const moves = new Map([[lemma(verb), replacing(classesOf(verb), from, id)]]);
  const description =
    id === UNASSIGNED
      ? `Removed ${lemma(verb)} from ${classes.value.get(from)!.title}`
      : `Moved ${lemma(verb)} to ${title}`;
  carryOut(description, { moves, ...(names && { names }) });
  follow(verb, title);
}

export function moveVerb(verb: number, from: string, to: VerbClass): void {
  if (from !== to.id) move(verb, from, to);
}

export function moveToNewClass(verb: number, from: string, title: string): void {
  const id = newClassId(title);
  move(verb, from, { id, title }, new Map([[id, title]]));
}

export function mergeClasses(from: VerbClass, into: VerbClass): void {
  const moves = new Map(from.members.map((verb) => [lemma(verb), replacing(classesOf(verb), from.id, into.id)]));
  for (const [verb, ids] of corrected.value.classesOf) {
    if (placeOf(verb) === undefined && ids.includes(from.id)) moves.set(verb, replacing(ids, from.id, into.id));
  }
  carryOut(`Merged ${from.title} into ${into.title}`, { moves });
  follow(from.members[0], into.title);
}

export function renameClass({ id, title, members }: VerbClass, name: string): void {
  carryOut(`Renamed ${title} to ${name}`, { names: new Map([[id, name]]) });
  // A class that the reader made takes its id from its name, so its row is a new one.
  if (!classes.value.has(id)) follow(members[0], name);
}

/** The same judgement again takes it back. */
export function judgeClass({ id, title, judgement }: VerbClass, chosen: Judgement): void {
  const next = judgement === chosen ? "" : chosen;
  carryOut(`${title}: ${next || "not judged"}`, { judgements: new Map([[id, next]]) });
}
