// The complements of adjectives and attributive participles, which label schemes do not gather as they do a verb's.
import type { Dependent, Slot, Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { fillerOf } from "../filler.ts";
import { asCorrelate } from "./correlates.ts";
import { pronominalAdverb } from "./prepositions.ts";
import { germanSlot, slot } from "./slots.ts";

/** The case of an object, by its label in TIGER, ParZu and UD. */
const OBJECTS = new Map(
  Object.entries({ Acc: "oa obja obj", Dat: "da objd iobj obl:arg", Gen: "og objg" }).flatMap(([inCase, labels]) =>
    labels.split(" ").map((label) => [label, inCase] as const),
  ),
);
const AGENTS = new Set(["sbp", "obl:agent"]);
const CLAUSE_LABELS = new Set("re oc ccomp xcomp acl appos objc obji s".split(" "));
const QUESTION_TAG = /^PW(S|AT|AV)$/;

const isNoun = ({ tag }: Token) => fillerOf(tag) === "noun" || fillerOf(tag) === "name";
const noPredicate = () => undefined;

/** The slot of the complement clause or infinitive that a token heads, if it heads one. */
function complementSlot(top: Token): Slot | undefined {
  if (!CLAUSE_LABELS.has(top.label)) return undefined;
  let { verb, form } = verbTag(top.tag);
  let type: string | undefined;
  for (let child = top.firstChild; child; child = child.nextSibling) {
    const word = child.xpos === "KOUS" || child.upos === "SCONJ" ? child.form.toLowerCase() : "";
    if (word === "dass" || word === "daß" || word === "ob")
      return slot("clause", undefined, top, undefined, word === "ob" ? word : "dass");
    if (QUESTION_TAG.test(child.xpos) || QUESTION_TAG.test(child.firstChild?.xpos ?? "")) type = "w";
    if (child.label !== "aux" && child.label !== "aux:pass" && child.label !== "cop") continue;
    verb = true;
    if (verbTag(child.tag).form === "finite") form = "finite";
  }
  if (form === "finite") type ??= "2";
  return verb ? slot(type ? "clause" : "infinitive", undefined, top, undefined, type ?? "verb") : undefined;
}

function dependentOf(child: Token): Dependent | undefined {
  const marker = child.child("case");
  if (marker) return { role: "oblique", head: child, adposition: marker, case: undefined };
  if (child.upos === "ADP" || child.xpos.startsWith("APP")) {
    const head = child.children.findLast(isNoun) ?? child.children.at(-1);
    return head && { role: "oblique", head, adposition: child, case: undefined };
  }
  const inCase = OBJECTS.get(child.label);
  if (!inCase && !pronominalAdverb(child)) return undefined;
  return { role: inCase ? "object" : "adverb", head: child, adposition: undefined, case: inCase };
}

/** @param clauses Whether a clause that hangs from the governor is the adjective's complement. */
export function adjectiveSlots(governor: Token, clauses: boolean): Slot[] {
  const slots: Slot[] = [];
  for (let child = governor.firstChild; child; child = child.nextSibling) {
    if (AGENTS.has(child.label)) continue;
    const complement = clauses ? complementSlot(child) : undefined;
    const dependent = complement ? undefined : dependentOf(child);
    const filled = complement ?? (dependent && germanSlot(dependent, undefined, noPredicate));
    if (filled) slots.push(filled);
    const correlate = filled && dependent?.role === "adverb" ? asCorrelate(child) : undefined;
    const below = correlate && child.children.map(complementSlot).find(Boolean);
    if (below) slots.push({ ...below, correlate });
  }
  return slots;
}
