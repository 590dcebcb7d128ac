import type { Slot, Token } from "@verbclass/core";
import { TEMPORAL_NOUNS } from "./temporal-nouns.ts";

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

const YEAR = /^(?:1\d|20)\d\d$/;

/**
 * Whether a prepositional phrase is a comparison or works as an adverb. One of time is not: like one of place, it is
 * part of a verb's behaviour (Schulte im Walde 2006, section 2.2).
 */
export function isAdjunctPhrase({ preposition, head = "", filler }: Slot): boolean {
  // `am besten`, which UD splits into preposition and article.
  if (preposition === "an" && (filler === "adjective" || filler === "adverb")) return true;
  return preposition === "wie" || SET_PHRASES.get(head) === preposition;
}

/** Whether a phrase that was labelled an object says when or how long: `1770`, `jeden Tag`, `drei Jahre lang`. */
export function saysWhen(noun: Token, { head = "", filler, case: inCase }: Slot): boolean {
  if (filler === "number") return !noun.firstChild && YEAR.test(head);
  if (filler !== "noun" || inCase !== "Acc" || !TEMPORAL_NOUNS.has(head)) return false;
  for (let child = noun.firstChild; child; child = child.nextSibling) {
    const { lemma } = child;
    if (child.index < noun.index ? lemma === "jeder" || lemma === "jed" : lemma === "lang") return true;
  }
  return head === "Mal" || head === "Weile" || head === "Zeitlang";
}
