import { type Clause, markOf } from "@verbclass/core";

/**
 * The cues of a clause, in no language's terms: the set of its complements, what kind of word fills each slot and which,
 * its prepositions, its nouns in whatever slot, its adverbs and the words near the verb.
 */
export function clauseCues({ slots, observations }: Clause): string[] {
  const cues: string[] = [];
  const complements: string[] = [];
  const add = (cue: string) => cues.includes(cue) || cues.push(cue);
  for (const slot of slots) {
    const isPhrase = slot.function === "oblique" || slot.function === "adjunct";
    const name = ((isPhrase || slot.preposition) && markOf(slot)) || slot.function;
    if (name !== slot.function) add(`with ${name}`);
    else if (!isPhrase && !complements.includes(name)) complements.push(name);
    add(`${name}/${slot.filler ?? ""}`);
    if (slot.head) add(`${name}=${slot.head}`);
    if (slot.head && slot.filler === "noun") add(`noun ${slot.head}`);
  }
  cues.push(`has ${complements.sort().join(" ")}`);
  for (const word of observations.window ?? []) add(`near ${word}`);
  for (const word of observations.adverbs ?? []) add(`adverb ${word}`);
  return cues;
}

/** Whether a cue is about the structure of its clause, and names no word. */
export function isStructural(cue: string): boolean {
  return /^(has |with |[^ =]*\/)/.test(cue);
}
