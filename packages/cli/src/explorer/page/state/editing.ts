// What a reader can do to the classes.
import type { Judgement } from "../../contents.ts";
import { classes, classesOf, titleOf, UNASSIGNED, type VerbClass } from "./classes.ts";
import { changed, correct, corrections } from "./corrections.ts";
import { lemma, report } from "./report.ts";

function movesWith(verb: number, ids: readonly string[]) {
  const asFound = JSON.stringify(ids) === JSON.stringify(report.verbs[verb].classes);
  return changed(corrections.value.moves, lemma(verb), asFound ? undefined : ids);
}

/** The verb's classes with one of them replaced. */
function replacing(verb: number, from: string, to: string): string[] {
  if (to === UNASSIGNED) return [];
  const ids = classesOf(verb);
  return [...new Set(ids.includes(from) ? ids.map((id) => (id === from ? to : id)) : [to, ...ids])];
}

export function moveVerb(verb: number, from: string, to: VerbClass): void {
  if (from !== to.id)
    correct({ moves: movesWith(verb, replacing(verb, from, to.id)) }, `Moved ${lemma(verb)} to ${titleOf(to)}`);
}

export function removeFromClass(verb: number, from: VerbClass): void {
  const ids = classesOf(verb).filter((id) => id !== from.id);
  correct({ moves: movesWith(verb, ids) }, `Removed ${lemma(verb)} from ${titleOf(from)}`);
}

/** A name as a table would give it back. */
export function tidyName(typed: string): string {
  return typed.normalize().replace(/\s+/g, " ").trim();
}

/** Two classes of one name would become one class in the downloaded table. */
export function nameIsTaken(name: string, except?: string): boolean {
  const same = (other: string) => other.toLowerCase() === name.toLowerCase();
  return [...classes.value.values()].some((one) => one.id !== except && (same(one.name) || same(one.id)));
}

export function moveToNewClass(verb: number, from: string, name: string): void {
  const names = changed(corrections.value.names, name, name);
  correct({ names, moves: movesWith(verb, replacing(verb, from, name)) }, `Moved ${lemma(verb)} to ${name}`);
}

/** An empty name gives the class its first one back. */
export function renameClass({ id, name }: VerbClass, to: string): void {
  const next = to || id;
  if (next === name) return;
  const asFound = next === id && report.classes.some((one) => one.id === id);
  correct({ names: changed(corrections.value.names, id, asFound ? undefined : next) }, `Renamed ${name} to ${next}`);
}

/** The same judgement again takes it back. */
export function judgeClass(one: VerbClass, judgement: Judgement): void {
  const next = one.judgement === judgement ? "" : judgement;
  const asFound = next === (report.classes.find(({ id }) => id === one.id)?.judgement ?? "");
  correct(
    { judgements: changed(corrections.value.judgements, one.id, asFound ? undefined : next) },
    `${titleOf(one)}: ${next || "not judged"}`,
  );
}
