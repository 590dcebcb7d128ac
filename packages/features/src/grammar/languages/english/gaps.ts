// A gap is the place of an object that stands further to the left: in a relative clause, in a question, or under an
// adjective such as `easy`. Trees leave it empty, which makes a transitive verb look intransitive.
import type { Dependent, Predicate, Token } from "@verbclass/core";
import { isSurePreposition, strandedIn } from "./prepositions.ts";
import { add, find, isToInfinitive, isWh, type Reading, recast, remove, someBetween, wordOf } from "./reading.ts";
import { verbLemma } from "./verbs.ts";
import {
  ADVERBIAL_NOUNS,
  CONTENT_NOUNS,
  NAMING,
  OBJECT_CONTROL,
  PERSONAL_OBJECTS,
  SELDOM_TRANSITIVE,
  TAKES_RECIPIENT,
  TOUGH,
} from "./words.ts";

type Others = Reading["others"];

/** How many complements deep a gap is looked for. */
const DEPTH = 3;
const INDEFINITE = /^(?:(?:some|any|no|every)thing|much|little|lot|plenty)$/;
const RANKED = /^(?:first|second|third|last|next|only)$/;

const isRelative = ({ label }: Token) => label.endsWith("relcl");

/** A relative pronoun or question phrase that the tree calls the object of a verb to its right. */
function frontedObject({ dependents, verb }: Predicate): Dependent | undefined {
  for (const dependent of dependents) {
    const { role, head } = dependent;
    if (role !== "object" || head.index > verb.index) continue;
    if (isWh(head) || head.lemma === "that" || (head.firstChild && isWh(head.firstChild))) return dependent;
  }
  return undefined;
}

/** The noun that a relative clause modifies, if no pronoun stands for it and it is not the clause's subject. */
function antecedentOf(predicate: Predicate): Token | undefined {
  const { top, markers } = predicate;
  const noun = top.head;
  if (!noun || noun.index > top.index || !(isRelative(top) || top.label === "acl")) return undefined;
  if (isToInfinitive(predicate)) {
    if (someBetween(noun, top, isWh)) return undefined;
    if (strandedIn(predicate) || INDEFINITE.test(noun.lemma)) return noun;
    // In `the first to leave` and `a plan to help`, the noun is no object.
    const ranked = RANKED.test(noun.lemma) || noun.children.some((child) => RANKED.test(child.lemma));
    const bare = !find(predicate, "oblique") && !find(predicate, "subject");
    return isRelative(top) && bare && !ranked && !CONTENT_NOUNS.has(noun.lemma) ? noun : undefined;
  }
  const subject = find(predicate, "subject")?.head;
  if (!isRelative(top) || !subject || subject.index < noun.index || wordOf(subject) === "that") return undefined;
  if (markers.some((marker) => wordOf(marker) !== "that" || CONTENT_NOUNS.has(noun.lemma))) return undefined;
  return someBetween(noun, predicate.verb, isWh) ? undefined : noun;
}

/** The subject of `is easy to read`, given the predicate of `read`. */
function toughSubject(predicate: Predicate, others: Others): Token | undefined {
  const above = predicate.top.head;
  if (!above || above.index > predicate.top.index || predicate.top.label.startsWith("csubj")) return undefined;
  const adjective = above.upos === "ADJ" ? above : above.upos === "AUX" ? above.child("acomp") : undefined;
  if (!adjective || !TOUGH.has(adjective.lemma)) return undefined;
  if (!isToInfinitive(predicate) && adjective.lemma !== "worth") return undefined;
  const copula = adjective.child("cop") ?? adjective.head;
  const clause = copula && others(copula);
  const subject = clause && find(clause, "subject")?.head;
  // In `It is hard to say`, the pronoun may stand for the infinitive.
  return subject && (subject.lemma !== "it" || strandedIn(predicate)) ? subject : undefined;
}

function lacksObject(predicate: Predicate): boolean {
  const lemma = verbLemma(predicate.verb);
  if (predicate.passive || (SELDOM_TRANSITIVE.has(lemma) && predicate.particles.length === 0) || lemma === "be")
    return false;
  const object = find(predicate, "object");
  // In `the book I gave him`, the only object is the indirect one.
  if (object && predicate.particles.length > 0) return false;
  if (object) return TAKES_RECIPIENT.has(lemma) && !find(predicate, "indirect") && isPersonal(object.head);
  return !find(predicate, "predicative") || NAMING.has(lemma) || OBJECT_CONTROL.has(lemma);
}

