// Turns a clause into a signature: all the readings that its parse allows. It asks the clause alone, never the tree.
import { type Clause, defineObserver, markOf, perSymbol, type Slot } from "@verbclass/core";
import { prepositionPart } from "../../grammar/frame.ts";
import { isComplement } from "../../grammar/languages/german/correlates.ts";
import { TEMPORAL_NOUNS } from "../../grammar/languages/german/temporal-nouns.ts";
import { NO_SLOT, OBJECT_MARK, SHARED_OBJECT, signatureOf } from "./signature.ts";

const phraseItems = perSymbol((mark: string) => {
  const part = prepositionPart(mark.replace(/[\s/!]/g, ""));
  return [part, part + OBJECT_MARK];
});

/** The parser's case, then another that the words allow: `uns` hides the dative, and `der Frau` the genitive. */
function objectItem({ function: slot, possibleCases = "" }: Slot): string {
  const allows = (inCase: string) => possibleCases.includes(inCase);
  if (slot === "object") return allows("Dat") && !allows("Gen") ? "a/d" : "a";
  if (slot === "genitive") return allows("Dat") && allows("Gen") ? "g/d" : "g";
  return allows("Gen") ? "d/g" : allows("Acc") ? "d/a" : "d";
}

/** If its correlate is no argument, a clause is still one where the parser gave it to the verb itself. */
function complementItem({ function: slot, filler, correlate, governed }: Slot): string {
  const type = slot === "infinitive" ? "i" : `s-${filler}`;
  return correlate ? `${type}+${correlate}/${governed || correlate === "es" ? type : NO_SLOT}` : type;
}

/** A participle with `sein` or with no auxiliary is the passive of a transitive verb or the perfect of another. */
function hasOpenVoice({ doubt, perfect, construction, slots }: Clause): boolean {
  if (slots.some((slot) => slot.function === "reflexive")) return false;
  return doubt === "voice" || perfect === "sein" || construction === "participle";
}

/** An item for each slot that can be an argument. Phrases that a noun of time heads are adjuncts. */
export function slotItems(clause: Clause): string[] {
  const { slots, voice, doubt, perfect } = clause;
  const open = hasOpenVoice(clause);
  const complement = slots.find(isComplement);
  const hasObject = slots.some((slot) => slot.function === "object");
  const items = complement ? [complementItem(complement)] : [];
  for (const slot of slots) {
    const temporal = slot.filler === "noun" && TEMPORAL_NOUNS.has(slot.head!);
    switch (slot.function) {
      case "subject":
        items.push("n");
        break;
      case "expletive":
        items.push("x");
        break;
      case "predicative":
        items.push("k");
        break;
      case "reflexive":
        items.push(slot.case === "Dat" || hasObject ? "r/d" : "r/a");
        break;
      case "object":
        if (temporal && voice === "active") break;
        if (doubt === "object") items.push(SHARED_OBJECT);
        else if (open && (voice === "passive" || perfect === "sein")) items.push("a/-");
        else items.push(voice === "passive" ? "a" : objectItem(slot));
        break;
      case "indirect":
      case "genitive":
        items.push(objectItem(slot));
        break;
      case "oblique": {
        const isCorrelate = slot.filler === "adverb" && complement?.correlate?.endsWith(slot.preposition!);
        if (slot.preposition && !temporal && !isCorrelate) items.push(phraseItems(markOf(slot))[slot.governed ? 1 : 0]);
      }
    }
  }
  return items;
}

/** The object that a clause may have although none is to be seen. */
function hiddenObject(clause: Clause): string | undefined {
  const { slots, voice, auxiliaries } = clause;
  if (slots.some((slot) => slot.function === "object" || isComplement(slot))) return undefined;
  if (voice === "passive") return "-/a";
  if (!hasOpenVoice(clause)) return undefined;
  return auxiliaries.length === 0 && !slots.some((slot) => slot.function === "subject" && slot.head) ? "a/-" : "-/a";
}

const NOMINAL_SLOTS = new Set(["subject", "object", "indirect", "genitive"]);

/** The nouns that head a clause's slots, each as the slot's name, a space and the lemma. */
export function slotHeads({ slots }: Clause): string[] {
  const heads: string[] = [];
  for (const slot of slots) {
    if (!slot.head || (slot.filler !== "noun" && slot.filler !== "name")) continue;
    if (slot.function === "oblique") heads.push(`${markOf(slot)} ${slot.head}`);
    else if (NOMINAL_SLOTS.has(slot.function)) heads.push(`${slot.function} ${slot.head}`);
  }
  return heads;
}

export const patternObserver = defineObserver({
  name: "pattern",
  summary: "For acquire: the readings that a German parse allows for the clause, then the heads of its slots",
  clauseAlone: true,
  create: () => (clause) => {
    const items = slotItems(clause);
    const hidden = hiddenObject(clause);
    if (hidden) items.push(hidden);
    return [signatureOf("clause", items), ...slotHeads(clause)];
  },
});
