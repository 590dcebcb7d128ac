import type { Dependent, Predicate, Slot, SlotFunction, Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { fillerOf } from "../filler.ts";
import { plainLemma } from "./lemmas.ts";
import type { CompiledRules } from "./rules.ts";

export type PredicateLookup = (verb: Token) => Predicate | undefined;

/** Every slot is made here, so that all have one shape. */
export function makeSlot(
  slotFunction: SlotFunction,
  head?: Token,
  inCase?: string,
  adposition?: Token,
  filler = head && fillerOf(head.tag),
): Slot {
  return {
    function: slotFunction,
    case: inCase,
    preposition: adposition && adpositionName(adposition),
    head: head && plainLemma(head),
    filler,
    token: head && head.index + 1,
    prepositionToken: adposition && adposition.index + 1,
  };
}

export function hasFiniteForm({ verb, auxiliaries }: Predicate): boolean {
  // Some treebanks give finite verbs a person or a tense and no VerbForm; spaCy leaves English imperatives bare.
  const finite = ({ tag }: Token) => (verbTag(tag).form ?? (tag.features.has("VerbForm") || "finite")) === "finite";
  return finite(verb) || auxiliaries.some(finite);
}

/** The word of a phrase that bears its ending: in a name of several words, the last. */
function inflectedWord(head: Token): Token {
  let last = head;
  for (let child = head.firstChild; child; child = child.nextSibling) {
    if (child.tag.case && child.index > head.index && child.label.startsWith("flat")) last = child;
  }
  return last;
}

/** The adposition with the words that are fixed to it, as in `because_of`. */
function adpositionName(adposition: Token): string {
  let name = plainLemma(adposition);
  for (let child = adposition.firstChild; child; child = child.nextSibling) {
    if (child.label === "fixed" || child.label === "mwe") name += `_${plainLemma(child)}`;
  }
  return name.toLowerCase();
}

function isReflexive(token: Token, rules: CompiledRules): boolean {
  if (token.label === "expl:pv" || rules.reflexives.has(token.lemma)) return true;
  return token.feature("Reflex") === "Yes" && token.feature("Poss") !== "Yes";
}

function opensQuestion(token: Token | undefined, rules: CompiledRules): boolean {
  return !!token && (token.feature("PronType") === "Int" || rules.questionWords.has(token.lemma));
}

function clauseSlot(verb: Token, clause: Predicate | undefined, rules: CompiledRules): Slot {
  const typed = (slotFunction: SlotFunction, type = "verb") => makeSlot(slotFunction, verb, undefined, undefined, type);
  if (!clause) return typed("clause");
  const asks = (token: Token) =>
    token.index < verb.index && (opensQuestion(token, rules) || opensQuestion(token.firstChild, rules));
  if (clause.dependents.some(({ head }) => asks(head)) || clause.markers.some(asks)) return typed("clause", "w");
  for (const marker of clause.markers) {
    const type = rules.complementisers.get(marker.lemma);
    if (type) return typed("clause", type);
  }
  return hasFiniteForm(clause)
    ? typed("clause")
    : typed("infinitive", rules.nonFinite.get((clause.auxiliaries[0] ?? verb).xpos));
}

function obliqueSlot(head: Token, inCase: string | undefined, adposition: Token | undefined, rules: CompiledRules) {
  const slotFunction = rules.temporalNouns.has(head.lemma) ? "adjunct" : "oblique";
  // Before a postposition, the nominative is just the bare noun.
  const marked = inCase === "Nom" ? undefined : inCase;
  if (adposition) return makeSlot(slotFunction, head, marked, adposition);
  if (!marked) return makeSlot("adjunct", head);
  return makeSlot(
    slotFunction === "oblique" && rules.indirectCases.has(marked) ? "indirect" : slotFunction,
    head,
    marked,
  );
}

/** The slot that a dependent fills, in the active. */
export function slotOf(
  dependent: Dependent,
  passive: boolean,
  others: PredicateLookup,
  rules: CompiledRules,
): Slot | undefined {
  const { adposition } = dependent;
  const acts =
    passive && adposition && rules.agentMarkers.has(adposition.lemma) && !rules.temporalNouns.has(dependent.head.lemma);
  const role = acts ? "agent" : dependent.role;
  if (role === "clause" || role === "subjectClause") return clauseSlot(dependent.head, others(dependent.head), rules);
  if (role === "adverb") return undefined;
  const head = rules.cases ? inflectedWord(dependent.head) : dependent.head;
  const shown = rules.cases ? (dependent.case ?? head.tag.case) : undefined;
  const inCase = shown && (rules.caseNames.get(shown) ?? shown);
  switch (role) {
    case "subject":
      return passive ? makeSlot("object", head, inCase === "Nom" ? "Acc" : inCase) : makeSlot("subject", head, inCase);
    case "agent":
      return passive ? makeSlot("subject", head, inCase && "Nom") : obliqueSlot(head, inCase, adposition, rules);
    case "expletive":
      // expl:comp is a clitic that doubles a complement.
      if (passive || head.label === "expl:comp") return undefined;
      return makeSlot(isReflexive(head, rules) ? "reflexive" : "expletive", head, inCase);
    case "object":
    case "indirect":
      return makeSlot(isReflexive(head, rules) ? "reflexive" : role, head, inCase);
    case "predicative":
      return makeSlot(role, head);
    default:
      return obliqueSlot(head, inCase, adposition, rules);
  }
}
