import type { Slot } from "@verbclass/core";

/** Phrases that work as adverbs, by the lemma of their head. */
const SET_PHRASES = new Map(
  Object.entries({
    alle: "vor",
    alles: "vor",
    allem: "vor",
    anderer: "unter",
    anderem: "unter",
    Beispiel: "zu",
    Teil: "zu",
    Glück: "zu",
    Regel: "in",
    Tat: "in",
    Übrige: "in",
  }),
);

/**
 * Whether a prepositional phrase is a comparison or works as an adverb. One of time is not: like one of place, it is
 * part of a verb's behaviour (Schulte im Walde 2006, section 2.2).
 */
export function isAdjunctPhrase({ preposition, head = "", filler }: Slot): boolean {
  // `am besten`, which UD splits into preposition and article.
  if (preposition === "an" && (filler === "adjective" || filler === "adverb")) return true;
  return preposition === "wie" || SET_PHRASES.get(head) === preposition;
}
