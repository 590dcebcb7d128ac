import type { Dependent, Predicate, Slot, Token } from "@verbclass/core";
import { add, find, neighbour, type Reading, recast, remove, wordOf } from "./reading.ts";
import {
  ADVERBIAL_PARTICLES,
  ADVERBIAL_PREPOSITIONS,
  BEFORE_GERUND,
  governs,
  isSetPhrase,
  PARTICLES,
  PREPOSITIONS,
  SECOND_WORDS,
  TAKES_RECIPIENT,
} from "./words.ts";

const OPENS_PHRASE = /^(?:DT|PRP|NN|JJ|CD|WP|VBG)/;
const YEAR = /^(?:1\d|20)\d\ds?$/;

/** A preposition that follows the verb and has no noun in the tree. */
function barePreposition({ dependents, verb }: Predicate): Dependent | undefined {
  for (const dependent of dependents) {
    const { role, head, adposition } = dependent;
    if (role !== "oblique" || adposition || head.index < verb.index) continue;
    if (head.upos === "ADP" || head.label === "prep" || governs(verb.lemma, head.lemma)) return dependent;
  }
  return undefined;
}

/** The preposition in `the man she spoke to`. One before a noun phrase is not stranded: the parser lost its noun. */
export function strandedIn(predicate: Predicate): Dependent | undefined {
  const bare = barePreposition(predicate);
  if (bare?.head.label !== "prep") return bare;
  return bare.head.child("conj") || OPENS_PHRASE.test(neighbour(bare.head, 1)?.xpos ?? "") ? undefined : bare;
}

/** Whether a stranded word is surely a preposition. spaCy also gives the label `prep` to particles. */
export function isSurePreposition(word: Token, lemma: string): boolean {
  return word.label !== "prep" || !PARTICLES.has(wordOf(word)) || governs(lemma, wordOf(word));
}

/** Turns a particle that can only be a preposition into a stranded one: `rely on`, `deal with`. */
export function doubtParticle(reading: Reading): void {
  for (const dependent of reading.dependents) {
    const { role, head } = dependent;
    if (role === "adverb" && !head.firstChild && governs(reading.lemma, head.lemma))
      recast(reading, dependent, "oblique");
  }
  const particle = reading.particles[0];
  if (!particle || !(PREPOSITIONS.has(wordOf(particle)) || governs(reading.lemma, wordOf(particle)))) return;
  // Treebanks do have idioms such as `come to`, so a label of UD's is trusted.
  if (particle.label !== "prt") return;
  reading.particles = reading.particles.slice(1);
  add(reading, "oblique", particle);
}

/** Settles a stranded word for which no gap was found. It takes the object that follows it, or else is a particle. */
export function settleStranded(reading: Reading): void {
  for (let stranded = barePreposition(reading); stranded; stranded = barePreposition(reading)) {
    const { head } = stranded;
    remove(reading, stranded);
    const object = find(reading, "object");
    const sure = isSurePreposition(head, reading.lemma);
    if (object && object.head.index > head.index && head.index === reading.verb.index + 1 && sure)
      recast(reading, object, "oblique", head);
    else if (!sure && reading.particles.length === 0 && reading.lemma !== "be") reading.particles = [head];
  }
}

/** Takes an adverb for the verb's particle where it stands as one: `came back`, `threw it away`. */
export function adoptParticle(reading: Reading): void {
  if (reading.particles.length > 0 || reading.lemma === "be") return;
  for (const dependent of reading.dependents) {
    const { role, head, adposition } = dependent;
    if (adposition && head.xpos === "VBG" && adposition.lemma === "on" && /^(?:go|keep|carry)$/.test(reading.lemma)) {
      // In `went on talking`, the `-ing` form is the complement of `go on`.
      reading.particles = [adposition];
      return void recast(reading, dependent, "clause");
    }
    if (role === "oblique" && head.index > reading.verb.index) return;
    if (role !== "adverb" || head.index < reading.verb.index || !ADVERBIAL_PARTICLES.has(head.lemma)) continue;
    const modified = head.firstChild && head.firstChild.index < head.index;
    if (modified || head.child("conj") || wordOf(neighbour(head, 1)) === "of") return;
    reading.particles = [head];
    return;
  }
}

/** UD calls `from falling` an adverbial clause. It is a prepositional phrase like any other. */
export function adoptGerunds(reading: Reading): void {
  for (let child = reading.top.firstChild; child; child = child.nextSibling) {
    if (child.label !== "advcl" || child.index < reading.verb.index) continue;
    const marker = child.child("mark");
    if (!marker || !BEFORE_GERUND.has(wordOf(marker)) || child.child("nsubj")) continue;
    const leading = child.child("aux") ?? child.child("aux:pass") ?? child.child("cop") ?? child;
    if (leading.xpos === "VBG") add(reading, "oblique", child, marker);
  }
}

/** In `gave a book to her`, spaCy often attaches the recipient to the book. */
export function adoptRecipient(reading: Reading): void {
  const object = TAKES_RECIPIENT.has(reading.lemma) ? find(reading, "object") : undefined;
  if (!object || object.head.index < reading.verb.index || find(reading, "indirect")) return;
  const to = object.head.children.find((child) => /^(?:prep|dative)$/.test(child.label) && child.lemma === "to");
  const recipient = to?.child("pobj");
  if (recipient && !reading.dependents.some(({ adposition }) => adposition?.lemma === "to"))
    add(reading, "oblique", recipient, to);
}

/** Names a preposition of two words in full, and makes an adjunct of a phrase that no verb selects. */
export function settleOblique(slot: Slot, { sentence }: Token): void {
  if (!slot.preposition) return;
  const second = SECOND_WORDS.get(slot.preposition);
  if (second && wordOf(neighbour(sentence.at(slot.prepositionToken! - 1), 1)) === second)
    slot.preposition += `_${second}`;
  const { preposition, head = "" } = slot;
  const adverbial =
    ADVERBIAL_PREPOSITIONS.has(preposition) ||
    isSetPhrase(head, preposition) ||
    (slot.filler === "number" && YEAR.test(head)) ||
    (slot.filler === "other" && !BEFORE_GERUND.has(preposition) && sentence.at(slot.token! - 1).xpos.startsWith("VB"));
  if (adverbial) slot.function = "adjunct";
}
