import type { Predicate, Token } from "@verbclass/core";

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

function isSubject({ role }: Predicate["dependents"][number]): boolean {
  return role === "subject" || role === "expletive" || role === "subjectClause";
}

/**
 * Gives a later conjunct what the one before states for both: its subject, and its auxiliaries if the later one has
 * no finite verb of its own (`hat gelacht und geweint`).
 */
export function coordinate(later: Predicate, earlier: Predicate, finite: boolean): void {
  later.conjunct = earlier.verb;
  if (!finite && later.auxiliaries.length === 0 && later.verb.xpos === earlier.verb.xpos) {
    later.auxiliaries = earlier.auxiliaries;
    later.passive ||= earlier.passive;
  }
  if (later.dependents.some(isSubject)) return;
  const subject = earlier.dependents.find(({ role }) => role === "subject" || role === "expletive");
  if (subject) later.dependents.push(subject);
}
