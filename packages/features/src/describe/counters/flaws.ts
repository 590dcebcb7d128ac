// What makes a sentence a poor example for a dictionary, after GDEX (Kilgarriff, Husák, McAdam, Rundell and Rychlý 2008).
// These flaws show in the sentence alone. How typical its words are is weighed later, when the corpus is known.
import type { Clause, Slot } from "@verbclass/core";

/** In tokens. */
const BEST_LENGTH = { least: 6, most: 13 };

const LATE = 4;

function slotFlaws({ function: slotFunction, head, filler, possibleCases }: Slot): number {
  if (slotFunction === "adjunct") return 1;
  if (slotFunction === "clause" || slotFunction === "infinitive") return head ? 0 : 6;
  if (slotFunction === "reflexive" || slotFunction === "expletive") return 0;
  if (!head) return slotFunction === "subject" ? 4 : 8;
  if (slotFunction === "subject") return filler === "noun" || filler === "pronoun" ? 0 : filler === "name" ? 1 : 4;
  if (filler === "noun" || slotFunction === "predicative") return possibleCases ? 1 : 0;
  return filler === "pronoun" || filler === "name" ? 2 : 3;
}

/** The flaws that show without the text: its length, and slots that are empty or in an unusual place. */
export function clauseFlaws({ sentence: { length }, token = 0, doubt, voice, construction, slots }: Clause): number {
  let flaws = Math.max(0, 2 * (BEST_LENGTH.least - length), Math.min(24, (length - BEST_LENGTH.most + 1) >> 1));
  // The rank of a clause in doubt must not change when it is settled.
  if (doubt) return flaws + 6;
  if (voice === "passive") flaws += 3;
  if (construction !== "finite") flaws += 3;
  let subject = 0;
  let object = Number.POSITIVE_INFINITY;
  for (const slot of slots) {
    flaws += slotFlaws(slot);
    if (slot.function === "subject") subject = slot.token ?? 0;
    else if (slot.function === "object") object = slot.token ?? object;
  }
  // A clause that starts late is mostly a subordinate one, from which a slot may have been moved away.
  if (Math.min(token, subject) > LATE) flaws += 2;
  // What follows a verb that has nothing but a subject may be a complement that the parser missed.
  if (slots.length === 1 && length - Math.max(token, subject) > LATE) flaws += 2;
  // An object before its subject is often a parser's mistake for it.
  return object < subject ? flaws + 3 : flaws;
}

const WHOLE = /^[\p{Lu}\p{Lo}].*[.!?。؟।]$/su;
const ODD_SIGN = /[^\p{L}\p{M}\d ,.!?'’\-。，،؟।]| - |--/u;
/** German and English words that join clauses, or tie a sentence to the one before it. */
const JOINING = /^(?:Und|Aber|Denn|Oder|Welche.?|And|But|Or|So|Which) | (?:und|oder|and|or|which|whom?) /;
const LONG_WORD = /\p{L}{15}/u;
/** A long word lies within a long token, which takes a fifth of the time to find. */
const LONG_TOKEN = /(?:^| )[^ ]{15}/;
/**
 * Frequent signs of German spelling from before 1996 and 1901, and of dated English. Some patterns start at their
 * rarest letter and look back from there, which is quicker.
 */
const OLD_SPELLING = new RegExp(
  [
    "ß(?<=(?:[Dd]a|[Mm][uü]|[Ll][aä]|[Ww][uü]|[Bb]i|ewi|chl[ou]|[FfPpHh]a|[Kk][uü]|[Ff]lu)ß)(?:t|chen| )",
    String.raw`[Tt]h(?:ür|eil|ier\b|rän|un\b|ut\b)|gethan|[Mm]uth\b|werth|nöthig|gieb[ts]|ir(?<=[a-z]{4}[^aeiouhk ]ir)(?:te?n?|en)\b`,
    String.raw`\b(?:thou|thee|thy|hath|doth|ye|[Tt]o ?- ?(?:day|morrow|night))\b`,
  ].join("|"),
);

/** The flaws of the text: a fragment, several clauses, quotation marks and brackets, figures, hard or dated words. */
function findTextFlaws(text: string): number {
  let flaws = WHOLE.test(text) ? 0 : 8;
  if (ODD_SIGN.test(text)) flaws += 5;
  if (OLD_SPELLING.test(text)) flaws += 5;
  if (/\d/.test(text)) flaws += 2;
  if (LONG_TOKEN.test(text) && LONG_WORD.test(text)) flaws += 1;
  if (JOINING.test(text)) flaws += 2;
  if (!text.endsWith(".")) flaws += 2;
  for (let comma = text.indexOf(","); comma >= 0; comma = text.indexOf(",", comma + 1)) flaws += 2;
  return flaws;
}

/** A sentence is judged up to twice for each of its clauses, so the verdict on the latest one is kept. */
let latest = { text: "", flaws: findTextFlaws("") };

/** See `findTextFlaws`. */
export function textFlaws(text: string): number {
  if (latest.text !== text) latest = { text, flaws: findTextFlaws(text) };
  return latest.flaws;
}
