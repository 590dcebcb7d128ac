import type { Predicate, Token } from "@verbclass/core";
import { isVerb } from "../../schemes/verb-forms.ts";
import { governorOf } from "./gaps.ts";
import { isExistential } from "./objects.ts";
import { add, find, isToInfinitive, isWh, neighbour, type Reading, recast, remove, someBetween } from "./reading.ts";
import { verbLemma } from "./verbs.ts";
import { ASPECTUAL, IMPERSONAL, OBJECT_CONTROL, OBJECTLESS, REPORTING, SPEAKING, WEATHER } from "./words.ts";

const QUOTE = /^(?:["“”‘’']|``|'')$/;
const PAUSE = /[,:!?—]$/;
const isQuote = (token: Token | undefined) => !!token && token.upos === "PUNCT" && QUOTE.test(token.form);
const isSemicolon = (token: Token) => token.form === ";";

/** Whether a quotation ends just before a verb and its subject, or starts just after them. */
function bordersQuotation({ verb }: Reading): boolean {
  for (let places = -4; places <= 6; places++) {
    const quote = neighbour(verb, places);
    if (!quote || !isQuote(quote)) continue;
    // The quotes around a title or a single word come without such a pause.
    if (!neighbour(quote, -1) || PAUSE.test(neighbour(quote, -1)!.form)) return true;
    if (places < 0 && neighbour(quote, 1)?.form === ",") return true;
  }
  return false;
}

/**
 * spaCy calls the first of two main clauses a complement of the second. A clause that comes first is a complement only
 * of a verb that reports it, and that has no other.
 */
export function doubtClauses(reading: Reading): void {
  const { verb, dependents, lemma } = reading;
  for (let at = dependents.length - 1; at >= 0; at--) {
    const dependent = dependents[at];
    const { role, head } = dependent;
    const small = role === "predicative" && head.label === "ccomp";
    if ((role !== "clause" && !small) || head.index > verb.index) continue;
    const quoted = bordersQuotation(reading) && !find(reading, "object") && !OBJECTLESS.has(lemma);
    const another = dependents.some((it) => it.role === "clause" && it.head.index > verb.index);
    if (quoted || (REPORTING.has(lemma) && !another && !someBetween(head, verb, isSemicolon)))
      recast(reading, dependent, "clause");
    else remove(reading, dependent);
  }
}

/** Finds the speaker in `"No," said Alice`, and takes no quoted word for an object. */
export function settleSpeaker(reading: Reading): void {
  const object = SPEAKING.has(reading.lemma) && !reading.passive ? find(reading, "object") : undefined;
  if (!object) return;
  const { verb } = reading;
  if (object.head.index < verb.index) {
    if (!isWh(object.head) && someBetween(object.head, verb, isQuote)) recast(reading, object, "clause");
  } else if (isQuote(neighbour(verb, -1)) && verb.xpos === "VBD" && !isQuote(neighbour(verb, 1))) {
    const subject = find(reading, "subject");
    if (subject && subject.head.index > verb.index) return;
    if (subject) remove(reading, subject);
    recast(reading, object, "subject");
  }
}

/** Whether a sentence was cut from its quotation: it starts in lower case (`she said.`) or ends in a comma or colon. */
function isCutFromQuotation({ verb, top, dependents }: Reading): boolean {
  // A phrase may name the listener or the manner. Any other, as in `insists on it`, shows another use of the verb.
  if (dependents.some(({ adposition }) => adposition && !/^(?:to|with|in|after)$/.test(adposition.lemma))) return false;
  const { sentence } = verb;
  if (top.label === "root" && verb.index < 4 && /^\p{Ll}/u.test(sentence.at(0).form)) return true;
  return sentence.length - verb.index < 10 && /^[,:]$/.test(sentence.at(sentence.length - 1).form);
}

/** Whether a verb reports words that the tree does not give it: it interrupts them, or they are another sentence. */
export function reportsUnattached(reading: Reading): boolean {
  const { lemma, top } = reading;
  if (!REPORTING.has(lemma) || reading.passive || reading.particles.length > 0) return false;
  if (find(reading, "clause") || find(reading, "predicative")) return false;
  if (lemma !== "tell" && find(reading, "object")) return false;
  if (
    top.label === "parataxis" &&
    find(reading, "subject") &&
    reading.markers.length === 0 &&
    !find(reading, "oblique")
  )
    return true;
  if (!SPEAKING.has(lemma) || (reading.verb.feature("VerbForm") === "Inf" && lemma !== "say")) return false;
  return bordersQuotation(reading) || isCutFromQuotation(reading);
}

/** Finds the `it` that stands for nothing or for a later clause, which only UD labels as an expletive. */
export function settleExpletive(reading: Reading): void {
  const { lemma, verb, top } = reading;
  const expletive = find(reading, "expletive");
  if (expletive) {
    // In `made it clear that`, the pronoun holds the place of an object.
    const object = expletive.head.index > verb.index && verb === top && lemma !== "be" && !isExistential(reading);
    if (object && expletive.head.lemma === "it") recast(reading, expletive, "object");
    return;
  }
  const subject = find(reading, "subject");
  if (subject?.head.lemma !== "it") return;
  if (WEATHER.has(lemma)) return void recast(reading, subject, "expletive");
  const clause = find(reading, "clause");
  if (!clause || clause.head.index < verb.index || verb !== top) return;
  const finite = clause.head.label === "ccomp";
  const linked = !!find(reading, "predicative") && /^(?:be|become|seem|remain)$/.test(lemma);
  if (!linked && !(finite && (reading.passive || IMPERSONAL.has(lemma)))) return;
  recast(reading, subject, "expletive");
  recast(reading, clause, "subjectClause");
}

/** What `be` says of its subject is its predicative, as in UD, even if it is a place: `She is in Rome`, `She is here`. */
export function settleCopula(reading: Reading): void {
  if (find(reading, "predicative") || find(reading, "clause") || isExistential(reading)) return;
  const said =
    reading.dependents.find(({ adposition, head }) => adposition && head.index > reading.verb.index) ??
    reading.dependents.findLast(
      ({ role, head }) => role === "adverb" && (head.index > reading.verb.index || isWh(head)),
    );
  if (said) recast(reading, said, "predicative", said.adposition);
}

/** The phrase of a clause above that is the understood subject of an infinitive: `She tried to go`, `told him to go`. */
function controllerOf(predicate: Predicate, others: Reading["others"], depth: number): Token | undefined {
  const governor = governorOf(predicate, others);
  if (!governor || depth === 0) return undefined;
  const lemma = verbLemma(governor.verb);
  if (lemma === "be" || (predicate.verb.xpos === "VBG" && !ASPECTUAL.has(lemma))) return undefined;
  const object = find(governor, "object") ?? find(governor, "indirect");
  if (object && OBJECT_CONTROL.has(lemma)) return isWh(object.head) ? undefined : object.head;
  if (object && lemma !== "promise" && !isWh(object.head)) return undefined;
  // Nobody is named as the one who acts in `It was used to cut` or `She said to wait`.
  if (governor.passive ? !OBJECT_CONTROL.has(lemma) : lemma === "say" || lemma === "help") return undefined;
  return find(governor, "subject")?.head ?? controllerOf(governor, others, depth - 1);
}

/** Gives an infinitive the subject that controls it, and a participle the noun that it modifies. */
export function supplySubject(reading: Reading): void {
  const { top, verb } = reading;
  if (find(reading, "subject") || find(reading, "expletive") || find(reading, "subjectClause")) return;
  let subject: Token | undefined;
  if (top.label === "xcomp") subject = controllerOf(reading, reading.others, 3);
  else if (top.label === "acl" && reading.markers.length === 0 && !isToInfinitive(reading)) {
    if (top.head && !isVerb(top.head) && (reading.passive || verb.xpos === "VBG")) subject = top.head;
  }
  if (subject) add(reading, "subject", subject);
}
