import { type Dependent, type Predicate, perForm, type Role, type Token } from "@verbclass/core";

/** A copy of a predicate that the English rules revise, one after the other, before it gets its slots. */
export interface Reading extends Predicate {
  /** The verb's lemma, without a particle. */
  readonly lemma: string;
  /** The predicate of another verb in the sentence, as the label scheme found it. */
  readonly others: (verb: Token) => Predicate | undefined;
}

export function readingOf(predicate: Predicate, lemma: string, others: Reading["others"]): Reading {
  const { verb, top, auxiliaries, particles, markers, passive, conjunct } = predicate;
  const dependents = predicate.dependents.slice();
  return { verb, top, auxiliaries, particles, markers, dependents, passive, conjunct, lemma, others };
}

export function find({ dependents }: Predicate, role: Role): Dependent | undefined {
  for (const dependent of dependents) if (dependent.role === role) return dependent;
  return undefined;
}

/** Adds a dependent, in the order of the words. */
export function add({ dependents }: Reading, role: Role, head: Token, adposition?: Token): void {
  const after = dependents.findIndex((other) => other.head.index > head.index);
  dependents.splice(after < 0 ? dependents.length : after, 0, { role, head, adposition, case: undefined });
}

export function remove({ dependents }: Reading, dependent: Dependent): void {
  dependents.splice(dependents.indexOf(dependent), 1);
}

/** Gives a dependent another role. It is replaced and not changed, because coordinated verbs share theirs. */
export function recast({ dependents }: Reading, dependent: Dependent, role: Role, adposition?: Token): void {
  dependents[dependents.indexOf(dependent)] = { role, head: dependent.head, adposition, case: undefined };
}

/** The word so many places after a token, or before it. */
export function neighbour({ sentence, index }: Token, places: number): Token | undefined {
  return index + places >= 0 && index + places < sentence.length ? sentence.at(index + places) : undefined;
}

/** No rule looks further than this many words or verbs, so that a clause costs the same in a sentence of any length. */
export const REACH = 30;

/** Whether a word between two others passes a test. */
export function someBetween(first: Token, last: Token, test: (token: Token) => boolean): boolean {
  for (let at = Math.max(first.index + 1, last.index - REACH); at < last.index; at++)
    if (test(first.sentence.at(at))) return true;
  return false;
}

const lowerCase = perForm((form) => form.toLowerCase());

export const wordOf = (token: Token | undefined): string => (token ? lowerCase(token) : "");

/** Whether a word is a relative or interrogative one. */
export function isWh(token: Token): boolean {
  return token.xpos ? token.xpos.startsWith("W") : /Int|Rel/.test(token.feature("PronType") ?? "");
}

export const isToInfinitive = ({ markers }: Predicate): boolean => markers.some((marker) => wordOf(marker) === "to");
