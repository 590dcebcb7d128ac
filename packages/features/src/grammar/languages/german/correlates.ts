// A correlate is a word that stands in for a clause: `wartet darauf, dass`, `schafft es, zu fliehen`.
import type { Predicate, Slot, Token } from "@verbclass/core";
import { hasZu } from "./auxiliaries.ts";
import { clauseSlot, type PredicateOf } from "./slots.ts";

export const isComplement = (slot: Slot): boolean => slot.function === "clause" || slot.function === "infinitive";

const isPronominalAdverb = (slot: Slot) =>
  slot.function === "oblique" && slot.filler === "adverb" && !slot.prepositionToken;

/** The word as a correlate is named, if it can be one: `darauf` and `drauf` can, and `worauf` cannot. */
export function asCorrelate(adverb: Token): string | undefined {
  return /^d/i.test(adverb.form) ? adverb.form.toLowerCase().replace(/^dr/, "dar") : undefined;
}

/** The slot of the clause that hangs from a correlate, where the label scheme has not given it to the verb. */
function clauseBelow(correlate: Token, others: PredicateOf): Slot | undefined {
  for (let child = correlate.firstChild; child; child = child.nextSibling) {
    const verb = others(child) ? child : child.child("cop");
    const found = verb && child.index > correlate.index ? clauseSlot(verb, others(verb)) : undefined;
    if (found && isComplement(found)) return found;
  }
  return undefined;
}

/** Tells a clause's complement which word stands for it. An `es` that does is no object, and loses its slot. */
export function linkCorrelate(slots: Slot[], { verb, dependents }: Predicate, others: PredicateOf): void {
  const complement = slots.find(isComplement);
  if (!complement && !slots.some(isPronominalAdverb)) return;
  const { sentence } = verb;
  const clause = complement && others(sentence.at(complement.token! - 1));
  const above = clause?.top.head;
  if (complement && above?.form === "es" && !dependents.some(({ head }) => head === above)) {
    complement.correlate = "es";
    return;
  }
  // `sieht es kommen` and `sagt es, er komme` have an object of their own.
  const bare = complement?.function === "infinitive" && !hasZu(clause!) && clause!.markers.length === 0;
  const announced = complement && complement.filler !== "2" && !bare;
  let beside: Slot | undefined;
  for (const slot of slots) {
    const adverb = isPronominalAdverb(slot);
    if (!adverb && !(slot.function === "object" && slot.head === "es")) continue;
    const word = sentence.at(slot.token! - 1);
    const name = adverb ? asCorrelate(word) : undefined;
    const below = name && (complement ? word === above && complement : clauseBelow(word, others));
    if (below) {
      if (!complement) slots.push(below);
      below.correlate = name;
      return;
    }
    // At the start of a clause, the adverb points back: `damit zeigt er, dass`.
    const points = adverb
      ? name && (slot !== slots[0] || slot.governed || word.index > verb.index)
      : word.form === "es";
    if (announced && points && slot.token! < complement!.token! && beside?.function !== "object") beside = slot;
  }
  if (!beside || !complement) return;
  complement.governed = true;
  complement.correlate = beside.function === "object" ? "es" : asCorrelate(sentence.at(beside.token! - 1));
  if (beside.function === "object") slots.splice(slots.indexOf(beside), 1);
}
