import type { Clause, Dependent, Predicate, Slot, SlotFunction, Token } from "@verbclass/core";
import { NOM, possibleCases } from "./case.ts";
import { slot } from "./slots.ts";
import { TEMPORAL_NOUNS } from "./temporal-nouns.ts";
import { isIntransitive } from "./verb-lists.ts";

export function find(slots: readonly Slot[], slotFunction: SlotFunction): Slot | undefined {
  for (const filled of slots) if (filled.function === slotFunction) return filled;
  return undefined;
}

function makeObject(filled: Slot): void {
  filled.function = "object";
  filled.case = "Acc";
}

function makeSubject(filled: Slot): void {
  filled.function = "subject";
  filled.case = "Nom";
}

/** How many words before a pronoun are searched for its antecedent. */
const ANTECEDENT_REACH = 30;

/** Whether a neuter subject or object stands earlier in the sentence, outside the clause, for `es` to refer to. */
function hasAntecedent(es: Token, { top, verb }: Predicate): boolean {
  for (let index = es.index - 1; index >= Math.max(0, es.index - ANTECEDENT_REACH); index--) {
    const word = es.sentence.at(index);
    if (word.feature("Gender") !== "Neut" || word.feature("Number") === "Plur") continue;
    const prominent =
      word.tag.case === "Nom" || (word.tag.case === "Acc" && word.label !== "nk" && word.label !== "obl");
    if (prominent && (word.upos === "NOUN" || word.upos === "PROPN") && word.head !== top && word.head !== verb)
      return true;
  }
  return false;
}

/**
 * Parsers often label the `es` of `es regnet` a subject. It is taken for an expletive when it is all that the verb has
 * and nothing in the sentence can be meant by it. A phrase of time, or one in front of it, only sets the scene
 * (`im Gebirge schneit es`), while any other may be an argument (`es liegt in Bayern`).
 */
function isImpersonal(es: Token, predicate: Predicate, slots: readonly Slot[]): boolean {
  const first = predicate.dependents[0]?.head === es;
  for (const { function: other, preposition, head = "" } of slots) {
    const scene = other === "oblique" && (!first || preposition === "seit" || TEMPORAL_NOUNS.has(head));
    if (other !== "subject" && other !== "adjunct" && !scene) return false;
  }
  return !hasAntecedent(es, predicate);
}

const NOMINATIVES = new Set(["ich", "du", "er", "wir", "man"]);

/** Of two subjects, one stays: that which can only be nominative or is no noun of time, or else the first. */
function demoteSecondSubject(slots: readonly Slot[], copula: boolean): void {
  let subject: Slot | undefined;
  for (const filled of slots) {
    if (filled.function !== "subject") continue;
    let demoted = filled;
    if (!subject) subject = filled;
    else if (NOMINATIVES.has(filled.head!) || (!copula && TEMPORAL_NOUNS.has(subject.head!)))
      [subject, demoted] = [filled, subject];
    if (demoted === subject) continue;
    if (copula) Object.assign(demoted, { function: "predicative", case: undefined });
    else makeObject(demoted);
  }
}

const canBeSubject = ({ head }: Dependent) =>
  (possibleCases(head) & NOM) !== 0 && head.upos !== "NUM" && !TEMPORAL_NOUNS.has(head.lemma);

/** A finite verb needs a subject. Where the parser found none, it has often called it an object. */
export function recoverSubject(predicate: Predicate, verb: string): Token | undefined {
  const { dependents, top } = predicate;
  if (top.feature("Person") !== "3" || predicate.conjunct) return undefined;
  // A verb that opens its sentence may have dropped its subject, as in `Hatte ein Zimmer`.
  if (top.index === 0 && !isIntransitive(verb)) return undefined;
  if (dependents.some(({ role }) => role === "expletive" || role === "subjectClause")) return undefined;
  const objects = dependents.filter(
    ({ role, head }) => role === "object" && head.xpos !== "PRF" && head.tag.case !== "Dat",
  );
  const found =
    objects.find(({ head }) => head.tag.case === "Nom") ??
    (objects.length > 1 ? objects[0] : isIntransitive(verb) ? objects.find(canBeSubject) : undefined);
  if (found) found.role = "subject";
  return found?.head;
}

