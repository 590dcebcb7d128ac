import type { Dependent, Predicate, Role, Token } from "@verbclass/core";
import { isPersonal } from "./gaps.ts";
import { strandedIn } from "./prepositions.ts";
import { add, find, isWh, REACH, type Reading, recast, remove, someBetween, wordOf } from "./reading.ts";
import { verbLemma } from "./verbs.ts";
import {
  CALENDAR_WORDS,
  DEICTICS,
  DITRANSITIVE,
  LIGHT,
  MEASURED,
  MEASURES,
  NAMING,
  OBJECTLESS,
  SELDOM_DITRANSITIVE,
  SELDOM_TRANSITIVE,
  TAKES_RECIPIENT,
  TAKES_TIME,
  TEMPORAL_NOUNS,
} from "./words.ts";

const isObject = ({ role }: Dependent) => role === "object" || role === "indirect";
const isNominal = ({ upos }: Token) => upos === "NOUN" || upos === "PROPN" || upos === "PRON";

/** Whether a noun phrase that was labelled an object says when, how long or how far. */
function isAdverbial(noun: Token, reading: Reading): boolean {
  const { lemma } = noun;
  const temporal = TEMPORAL_NOUNS.has(lemma);
  if (!temporal && (!MEASURES.has(lemma) || (lemma === "deal" && !noun.child("amod")))) return false;
  // In `worked her way up`, the noun is an object.
  if (noun.child("poss") || noun.child("nmod:poss")) return false;
  if (MEASURED.has(reading.lemma) && reading.lemma !== "last") return !noun.child("prep") || temporal;
  if (!temporal || TAKES_TIME.has(reading.lemma)) return false;
  if (CALENDAR_WORDS.has(lemma) || noun.children.some((child) => DEICTICS.has(wordOf(child)))) return true;
  return !DITRANSITIVE.has(reading.lemma) && reading.dependents.some((it) => isObject(it) && it.head !== noun);
}

/** Of several subjects, which only a parser's mistake gives, keeps the last before the verb. */
export function keepOneSubject(reading: Reading): void {
  const { dependents, verb } = reading;
  let kept: Dependent | undefined;
  for (let at = 0; at < dependents.length; at++) {
    const dependent = dependents[at];
    if (dependent.role !== "subject") continue;
    if (!kept) kept = dependent;
    else {
      const later = dependent.head.index < verb.index;
      remove(reading, later ? kept : dependent);
      if (later) kept = dependent;
      at--;
    }
  }
}

/** What a noun phrase is that spaCy gave as an object to an intransitive verb, or nothing if it may be one. */
function roleOfFalseObject(noun: Token, reading: Reading): Role | undefined {
  const { verb, lemma } = reading;
  if (noun.label !== "dobj" || reading.particles.length > 0 || !SELDOM_TRANSITIVE.has(lemma)) return undefined;
  // The subject comes last in `In the middle stood a table`.
  if (!find(reading, "subject") && (verb.xpos === "VBD" || verb.xpos === "VBZ" || isExistential(reading)))
    return "subject";
  if (!OBJECTLESS.has(lemma) || (noun.index < verb.index && strandedIn(reading))) return undefined;
  return /^(?:be|become|remain|seem|appear)$/.test(lemma) ? "predicative" : "oblique";
}

/** Takes from a verb the objects that are none: `arrived Monday`, `rose 5%`, `there came a man`. */
export function doubtObjects(reading: Reading): void {
  for (const dependent of reading.dependents) {
    if (dependent.role !== "object") continue;
    const role = isAdverbial(dependent.head, reading) ? "oblique" : roleOfFalseObject(dependent.head, reading);
    if (role) recast(reading, dependent, role);
  }
}

export const isExistential = (predicate: Predicate): boolean => wordOf(find(predicate, "expletive")?.head) === "there";

/** Whether only a conjunction, commas and adverbs stand between two verbs. */
function areAdjacent(first: Token, second: Token): boolean {
  const separates = (token: Token) => token.label !== "cc" && token.upos !== "ADV" && token.form !== ",";
  return first.xpos === second.xpos && second.index - first.index < 6 && !someBetween(first, second, separates);
}

/**
 * Gives both verbs the object in `produce and use weapons`. UD attaches it to the first verb, beyond the second.
 * spaCy attaches it to the second, as it does in `came and saw it`, so there the first verb must be a transitive one.
 */
