import type { Slot, Token } from "@verbclass/core";
import { fillerOf } from "../filler.ts";
import type { Preposition } from "./prepositions.ts";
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

/** Whether a prepositional phrase is known to be no argument: one of time, a comparison or a set phrase. */
export function isAdjunctPhrase({ preposition, case: inCase }: Preposition, head: Token, lemma: string): boolean {
  if (preposition === "seit" || preposition === "während" || preposition === "wie") return true;
  const filler = fillerOf(head.tag);
  if (filler === "number" ? YEAR.test(lemma) : TEMPORAL_NOUNS.has(lemma)) {
    // `wartet auf den Sommer`, `denkt an den Tag` and `rechnet mit einer Stunde` do not say when.
    return preposition !== "auf" && preposition !== "mit" && !(preposition === "an" && inCase === "Acc");
  }
  // `am besten`, which UD splits into preposition and article.
  if (preposition === "an" && (filler === "adjective" || filler === "adverb")) return true;
  return SET_PHRASES.get(lemma) === preposition;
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
