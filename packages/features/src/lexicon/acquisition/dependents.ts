import { perSymbol, type Tag, type Token } from "@verbclass/core";
import { prepositionPart } from "../../grammar/frame.ts";
import { pronominalAdverb } from "../../grammar/languages/german/prepositions.ts";
import { verbTag } from "../../grammar/schemes/stts.ts";
import { NO_SLOT, OBJECT_MARK } from "./signature.ts";

/** The labels of a prepositional object in TIGER, ParZu and UD. */
const PREPOSITIONAL_OBJECTS = new Set(["op", "objp", "obl:arg"]);
const CLAUSE_LABELS = new Set("re oc ccomp xcomp acl appos objc obji s".split(" "));
const QUESTION_TAG = /^PW(S|AT|AV)$/;

export const isAdposition = perSymbol(({ xpos, upos }: Tag) => xpos.startsWith("APP") || upos === "ADP");

const phraseItems = perSymbol((mark: string) => {
  const part = prepositionPart(mark.replace(/[\s/!]/g, ""));
  return [part, part + OBJECT_MARK];
});

export function phraseItem(mark: string, head: Token, adposition: Token | undefined): string {
  const isObject = PREPOSITIONAL_OBJECTS.has(head.label) || PREPOSITIONAL_OBJECTS.has(adposition?.label ?? "");
  return phraseItems(mark)[Number(isObject)];
}

/** The type of the clause that a token heads as a complement, as a slot; nothing if it heads none. */
export function clauseSlotOf(top: Token): string | undefined {
  if (!CLAUSE_LABELS.has(top.label)) return undefined;
  let { verb, form } = verbTag(top.tag);
  let asks = false;
  for (let child = top.firstChild; child; child = child.nextSibling) {
    const word = child.xpos === "KOUS" || child.upos === "SCONJ" ? child.form.toLowerCase() : "";
    if (word === "dass" || word === "daß") return "s-dass";
    if (word === "ob") return "s-ob";
    asks ||= QUESTION_TAG.test(child.xpos) || QUESTION_TAG.test(child.firstChild?.xpos ?? "");
    if (child.label !== "aux" && child.label !== "aux:pass" && child.label !== "cop") continue;
    verb = true;
    if (verbTag(child.tag).form === "finite") form = "finite";
  }
  if (!verb) return undefined;
  return asks ? "s-w" : form === "finite" ? "s-2" : "i";
}

/** Whether a word can stand for a following clause, as `darauf` can and `worauf` cannot. */
export function isCorrelate(token: Token): boolean {
  return pronominalAdverb(token) !== undefined && /^d/i.test(token.form);
}

/** The slot of the clause that hangs from a correlate. */
export function clauseBelow(correlate: Token): string | undefined {
  for (let child = correlate.firstChild; child; child = child.nextSibling) {
    const slot = clauseSlotOf(child);
    if (slot) return slot;
  }
  return undefined;
}

/** @param otherwise What the clause is if the correlate is no argument. */
export function correlateItem(correlate: Token, clause: string, otherwise = NO_SLOT): string {
  return `${clause}+${correlate.form.toLowerCase().replace(/^dr/, "dar")}/${otherwise}`;
}

/** The other case that an object's words allow: `uns` and bare nouns hide the dative, `der Frau` the genitive. */
export function otherCase(head: Token, slot: string): string | undefined {
  if (head.upos === "PRON" || head.xpos === "PPER") {
    if (!/^(uns|euch|einander)$/i.test(head.form)) return undefined;
    return slot === "a" ? "d" : "a";
  }
  for (let child = head.firstChild; child && child.index < head.index; child = child.nextSibling) {
    if (child.upos !== "DET" && child.xpos !== "ART" && child.xpos !== "ADJA") continue;
    if (slot === "a") return child.form === "den" && head.form.endsWith("n") ? "d" : undefined;
    return child.form.endsWith("er") ? (slot === "d" ? "g" : "d") : undefined;
  }
  if (slot === "g") return undefined;
  // A plural without `n` or `s` is no dative.
  if (slot === "a") return head.feature("Number") === "Plur" && !/[ns]$/.test(head.form) ? undefined : "d";
  return "a";
}
