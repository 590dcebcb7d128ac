// Direct speech is the complement of the verb that follows it: `»Wer ist da?« rief sie`.
import type { Slot, Token } from "@verbclass/core";
import { slot } from "./slots.ts";
import { find } from "./subjects.ts";

const CLOSING = /^[?!«»“”"‹›]$/;

/** Whether a finite verb starts its clause right after the end of a quotation, which may be a sentence of its own. */
function followsQuotation({ index, sentence, form }: Token): boolean {
  if (index === 0) return /^\p{Ll}/u.test(form) && sentence.at(sentence.length - 1).form !== "?";
  const before = sentence.at(index - 1).form;
  const ended = (at: number) => at < 0 || /^[,.?!…–—]$/.test(sentence.at(at).form);
  if (before === ",") return index > 1 && CLOSING.test(sentence.at(index - 2).form) && ended(index - 3);
  // The quotation marks around a title end no speech: `»Faust« erschien 1808`.
  return CLOSING.test(before) && /^\p{Ll}/u.test(form) && (before === "?" || before === "!" || ended(index - 2));
}

/** Gives such a verb the quotation that the tree leaves out. A quoted question is no indirect one. */
export function linkQuotation(slots: Slot[], verb: Token, subject: Token): void {
  if (subject.index < verb.index || find(slots, "object") || !followsQuotation(verb)) return;
  const clause = find(slots, "clause");
  if (clause && clause.token! <= verb.index) clause.filler = "2";
  else if (!clause && !find(slots, "infinitive")) slots.push(slot("clause", undefined, undefined, undefined, "2"));
}
