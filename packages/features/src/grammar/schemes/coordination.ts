import type { Dependent, Predicate, Token } from "@verbclass/core";
import { verbTag } from "./stts.ts";

/** Whether a dependent is a dummy subject. UD also calls reflexives and other clitics expletive. */
function isExpletive({ role, head }: Dependent): boolean {
  return (
    role === "expletive" &&
    head.label !== "expl:pv" &&
    head.label !== "expl:comp" &&
    head.feature("Reflex") !== "Yes" &&
    head.feature("Clitic") !== "Yes"
  );
}

function isSubject(dependent: Dependent): boolean {
  return dependent.role === "subject" || dependent.role === "subjectClause" || isExpletive(dependent);
}

/** A verb under an auxiliary is not finite, whatever its tag says, so it may have any other form. */
function sameForm(later: Token, earlier: Token): boolean {
  const { form } = verbTag(earlier.tag);
  return form === "finite" || form === verbTag(later.tag).form;
}

/**
 * Gives a later conjunct what the one before states for both: its subject, and its auxiliaries if the later one has
 * no finite verb of its own (`hat gelacht und geweint`). To stay linear, pass each predicate as `earlier` only once.
 */
export function coordinate(later: Predicate, earlier: Predicate, finite: boolean): void {
  later.conjunct = earlier.verb;
  if (!finite && later.auxiliaries.length === 0 && sameForm(later.verb, earlier.verb)) {
    later.auxiliaries = earlier.auxiliaries;
    later.passive ||= earlier.passive;
  }
  if (later.dependents.some(isSubject)) return;
  const subject = earlier.dependents.find(({ role }) => role === "subject") ?? earlier.dependents.find(isExpletive);
  if (subject) later.dependents.push(subject);
}