export function shareObject(reading: Reading): void {
  const { verb, others } = reading;
  if (!reading.conjunct && !verb.child("conj")) return;
  if (reading.passive || find(reading, "object") || find(reading, "clause") || find(reading, "predicative")) return;
  const transitive = !SELDOM_TRANSITIVE.has(reading.lemma);
  let near: Predicate = reading;
  for (let step = 0; near.conjunct && step < REACH; step++) {
    const earlier = others(near.conjunct);
    if (!earlier) break;
    const object = find(earlier, "object")?.head;
    if (object) {
      const fronted = isWh(object) && transitive && areAdjacent(earlier.verb, near.verb) && !find(reading, "oblique");
      if (object.index > verb.index || fronted) return void add(reading, "object", object);
      break;
    }
    near = earlier;
  }
  let last = verb;
  for (let step = 0; transitive && step < REACH; step++) {
    const next = last.child("conj");
    if (!next || !areAdjacent(last, next) || next.child("prt") || LIGHT.has(verbLemma(next))) return;
    const object = next.child("dobj");
    // In a story, verbs that follow each other seldom share what is the subject's own: `ate and wiped his mouth`.
    if (object && !object.feature("Reflex") && !isOwned(object, verb)) add(reading, "object", object);
    if (object) return;
    last = next;
  }
}

const isOwned = (object: Token, verb: Token) =>
  verb.xpos === "VBD" && /^(?:his|her|my)$/.test(wordOf(object.child("poss")));

/** Brings the second object of a verb of giving back from where parsers put it: `gave her it` is no small clause. */
function recoverSecondObject(reading: Reading): void {
  const first = reading.dependents.find(isObject)?.head;
  if (!first || reading.dependents.some((it) => isObject(it) && it.head !== first)) return;
  const second = reading.dependents.find(
    ({ role, head, adposition }) =>
      head.index > first.index &&
      !adposition &&
      isNominal(head) &&
      (role === "predicative" || (role === "oblique" && head.upos === "PRON" && !head.feature("Reflex"))),
  );
  if (second) recast(reading, second, "object");
}

/**
 * Decides what each of two noun phrases is. The subject of a passive counts as the first of them. Only a verb that
 * allows two objects gets an indirect one, unless the tree itself says so.
 */
export function settleTwoObjects(reading: Reading): void {
  const { lemma, verb, dependents, passive } = reading;
  if (TAKES_RECIPIENT.has(lemma)) recoverSecondObject(reading);
  let first = passive ? find(reading, "subject") : undefined;
  let second: Dependent | undefined;
  for (const dependent of dependents) {
    if (!isObject(dependent)) continue;
    if (first) second ??= dependent;
    else first = dependent;
  }
  if (!first || !second) return;
  const labelled = first.role === "indirect" ? first : second.role === "indirect" ? second : undefined;
  if (labelled?.head.label === "iobj") return;
  if (passive && dependents.indexOf(first) > dependents.indexOf(second)) {
    // The first object becomes the indirect one, and a subject that is shared in coordination stands last.
    remove(reading, first);
    dependents.unshift(first);
  }
  const fronted = first.role !== "subject" && first.head.index < verb.index;
  const benefactive = labelled ? isPersonal(labelled.head) || DITRANSITIVE.has(lemma) : false;
  if (NAMING.has(lemma) && !(benefactive && lemma === "make")) {
    const [named, name] = fronted && wordOf(first.head) === "what" ? [second, first] : [first, second];
    recast(reading, name, "predicative");
    if (named.role === "indirect") recast(reading, named, "object");
    return;
  }
  // The recipient comes second in `the book that I gave him`, `it was sent him` and `give it me`.
  const inverted = fronted
    ? !/^whom?$/.test(wordOf(first.head))
    : isPersonal(second.head) && (first.head.lemma === "it" || (passive && first.head.upos !== "PRON"));
  const [recipient, theme] = inverted || labelled === second ? [second, first] : [first, second];
  const { head } = recipient;
  const animate = isPersonal(head) || (head.upos === "PRON" && !isWh(head)) || head.upos === "PROPN";
  const plausible =
    TAKES_RECIPIENT.has(lemma) ||
    (passive && second.head.label === "obj") ||
    (DITRANSITIVE.has(lemma) && (animate || !SELDOM_DITRANSITIVE.has(lemma)));
  if (
    benefactive ||
    (plausible && !someBetween(first.head, second.head, (it) => it.form === "," && it.head === verb))
  ) {
    if (recipient.role !== "subject") recast(reading, recipient, "indirect");
    if (theme.role === "indirect") recast(reading, theme, "object");
  } else {
    const [kept, dropped] = fronted ? [second, first] : [first, second];
    remove(reading, dropped);
    if (kept.role === "indirect") recast(reading, kept, "object");
    settleTwoObjects(reading);
  }
}
