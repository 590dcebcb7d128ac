import type { Dependent, Predicate, Slot, SlotFunction, Token } from "@verbclass/core";
import { verbFormOf } from "../../schemes/verb-forms.ts";
import { fillerOf } from "../filler.ts";
import { verbalConstruction } from "./finiteness.ts";
import { adpositionName, plainLemma } from "./lemmas.ts";
import { expletiveFunction, isQuestionWord, isReflexive } from "./pronouns.ts";
import type { CompiledRules } from "./rules.ts";
import { isPlainSubject } from "./voice.ts";

/** Gives the sentence's predicate whose main verb is this token. */
export type PredicateLookup = (verb: Token) => Predicate | undefined;

/** The labels by which a treebank says that a phrase is no argument. */
const ADJUNCT_LABELS = new Set(["obl:tmod", "nmod:tmod", "obl:mod"]);

/** A slot that no word fills, such as a dropped subject. Every slot starts as one, so that all have one shape. */
export function understoodSlot(slotFunction: SlotFunction): Slot {
  return {
    function: slotFunction,
    case: undefined,
    preposition: undefined,
    head: undefined,
    filler: undefined,
    token: undefined,
    prepositionToken: undefined,
  };
}

/** The word of a phrase that bears its ending: in a name of several words, the last. */
function inflectedWord(head: Token, rules: CompiledRules): Token {
  let last = head;
  for (let child = rules.cases ? head.firstChild : undefined; child; child = child.nextSibling) {
    if (child.tag.case && child.index > head.index && child.label.startsWith("flat")) last = child;
  }
  return last;
}

function filledSlot(slotFunction: SlotFunction, head: Token, inCase: string | undefined, rules: CompiledRules): Slot {
  const slot = understoodSlot(slotFunction);
  slot.case = inCase;
  slot.head = plainLemma(inflectedWord(head, rules), rules);
  slot.filler = fillerOf(head.tag);
  slot.token = head.index + 1;
  return slot;
}

function caseOf({ head, case: stated }: Dependent, rules: CompiledRules): string | undefined {
  const shown = rules.cases ? (stated ?? inflectedWord(head, rules).tag.case) : undefined;
  return shown && (rules.caseNames.get(shown) ?? shown);
}

/** The slot of a complement clause or infinitive. Its `filler` is the type of the clause. */
function clauseSlot(verb: Token, clause: Predicate | undefined, rules: CompiledRules): Slot {
  const typed = (slotFunction: SlotFunction, type = "verb") => {
    const slot = filledSlot(slotFunction, verb, undefined, rules);
    slot.filler = type;
    return slot;
  };
  const asks = (token: Token) => token.index < verb.index && isQuestionWord(token, rules);
  const markers = clause?.markers ?? verb.children.filter(({ label }) => label === "mark");
  const asked = clause ? clause.dependents.some(({ head }) => asks(head)) : verb.children.some(asks);
  if (asked || markers.some(asks)) return typed("clause", "w");
  for (const marker of markers) {
    const type = rules.complementisers.get(marker.lemma);
    if (type) return typed("clause", type);
  }
  if (!clause) {
    const verbalNoun = verb.upos === "NOUN" && verbFormOf(verb.tag) !== "unstated";
    return typed(verbalNoun ? "infinitive" : "clause");
  }
  if (verbalConstruction(clause) === "finite") return typed("clause");
  return typed("infinitive", rules.nonFinite.get((clause.auxiliaries[0] ?? verb).xpos));
}

function obliqueSlot({ head, adposition }: Dependent, inCase: string | undefined, rules: CompiledRules): Slot {
  // Before a postposition, the nominative is just the bare noun.
  const slot = filledSlot("oblique", head, inCase === "Nom" ? undefined : inCase, rules);
  slot.preposition = adposition ? adpositionName(adposition, rules) : rules.suffixedAdposition?.(head);
  slot.prepositionToken = adposition && adposition.index + 1;
  const unmarked = !slot.preposition && !slot.case;
  if (unmarked || rules.temporalNouns.has(head.lemma) || ADJUNCT_LABELS.has(head.label)) slot.function = "adjunct";
  else if (!slot.preposition && rules.indirectCases.has(slot.case!)) slot.function = "indirect";
  return slot;
}

/** Whether a dependent of a passive is its agent, which is the subject of the active. */
function isAgent({ role, head, adposition }: Dependent, { top }: Predicate, rules: CompiledRules): boolean {
  // Chinese and Vietnamese passives have both kinds of subject, and the plain one acts.
  if (role === "subject") return isPlainSubject(head) && head.head === top && !!top.child("nsubj:pass");
  if (role !== "oblique" || !adposition) return role === "agent";
  // In "was done by asking" and "by 1900", the phrase names no agent.
  if (!rules.agentMarkers.has(adposition.lemma) || head.upos === "VERB") return false;
  return !rules.temporalNouns.has(head.lemma) && !/^\d{4}$/.test(head.form);
}

/** The slot that a dependent fills, in the active. */
export function slotOf(
  dependent: Dependent,
  predicate: Predicate,
  passive: boolean,
  others: PredicateLookup,
  rules: CompiledRules,
): Slot | undefined {
  const { role, head } = dependent;
  if (role === "clause" || role === "subjectClause") return clauseSlot(head, others(head), rules);
  if (role === "adverb" && !rules.suffixedAdposition?.(head)) return undefined;
  const inCase = caseOf(dependent, rules);
  if (passive && isAgent(dependent, predicate, rules)) return filledSlot("subject", head, inCase && "Nom", rules);
  switch (role) {
    case "subject":
      return filledSlot(passive ? "object" : role, head, passive && inCase === "Nom" ? "Acc" : inCase, rules);
    case "expletive": {
      const slotFunction = passive ? undefined : expletiveFunction(head, predicate, rules);
      return slotFunction && filledSlot(slotFunction, head, inCase, rules);
    }
    case "object":
    case "indirect":
      if (isReflexive(head, rules)) return filledSlot("reflexive", head, inCase, rules);
      // An oblique argument counts as an indirect object only in the dative.
      if (head.label === "obl:arg" && inCase && !inCase.includes("Dat")) return obliqueSlot(dependent, inCase, rules);
      return filledSlot(role, head, inCase, rules);
    case "predicative":
      return filledSlot(role, head, undefined, rules);
    default:
      return obliqueSlot(dependent, inCase, rules);
  }
}
