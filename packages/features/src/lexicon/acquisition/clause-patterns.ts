import { type Clause, defineObserver, markOf, type Predicate, type Slot, type Token } from "@verbclass/core";
import { headLemma } from "../../grammar/languages/german/lemmas.ts";
import { TEMPORAL_NOUNS } from "../../grammar/languages/german/temporal-nouns.ts";
import { verbTag } from "../../grammar/schemes/stts.ts";
import { clauseBelow, correlateItem, isCorrelate, otherCase, phraseItem } from "./dependents.ts";
import { signatureOf } from "./signature.ts";

const CASE_SLOTS: Partial<Record<Slot["function"], string>> = { object: "a", indirect: "d", genitive: "g" };
/** Beside a clause, `dabei` and `damit` point back far more often than they announce it. */
const ADVERBIAL = new Set(["bei", "mit"]);
const OBJECT_LABELS = new Set(["oa", "obj", "obja"]);

function clauseSlot({ function: slot, filler }: Slot): string | undefined {
  return slot === "infinitive" ? "i" : slot === "clause" ? `s-${filler}` : undefined;
}

function hasObjectEs({ verb, auxiliaries }: Predicate): boolean {
  for (const link of [verb, ...auxiliaries]) {
    for (let child = link.firstChild; child; child = child.nextSibling) {
      if (OBJECT_LABELS.has(child.label) && child.form === "es") return true;
    }
  }
  return false;
}

/** A participle with `sein` or with no auxiliary is the passive of a transitive verb or the perfect of another. */
function isOpenVoice({ auxiliaries, slots }: Clause, { verb }: Predicate): boolean {
  if (verbTag(verb.tag).form !== "participle" || slots.some(({ function: slot }) => slot === "reflexive")) return false;
  return auxiliaries.length === 0 || (auxiliaries.includes("sein") && !auxiliaries.includes("werden"));
}

function itemsOf(clause: Clause, predicate: Predicate): string[] {
  const { slots, voice } = clause;
  const dependentOf = ({ head }: Slot) => predicate.dependents.find((dependent) => headLemma(dependent.head) === head);
  const has = (wanted: Slot["function"]) => slots.some((slot) => slot.function === wanted);
  const open = isOpenVoice(clause, predicate);
  let complement = slots.map(clauseSlot).find(Boolean);
  const correlative = complement !== undefined && voice === "active" && hasObjectEs(predicate);
  const items: string[] = [];

  function prepositional(slot: Slot, head: Token, adposition: Token | undefined): string {
    if (adposition || !isCorrelate(head)) return phraseItem(markOf(slot), head, adposition);
    const below = clauseBelow(head);
    if (below) {
      complement = undefined;
      return correlateItem(head, below);
    }
    if (!complement || complement === "s-2" || correlative || ADVERBIAL.has(slot.preposition!))
      return phraseItem(markOf(slot), head, adposition);
    const beside = complement;
    complement = undefined;
    return correlateItem(head, beside, beside);
  }

  for (const slot of slots) {
    const cased = CASE_SLOTS[slot.function];
    const temporal = slot.function === "oblique" || (cased === "a" && voice === "active");
    if (temporal && slot.filler === "noun" && TEMPORAL_NOUNS.has(slot.head!)) continue;
    if (cased === "a" && voice === "passive") items.push(open ? "a/-" : "a");
    else if (cased) {
      if (correlative && slot.head === "es") continue;
      const head = dependentOf(slot)?.head;
      const other = head && otherCase(head, cased);
      items.push(other ? `${cased}/${other}` : cased);
    } else if (slot.function === "subject") items.push("n");
    else if (slot.function === "expletive") items.push("x");
    else if (slot.function === "predicative") items.push("k");
    else if (slot.function === "reflexive") items.push(slot.case === "Dat" || has("object") ? "r/d" : "r/a");
    else if (slot.function === "oblique" && slot.preposition) {
      const dependent = dependentOf(slot);
      if (dependent) items.push(prepositional(slot, dependent.head, dependent.adposition));
    }
  }
  if (complement) items.push(correlative ? `${complement}+es/${complement}` : complement);
  else if (voice === "passive" && !has("object")) items.push("-/a");
  else if (open && !has("object")) {
    const bare = clause.auxiliaries.length === 0 && !slots.some((slot) => slot.function === "subject" && slot.head);
    items.push(bare ? "a/-" : "-/a");
  }
  return items;
}

/** How the head of a slot is observed: the slot's name, a space and the lemma. */
function headOf(slot: Slot): string | undefined {
  if (!slot.head || (slot.filler !== "noun" && slot.filler !== "name")) return undefined;
  if (slot.function === "oblique") return `${markOf(slot)} ${slot.head}`;
  return slot.function === "subject" || slot.function in CASE_SLOTS ? `${slot.function} ${slot.head}` : undefined;
}

export const patternObserver = defineObserver({
  name: "pattern",
  summary: "For acquire: the readings that a German parse allows for the clause, then the heads of its slots",
  create: () => (clause, predicate) => {
    const observed = [signatureOf("clause", itemsOf(clause, predicate))];
    for (const slot of clause.slots) {
      const head = headOf(slot);
      if (head) observed.push(head);
    }
    return observed;
  },
});
