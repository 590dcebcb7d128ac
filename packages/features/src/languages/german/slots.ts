import type { Dependent, Predicate, Slot, SlotFunction, Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { fillerOf, lemmaOf } from "../filler.ts";
import { caseOf, prepositionOf, pronominalAdverb } from "./prepositions.ts";
import { TEMPORAL_NOUNS } from "./temporal-nouns.ts";

const OBJECT_CASES = ["Acc", "Dat", "Gen"];
const QUESTION_WORD =
  /^(wer|wen|wem|wessen|was|wann|warum|weshalb|weswegen|wieso|wie|wieviel|wo|wo[rhbfgmnvzd]\p{L}+|welche?[mnrs]?|inwie\p{L}+)$/u;

/** Every slot is made here, so that all have one shape. */
export function slot(
  slotFunction: SlotFunction,
  inCase?: string,
  preposition?: string,
  head?: Token,
  filler?: string,
): Slot {
  return {
    function: slotFunction,
    case: inCase,
    preposition,
    head: head && lemmaOf(head),
    filler: filler ?? (head && fillerOf(head.tag)),
  };
}

function isReflexive(token: Token): boolean {
  return token.xpos === "PRF" || token.feature("Reflex") === "Yes";
}

export function hasFiniteVerb({ verb, auxiliaries }: Predicate): boolean {
  return (
    verbTag(verb.tag).form === "finite" || auxiliaries.some((auxiliary) => verbTag(auxiliary.tag).form === "finite")
  );
}

function asks({ head }: Dependent): boolean {
  const isQuestionWord = (token: Token | undefined) => !!token && QUESTION_WORD.test(token.form.toLowerCase());
  return isQuestionWord(head) || isQuestionWord(head.firstChild);
}

/** `dass`, `ob`, `w`, `2` for a verb-second clause, or nothing for an infinitive. */
function clauseType(clause: Predicate): string | undefined {
  for (const marker of clause.markers) {
    const form = marker.form.toLowerCase();
    if (form === "dass" || form === "daß") return "dass";
    if (form === "ob") return "ob";
    if (QUESTION_WORD.test(form)) return "w";
  }
  if (!hasFiniteVerb(clause)) return undefined;
  return clause.dependents.some(asks) ? "w" : "2";
}

function clauseSlot(verb: Token, clause: Predicate | undefined): Slot {
  const type = clause && clauseType(clause);
  return slot(type ? "clause" : "infinitive", undefined, undefined, verb, type ?? "verb");
}

function objectSlot({ role, head, case: stated }: Dependent): Slot {
  const inCase = stated ?? caseOf(head, OBJECT_CASES) ?? (role === "indirect" ? "Dat" : "Acc");
  if (isReflexive(head)) return slot("reflexive", inCase, undefined, head);
  if (inCase === "Gen") return slot("genitive", inCase, undefined, head);
  return slot(inCase === "Dat" ? "indirect" : "object", inCase, undefined, head);
}

function obliqueSlot(dependent: Dependent): Slot | undefined {
  const { head, adposition } = dependent;
  const temporal = TEMPORAL_NOUNS.has(head.lemma);
  const marked = adposition ? prepositionOf(adposition, head) : pronominalAdverb(head);
  if (marked) return slot(temporal ? "adjunct" : "oblique", marked.case, marked.preposition, head);
  if (dependent.role === "adverb") return undefined;
  const inCase = caseOf(head, OBJECT_CASES);
  return !temporal && (inCase === "Dat" || isReflexive(head))
    ? objectSlot(dependent)
    : slot("adjunct", inCase, undefined, head);
}

/** The slot that a dependent fills, in the active. */
export function germanSlot(
  dependent: Dependent,
  passive: boolean,
  others: (verb: Token) => Predicate | undefined,
): Slot | undefined {
  const { role, head } = dependent;
  switch (role) {
    case "subject":
      return passive ? slot("object", "Acc", undefined, head) : slot("subject", "Nom", undefined, head);
    case "agent":
      return passive ? slot("subject", "Nom", undefined, head) : obliqueSlot(dependent);
    case "expletive":
      if (isReflexive(head)) return objectSlot(dependent);
      return passive ? undefined : slot("expletive", "Nom", undefined, head);
    case "object":
    case "indirect":
      return objectSlot(dependent);
    case "clause":
    case "subjectClause":
      return clauseSlot(head, others(head));
    case "predicative":
      return slot("predicative", undefined, undefined, head);
    default:
      return obliqueSlot(dependent);
  }
}
