import { type Change, canonical, defineCounter, perSymbol, type Slot } from "@verbclass/core";
import { notedSignature, phraseName, phrasesOf, prepositionIn, settleSignature } from "./signature.ts";

const isNominal = ({ function: slot }: Slot) =>
  slot === "subject" || slot === "object" || slot === "predicative" || slot === "indirect" || slot === "genitive";

/** The name of a slot in the lexicon: its function, or for a phrase its preposition and case. */
export const slotName = (slot: Slot): string => (slot.function === "oblique" ? phraseName(slot) : slot.function);

/** Whether a slot has a word that says something about the verb, as a pronoun does not. */
export function isTelling({ head, filler, function: slotFunction }: Slot): boolean {
  if (!head) return false;
  if (filler === "noun" || filler === "name") return true;
  return filler === "adjective" && (slotFunction === "predicative" || slotFunction === "oblique");
}

/** Visits the slots whose fillers are counted. Of two slots with one function, only the first is. */
export function forEachFilled(slots: readonly Slot[], phrases: readonly Slot[], visit: (slot: Slot) => void): void {
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at];
    if (!isNominal(slot) || !isTelling(slot)) continue;
    let first = 0;
    while (slots[first].function !== slot.function) first++;
    if (first === at) visit(slot);
  }
  for (const phrase of phrases) if (isTelling(phrase)) visit(phrase);
}

/** The slot and the signature in a context of the table `fillers`. */
export const parseFillerContext = perSymbol((context: string): readonly [slot: string, signature: string] => {
  const space = context.indexOf(" ");
  return [canonical(context.slice(0, space)), canonical(context.slice(space + 1))];
});

function settle(context: string, change: Change) {
  let [slot, counted] = parseFillerContext(context);
  const signature = settleSignature(counted, change);
  if (signature === undefined || (change.losesObject && slot === "object")) return undefined;
  if (change.voice === "passive" && slot === "subject") slot = "object";
  else if (change.voice === "active" && slot === "object") slot = "subject";
  else if (change.mark)
    slot = change.mark.split(" ").find((mark) => prepositionIn(mark) === prepositionIn(slot)) ?? slot;
  return { context: `${slot} ${signature}` };
}

export const fillersCounter = defineCounter({
  name: "fillers",
  summary: "The nouns, names and predicative adjectives of each slot, within the context `SLOT SIGNATURE`",
  create: () => (clause, tally) => {
    if (clause.frames.length === 0) return;
    forEachFilled(clause.slots, phrasesOf(clause), (slot) =>
      tally.add(slot.head!, notedSignature(clause).joinedBy(" ", true).and(slotName(slot))),
    );
  },
  settle,
});