export const isPersonal = (token: Token): boolean => token.upos === "PRON" && PERSONAL_OBJECTS.has(wordOf(token));

/** The verb that has the gap: the first with a stranded preposition, or else the deepest that lacks an object. */
function gapSite(predicate: Predicate, others: Others, depth = DEPTH): Token | undefined {
  if (strandedIn(predicate)) return predicate.verb;
  const complement = find(predicate, "clause");
  if (!complement) return lacksObject(predicate) ? predicate.verb : undefined;
  const lower = depth > 0 && complement.head.index > predicate.verb.index ? others(complement.head) : undefined;
  const site = lower && !frontedObject(lower) ? gapSite(lower, others, depth - 1) : undefined;
  if (site || !lower || !isToInfinitive(lower) || frontedObject(lower)) return site;
  return OBJECT_CONTROL.has(verbLemma(predicate.verb)) && lacksObject(predicate) ? predicate.verb : undefined;
}

/** The predicate whose complement this one is. */
export function governorOf({ top, verb }: Predicate, others: Others): Predicate | undefined {
  const governor = top.head && top.label.endsWith("comp") ? others(top.head) : undefined;
  return governor?.dependents.some(({ role, head }) => role === "clause" && head === verb) ? governor : undefined;
}

/** Where a fronted object belongs, if not to the verb that the tree gives it: `what she tried to say`. */
function siteBelow(predicate: Predicate, others: Others): Token | undefined {
  const complement = find(predicate, "clause")?.head;
  const lower = complement && complement.index > predicate.verb.index ? others(complement) : undefined;
  if (!lower || !isToInfinitive(lower) || frontedObject(lower)) return undefined;
  // In `whom she asked to sing`, the pronoun is where it belongs.
  if (/^whom?$/.test(wordOf(frontedObject(predicate)?.head)) && !strandedIn(lower)) return undefined;
  return verbLemma(predicate.verb) === "use" ? undefined : gapSite(lower, others);
}

/** The phrase that fills a gap of this very verb, from its own clause or from one above. */
function fillerOf(reading: Reading): Token | undefined {
  const { others, verb } = reading;
  let opener: Predicate | undefined = reading;
  for (let depth = 0; opener && depth <= DEPTH; depth++, opener = governorOf(opener, others)) {
    const fronted = frontedObject(opener);
    if (fronted) return opener !== reading && siteBelow(opener, others) === verb ? fronted.head : undefined;
    const filler = antecedentOf(opener) ?? toughSubject(opener, others);
    if (filler) return gapSite(opener, others) === verb ? filler : undefined;
  }
  return undefined;
}

/** Gives a verb the object, or its stranded preposition the noun, that stands further to the left. */
export function fillGap(reading: Reading): void {
  const stranded = strandedIn(reading);
  const fronted = frontedObject(reading);
  if (stranded) {
    const sure = isSurePreposition(stranded.head, reading.lemma);
    const subject = reading.passive ? find(reading, "subject") : undefined;
    const outer = fronted ? undefined : fillerOf(reading);
    // In a prepositional passive (`She was laughed at`), the subject is the preposition's noun.
    const own = fronted ?? (outer || !sure ? undefined : subject);
    const filler = own?.head ?? outer;
    if (!filler) return;
    // In `the coat she put on`, the word is a particle and the gap an object.
    if (sure || reading.passive || SELDOM_TRANSITIVE.has(reading.lemma) || (outer && find(reading, "object"))) {
      remove(reading, stranded);
      if (own) recast(reading, own, "oblique", stranded.head);
      else add(reading, "oblique", filler, stranded.head);
    } else if (outer) add(reading, "object", outer);
  } else if (fronted) {
    if (siteBelow(reading, reading.others)) remove(reading, fronted);
  } else if (!reading.passive) {
    const filler = fillerOf(reading);
    if (filler && (!ADVERBIAL_NOUNS.has(filler.lemma) || /^(?:spend|waste|have)$/.test(reading.lemma)))
      add(reading, "object", filler);
  }
}