/**
 * Leaves an active clause with one subject or one expletive.
 * @param stative Whether it is likely to be a stative passive, as `es ist gebaut` is, whose `es` is no expletive.
 */
export function settleActive(
  slots: Slot[],
  predicate: Predicate,
  subject: Token | undefined,
  copula: boolean,
  stative: boolean,
): Slot[] {
  if (!subject) {
    if (!find(slots, "expletive")) slots.unshift(slot("subject", "Nom"));
    return slots;
  }
  demoteSecondSubject(slots, copula);
  // Beside a subject, `es` only fills the first place of the sentence.
  if (find(slots, "expletive")) return slots.filter((filled) => filled.function !== "expletive");
  const filled = find(slots, "subject")!;
  if ((filled.head === "es" || filled.head === "Es") && !copula && !stative && isImpersonal(subject, predicate, slots))
    filled.function = "expletive";
  return slots;
}

/** The phrase with `von`, which is the agent of a passive where no label names one. */
export function phraseWithVon(slots: readonly Slot[]): Slot | undefined {
  return slots.find(
    (filled) =>
      filled.function === "oblique" &&
      filled.preposition === "von" &&
      filled.filler !== "adverb" &&
      filled.filler !== "number" &&
      !TEMPORAL_NOUNS.has(filled.head!),
  );
}

/** Turns a passive into the active: its subject becomes the object, and its agent the subject. */
export function settlePassive(slots: readonly Slot[], agent: Slot | undefined, finite: boolean): Slot[] {
  const hasClause = find(slots, "clause") ?? find(slots, "infinitive");
  // In `es wird behauptet, dass`, the clause is the object.
  const isDummy = ({ function: slotFunction, head }: Slot) =>
    slotFunction === "expletive" || (slotFunction === "subject" && (!head || (hasClause && head === "es")));
  const active = slots.filter((filled) => !isDummy(filled));
  for (const filled of active) if (filled.function === "subject") makeObject(filled);
  // Only a finite passive can be impersonal (`ihm wird geholfen`); an infinitive has its subject elsewhere.
  if (!finite && !find(active, "object")) active.unshift(slot("object", "Acc"));
  if (!agent) return [slot("subject", "Nom"), ...active];
  makeSubject(agent);
  agent.possibleCases = undefined;
  agent.governed = undefined;
  agent.preposition = undefined;
  agent.prepositionToken = undefined;
  return active;
}

/**
 * Copies of the slots of a clause such as `ist getrocknet`, as they are in the other voice: the subject of the active
 * reading is the object of the passive one.
 */
export function inOtherVoice(slots: readonly Slot[], voice: Clause["voice"]): Slot[] {
  const kept = voice === "active" ? slots : slots.filter((filled) => filled.function !== "subject");
  const turned = kept.map((filled) => ({ ...filled }));
  const moved = find(turned, voice === "active" ? "subject" : "object");
  if (!moved) return [...slots];
  if (voice === "passive") makeSubject(moved);
  else {
    makeObject(moved);
    turned.unshift(slot("subject", "Nom"));
  }
  return turned;
}

/** `lässt sich öffnen` means `kann geöffnet werden`: the pronoun stands for the infinitive's object. */
export function settleMiddle(slots: readonly Slot[], { top, markers }: Predicate): void {
  const reflexive = find(slots, "reflexive");
  if (reflexive?.case !== "Acc" || markers.length > 0 || find(slots, "object")) return;
  if (top.head && /^(?:(?:ge)?l[aä](?:ss|ß)|ließ)/i.test(top.head.form))
    Object.assign(reflexive, slot("object", "Acc"));
}
