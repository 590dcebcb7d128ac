import type { Predicate, SlotFunction, Token } from "@verbclass/core";
import { hasValue } from "../../schemes/verb-forms.ts";
import type { CompiledRules } from "./rules.ts";

export function isReflexive(token: Token, rules: CompiledRules): boolean {
  if (token.label === "expl:pv" || rules.reflexives.has(token.lemma)) return true;
  return token.feature("Reflex") === "Yes" && token.feature("Poss") !== "Yes";
}

/** Whether a word, or one of its modifiers before it, is interrogative, as in "in which year". */
export function isQuestionWord(token: Token, rules: CompiledRules): boolean {
  const asks = ({ tag, lemma }: Token) => hasValue(tag, "PronType", "Int") || rules.questionWords.has(lemma);
  for (let child = token.firstChild; child && child.index < token.index; child = child.nextSibling) {
    if (asks(child)) return true;
  }
  return asks(token);
}

/** A clitic that repeats the person of its verb and has no gender is reflexive, as in Italian `mi vergogno`. */
function isAgreeingClitic(token: Token, { verb, auxiliaries }: Predicate): boolean {
  const person = token.feature("Person");
  if (!person || token.feature("Clitic") !== "Yes" || token.feature("Gender")) return false;
  return ((auxiliaries[0] ?? verb).feature("Person") ?? person) === person;
}

/**
 * What a word labelled `expl` is to its verb. UD gives that label to dummy subjects, to the reflexives of pronominal
 * verbs, and to two kinds of word that fill no slot: markers of an impersonal clause, and clitics that double an object.
 */
export function expletiveFunction(token: Token, predicate: Predicate, rules: CompiledRules): SlotFunction | undefined {
  const { label } = token;
  if (label === "expl:comp") return undefined;
  if (label === "expl:pass" || isReflexive(token, rules) || isAgreeingClitic(token, predicate))
    return label === "expl:impers" ? undefined : "reflexive";
  const inObjectCase = !!token.tag.case && !hasValue(token.tag, "Case", "Nom");
  if (inObjectCase && label === "expl:impers") return undefined;
  const doubles = inObjectCase && predicate.dependents.some(({ role }) => role === "object" || role === "indirect");
  return doubles ? undefined : "expletive";
}
