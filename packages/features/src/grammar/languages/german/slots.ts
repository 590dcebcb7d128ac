import type { Dependent, Predicate, Slot, SlotFunction, Token } from "@verbclass/core";
import { fillerOf } from "../filler.ts";
import { isAdjunctPhrase } from "./adjuncts.ts";
import { ACC, CASE_NAMES, caseOf, DAT, determinerCase, GEN, OBJECT_CASES, onlyCase, possibleCases } from "./case.ts";
import { complementType, verblessType } from "./complements.ts";
import { headLemma } from "./lemmas.ts";
import { prepositionOf, pronominalAdverb } from "./prepositions.ts";
import { isReflexive } from "./reflexives.ts";
import { TEMPORAL_NOUNS } from "./temporal-nouns.ts";

/** The labels of a prepositional object in TIGER, ParZu and UD. */
const isObjectLabel = ({ label }: Token) => label === "op" || label === "objp" || label === "obl:arg";

/** The sentence's predicate whose main verb is this token. */
export type PredicateOf = (verb: Token) => Predicate | undefined;

/** Every slot is made here, so that all have one shape. */
export function slot(
  slotFunction: SlotFunction,
  inCase?: string,
  head?: Token,
  preposition?: string,
  filler = head && fillerOf(head.tag),
): Slot {
  return {
    function: slotFunction,
    case: inCase,
    preposition,
    head: head && headLemma(head),
    filler,
    token: head && head.index + 1,
    prepositionToken: undefined,
    possibleCases: undefined,
    governed: undefined,
    correlate: undefined,
  };
}

export function clauseSlot(verb: Token, clause: Predicate | undefined): Slot | undefined {
  const type = clause ? complementType(clause) : verblessType(verb);
  if (type === "modifier") return undefined;
  if (type === "participle") return slot("predicative", undefined, verb, undefined, "verb");
  if (type === "infinitive") return slot("infinitive", undefined, verb, undefined, "verb");
  return slot("clause", undefined, verb, undefined, type);
}

function objectSlot({ role, head, case: stated }: Dependent, subject: Token | undefined): Slot {
  const possible = possibleCases(head);
  // `ihm` and `dem Mann` are datives, whatever their label.
  const shown = possible === ACC || possible === DAT ? CASE_NAMES[possible] : undefined;
  // A genitive object shows its case by a determiner or an ending, so a tag alone does not make one.
  const among = possible & GEN || (head.tag.case === "Gen" && head.form.endsWith("s")) ? OBJECT_CASES : ACC | DAT;
  const inCase = shown ?? stated ?? caseOf(head, among) ?? (role === "indirect" ? "Dat" : "Acc");
  const filled = slot(inCase === "Acc" ? "object" : inCase === "Dat" ? "indirect" : "genitive", inCase, head);
  if (!onlyCase(possible)) filled.possibleCases = CASE_NAMES[possible];
  if (filled.filler === "pronoun" && isReflexive(head, subject)) {
    filled.function = "reflexive";
    filled.head = "sich";
  }
  return filled;
}

/** A noun phrase with no preposition and no label of an object. Older UD has datives among them. */
function bareSlot(dependent: Dependent, subject: Token | undefined): Slot {
  const { head } = dependent;
  const filled = slot("adjunct", dependent.case ?? caseOf(head, OBJECT_CASES), head);
  if (TEMPORAL_NOUNS.has(filled.head!) || head.label.endsWith("tmod")) return filled;
  const isObject =
    filled.filler === "pronoun"
      ? filled.case === "Dat" || isReflexive(head, subject)
      : filled.case === "Dat" && (head.label !== "mo" || determinerCase(head, OBJECT_CASES) === "Dat");
  return isObject ? objectSlot(dependent, subject) : filled;
}

function obliqueSlot(dependent: Dependent, subject: Token | undefined): Slot | undefined {
  const { role, head, adposition } = dependent;
  const marked = adposition ? prepositionOf(adposition, head) : pronominalAdverb(head);
  if (!marked) return role === "adverb" || head.upos === "ADV" ? undefined : bareSlot(dependent, subject);
  const filled = slot("oblique", marked.case, head, marked.preposition, adposition ? undefined : "adverb");
  filled.possibleCases = marked.possibleCases;
  if (isObjectLabel(head) || (adposition && isObjectLabel(adposition))) filled.governed = true;
  if (!adposition) return filled;
  filled.prepositionToken = adposition.index + 1;
  if (isAdjunctPhrase(filled)) filled.function = "adjunct";
  return filled;
}

/** In `gilt als Experte`, some parsers call `als` a preposition and others a marker. It is always a preposition here. */
function predicativeSlot(head: Token): Slot {
  const first = head.firstChild;
  if (!first || first.index > head.index || first.upos === "DET" || first.lemma !== "als")
    return slot("predicative", undefined, head);
  const filled = slot("oblique", undefined, head, "als");
  filled.prepositionToken = first.index + 1;
  return filled;
}

/** The slot that a dependent fills, as the clause stands. `subject` is the head of its subject. */
export function germanSlot(dependent: Dependent, subject: Token | undefined, others: PredicateOf): Slot | undefined {
  const { role, head } = dependent;
  switch (role) {
    case "subject":
      return slot("subject", "Nom", head);
    case "expletive":
      return isReflexive(head, subject) ? objectSlot(dependent, subject) : slot("expletive", "Nom", head);
    case "object":
    case "indirect":
      // German has no case markers, so an object with an adposition is a prepositional one.
      return dependent.adposition ? obliqueSlot(dependent, subject) : objectSlot(dependent, subject);
    case "clause":
    case "subjectClause":
      return clauseSlot(head, others(head));
    case "predicative":
      if (dependent.adposition) return obliqueSlot(dependent, subject);
      return predicativeSlot(head);
    default:
      return obliqueSlot(dependent, subject);
  }
}
