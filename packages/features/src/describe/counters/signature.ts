// A signature is all that the lexicon must know of a clause to file it, as a text: its likeliest frame, the preposition
// and case of each phrase, the slots that the frame leaves out after `=`, and a correlate after `+`.
//
//     nap auf:Acc in:Dat        n =g        np auf:Acc =s-dass +darauf
import { type Change, type Clause, markOf, noted, Phrase, perSymbol, type Slot } from "@verbclass/core";
import { TEMPORAL_NOUNS } from "../../grammar/languages/german/temporal-nouns.ts";

export interface Signature {
  frame: string;
  marks: string[];
  /** In the notation of frames, such as `g`, `s-dass` and `+darauf`. */
  further: string[];
}

const SIGNATURES = new Phrase(" ");
const FURTHER = new Phrase("");
const NO_PHRASES: Slot[] = [];

/** A parser may take any token for a preposition, also one that has a meaning in a signature. */
const harmless = perSymbol((text: string) => text.replace(/\s/g, "_").replace(/[=+#.]/g, "") || "?");

/** The name of a phrase in signatures and frames, as in `auf:Acc`. */
export const phraseName = (slot: Slot): string => harmless(markOf(slot));

/** A mark without the case that follows its preposition. */
export const prepositionIn = (mark: string): string => mark.split(":", 1)[0];

const DATE = /^(?:[12]\d{3}(?:er)?|\d\d?\.)$/;
const NINE = 0x39;
const isDate = (head: string) => (head.charCodeAt(0) <= NINE ? DATE.test(head) : TEMPORAL_NOUNS.has(head));
const showsAccusative = (slot: Slot) => slot.case === "Acc" && !slot.possibleCases;

/** German frames count a phrase of time, but it is no complement, unless as in `wartet auf den Tag`. */
function saysWhen(slot: Slot): boolean {
  const { head, preposition } = slot;
  if (!head || !isDate(head) || preposition === "auf" || preposition === "über" || preposition === "mit") return false;
  return !(preposition === "an" && showsAccusative(slot));
}

const keyOf = (slot: Slot) => slot.preposition ?? slot.case ?? "";
const claimOf = (slot: Slot) => 2 * Number(showsAccusative(slot)) + Number(slot.governed === true);

/**
 * The phrases that could be complements, in the order of their prepositions. Of two with the same preposition, only the
 * likelier is taken. Nothing here depends on a case that is still to be settled.
 */
function findPhrases({ slots, frames }: Clause): Slot[] {
  let phrases = NO_PHRASES;
  // A phrase beside a German copula is part of what is said of the subject.
  if (frames[0] === "k") return phrases;
  for (const slot of slots) {
    if (slot.function !== "oblique" || saysWhen(slot)) continue;
    if (phrases === NO_PHRASES) phrases = [];
    const key = keyOf(slot);
    let at = 0;
    while (at < phrases.length && keyOf(phrases[at]) < key) at++;
    if (at === phrases.length) phrases.push(slot);
    else if (keyOf(phrases[at]) !== key) phrases.splice(at, 0, slot);
    else if (claimOf(slot) >= claimOf(phrases[at])) phrases[at] = slot;
  }
  return phrases;
}

function findSignature({ frames, slots }: Clause, phrases: readonly Slot[]): Phrase {
  const frame = frames[0];
  let signature = SIGNATURES.and(frame);
  if (frame === "k") return signature;
  for (const phrase of phrases) signature = signature.and(phraseName(phrase));
  for (const { function: slotFunction, correlate, filler = "" } of slots) {
    if (slotFunction === "genitive") signature = signature.and("=g");
    else if (slotFunction === "predicative" && !frame.includes("k")) signature = signature.and("=k");
    else if (correlate) {
      const complement = slotFunction === "clause" ? FURTHER.and("=s-").and(filler).text : "=i";
      signature = signature.and(complement).and(FURTHER.and("+").and(harmless(correlate)).text);
    }
  }
  return signature;
}

/** Four counters ask about each clause in turn, so the answers for the latest one are kept. */
let latest: { clause: Clause; phrases: Slot[]; signature: Phrase | undefined; noted: Phrase | undefined } | undefined;

/** See `findPhrases`. */
export function phrasesOf(clause: Clause): Slot[] {
  if (latest?.clause !== clause)
    latest = { clause, phrases: findPhrases(clause), signature: undefined, noted: undefined };
  return latest.phrases;
}

/** The signature of a clause that has a frame. */
export function signatureOf(clause: Clause): Phrase {
  const phrases = phrasesOf(clause);
  latest!.signature ??= findSignature(clause, phrases);
  return latest!.signature;
}

/** The signature with a note of what is in doubt about the clause and its phrases. */
export function notedSignature(clause: Clause): Phrase {
  const signature = signatureOf(clause);
  latest!.noted ??= noted(signature, clause, latest!.phrases);
  return latest!.noted;
}

/** Takes a signature apart. An item that starts with `#` only keeps rows of a table apart, and is ignored. */
export function parseSignature(text: string): Signature {
  const [frame, ...items] = text.split(" ");
  const signature: Signature = { frame, marks: [], further: [] };
  for (const item of items) {
    if (item[0] === "=") signature.further.push(item.slice(1));
    else if (item[0] === "+") signature.further.push(item);
    else if (item[0] !== "#") signature.marks.push(item);
  }
  return signature;
}

/** A signature after a change, or nothing if its clauses are left without a frame. */
export function settleSignature(text: string, { frame, mark }: Change): string | undefined {
  if (frame === "") return undefined;
  if (frame === undefined && mark === undefined) return text;
  const [counted, ...items] = text.split(" ");
  const settled = (item: string) => mark?.split(" ").find((one) => prepositionIn(one) === prepositionIn(item)) ?? item;
  return [frame ?? counted, ...items.map(settled)].join(" ");
}
