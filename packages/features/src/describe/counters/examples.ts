import { type Appraisal, type Clause, defineCounter, type MarkedSlot, noted, type Slot } from "@verbclass/core";
import { isTelling } from "./fillers.ts";
import { clauseFlaws, textFlaws } from "./flaws.ts";
import { notedSignature, phraseName, phrasesOf, prepositionIn, settleSignature, signatureOf } from "./signature.ts";

/** By number of phrases: the most flaws that a clause may have to be kept, since phrases multiply the signatures. */
const MOST_FLAWS = [Number.POSITIVE_INFINITY, 16, 6, 6];
/**
 * A row keeps two sentences, and nobody knows yet which words are typical. So the best sentences are spread over several
 * rows by the noun of their complement, which makes it likely that one is kept for each frequent noun.
 */
const SHELVES = 16;
const MOST_FLAWS_ON_SHELF = 5;
/** Sentences without such a noun are spread over these, so that there is a choice among them too. */
const SPARE_SHELVES = ["#a", "#b", "#c"];

const SHELF_NAMES = Array.from({ length: SHELVES }, (_, shelf) => `#${shelf}`);

function shelfOf(head: string): string {
  let hash = 0;
  for (let at = 0; at < head.length; at++) hash = (31 * hash + head.charCodeAt(at)) % 65_521;
  return SHELF_NAMES[hash % SHELVES];
}

/** The noun that tells most about this use. A phrase without an article may be part of a fixed expression. */
function keyNoun({ slots }: Clause, phrases: readonly Slot[]): string | undefined {
  const phrase = phrases[0];
  const noun = phrase?.filler === "noun" ? phrase.head : undefined;
  if (noun && phrase.token === phrase.prepositionToken! + 1) return noun;
  return slots.find((slot) => slot.function === "object" && slot.filler === "noun")?.head ?? noun;
}

/** A phrase is named by its preposition alone, since its case may yet be settled. */
function markedSlots(clause: Clause): MarkedSlot[] | undefined {
  if (clause.token === undefined) return undefined;
  const phrases = phrasesOf(clause);
  const marked: MarkedSlot[] = [];
  for (const slot of clause.slots) {
    const isPhrase = phrases.includes(slot);
    if (!isPhrase && (clause.doubt || slot.function === "oblique" || slot.function === "adjunct")) continue;
    const name = isPhrase ? prepositionIn(phraseName(slot)) : slot.function;
    const tokens = slot.token === undefined ? [] : [slot.token];
    if (slot.prepositionToken !== undefined) tokens.unshift(slot.prepositionToken);
    if (tokens.length > 0) marked.push(isTelling(slot) ? [name, tokens, slot.head!] : [name, tokens]);
  }
  return marked;
}

const appraise = (clause: Clause): Appraisal => ({
  flaws: textFlaws(clause.sentence.text),
  slots: markedSlots(clause),
});

export const examplesCounter = defineCounter({
  name: "examples",
  summary: "The two best sentences for each verb and signature, and more for its frequent nouns",
  create: () => (clause, tally) => {
    if (clause.frames.length === 0) return;
    const phrases = phrasesOf(clause);
    const flaws = clauseFlaws(clause);
    if (flaws > (MOST_FLAWS[phrases.length] ?? -1)) return;
    const { sentence } = clause;
    const shelved =
      phrases.length < 2 &&
      !clause.doubt &&
      flaws < MOST_FLAWS_ON_SHELF &&
      flaws + textFlaws(sentence.text) <= MOST_FLAWS_ON_SHELF;
    if (!shelved) return tally.exemplify(notedSignature(clause), flaws, appraise);
    const noun = keyNoun(clause, phrases);
    const shelf = noun ? shelfOf(noun) : SPARE_SHELVES[sentence.hash % SPARE_SHELVES.length];
    tally.exemplify(noted(signatureOf(clause).and(shelf), clause, phrases), flaws, appraise);
  },
  settle(context, change) {
    const signature = settleSignature(context, change);
    return signature === undefined ? undefined : { context: signature };
  },
});
