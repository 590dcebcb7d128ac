// A tree gives the object of `das Buch gekauft und gelesen` to one of the two verbs alone.
import type { Clause, Predicate, Slot, SlotFunction, Token } from "@verbclass/core";
import { hasFiniteVerb } from "./auxiliaries.ts";
import { germanSlot, type PredicateOf } from "./slots.ts";
import { TEMPORAL_NOUNS } from "./temporal-nouns.ts";
import { isIntransitive } from "./verb-lists.ts";

const COMPLETING = new Set<SlotFunction>(["object", "reflexive", "expletive", "clause", "infinitive", "predicative"]);
/** These prepositions more often mark a verb's own object than an adverbial: `nach Flächen suchen`. */
const OBJECT_PREPOSITIONS = new Set(["an", "gegen", "nach", "über", "um", "von", "zu"]);

/** Whether a verb with this slot is complete without the other verb's object. */
const completes = ({ function: slot, governed, preposition = "" }: Slot) =>
  COMPLETING.has(slot) || (slot === "oblique" && (governed || OBJECT_PREPOSITIONS.has(preposition)));

/** How many verbs of a list share an object at most. */
const LONGEST_LIST = 4;
/** How many dependents of the other verb are searched, so that the work stays linear in the length of a sentence. */
const MOST_DEPENDENTS = 12;

/** Whether no more than a conjunction or comma, and `zu`, stands between two verbs. */
function areAdjacent(first: Token, second: Token): boolean {
  const gap = second.index - first.index;
  return gap === 2 || (gap === 3 && second.sentence.at(second.index - 1).form === "zu");
}

/** Whether two verbs are coordinated below their subject and their auxiliaries, so that the object can be above both. */
function areJoined(first: Predicate, second: Predicate): boolean {
  const [from, to] = [first.verb.index, second.verb.index];
  if (from > to || Math.max(first.dependents.length, second.dependents.length) > MOST_DEPENDENTS) return false;
  const isBetween = ({ index }: Token) => index > from && index < to;
  if (second.dependents.some(({ role, head }) => role === "subject" && head.index > from)) return false;
  if (second.markers.some((marker) => marker.form !== "zu" && marker.index > from)) return false;
  if (first.dependents.some(({ head }) => isBetween(head)) || first.particles.some(isBetween)) return false;
  if (second.auxiliaries.some((auxiliary) => isBetween(auxiliary) && !first.auxiliaries.includes(auxiliary)))
    return false;
  // In `hatte das Buch gelesen und schwieg`, a new clause begins after `und`.
  const standsAlone = (predicate: Predicate) => predicate.auxiliaries.length === 0 && hasFiniteVerb(predicate);
  if (standsAlone(second) && !standsAlone(first)) return false;
  // So it does in `das sagte er und ging`, where the first verb is not at the end of its clause.
  return (
    !standsAlone(second) ||
    areAdjacent(first.verb, second.verb) ||
    second.dependents.every(({ head }) => head.index < to)
  );
}

/** The accusative object of a predicate, if it stands before `from` or after `to`. */
function objectOutside({ dependents }: Predicate, from: number, to: number, others: PredicateOf): Slot | undefined {
  const subject = dependents.find(({ role }) => role === "subject")?.head;
  for (const dependent of dependents) {
    const { role, head } = dependent;
    if (role !== "object" || (head.index > from && head.index < to)) continue;
    const slot = germanSlot(dependent, subject, others);
    if (slot?.function === "object" && !TEMPORAL_NOUNS.has(slot.head!)) return slot;
  }
  return undefined;
}

function nextConjunct({ verb }: Predicate, others: PredicateOf): Predicate | undefined {
  const { sentence } = verb;
  for (let index = verb.index + 2; index < Math.min(verb.index + 4, sentence.length); index++) {
    const next = others(sentence.at(index));
    if (next?.conjunct === verb) return next;
  }
  return undefined;
}

/**
 * The object that a verb without one may share with a coordinated verb. It stands before both or, if the verbs are next
 * to each other, after both (`kauft und liest das Buch`).
 */
export function sharedObject({ verb, slots }: Clause, predicate: Predicate, others: PredicateOf): Slot | undefined {
  const next = nextConjunct(predicate, others);
  if ((!next && !predicate.conjunct) || slots.some(completes) || isIntransitive(verb)) return undefined;
  const between = (first: Predicate, second: Predicate, giver: Predicate) => {
    // The object of a verb that takes none is a wrong parse.
    if (isIntransitive(giver.verb.lemma) && giver.particles.length === 0) return undefined;
    const end = areAdjacent(first.verb, second.verb) ? second.verb.index : Number.POSITIVE_INFINITY;
    return objectOutside(giver, first.verb.index, end, others);
  };
  let later = predicate;
  for (let step = 1; step < LONGEST_LIST && later.conjunct; step++) {
    const earlier = others(later.conjunct);
    if (!earlier || !areJoined(earlier, later)) break;
    const object = between(earlier, predicate, earlier);
    if (object) return object;
    later = earlier;
  }
  const linked = next && predicate.verb.sentence.at(predicate.verb.index + 1).upos === "CCONJ";
  return linked && areJoined(predicate, next) ? between(predicate, next, next) : undefined;
}
