import type { Predicate, Role, Token } from "@verbclass/core";

/** More auxiliaries than any clause has; a longer chain is a parser's accident. */
export const LONGEST_CHAIN = 6;

export function emptyPredicate(verb: Token, top: Token): Predicate {
  return {
    verb,
    top,
    auxiliaries: [],
    particles: [],
    markers: [],
    dependents: [],
    passive: false,
    conjunct: undefined,
  };
}

export function addDependent(predicate: Predicate, role: Role, head: Token, adposition?: Token, inCase?: string): void {
  predicate.dependents.push({ role, head, adposition, case: inCase });
}

/** Sorts predicates by the place of their verbs. Most come in that order already. */
export function inVerbOrder(predicates: Predicate[]): Predicate[] {
  for (let at = 1; at < predicates.length; at++) {
    if (predicates[at].verb.index < predicates[at - 1].verb.index)
      return predicates.sort((a, b) => a.verb.index - b.verb.index);
  }
  return predicates;
}
