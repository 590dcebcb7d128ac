// Parsers label an accusative that says when, how long or how far as an object: `wartet den ganzen Tag`.
import { type Clause, perForm, type Sentence, type Slot, type Token } from "@verbclass/core";
import { TEMPORAL_NOUNS } from "./temporal-nouns.ts";
import { isIntransitive, TAKES_MEASURE } from "./verb-lists.ts";

const words = (text: string) => new Set(text.split(/\s+/));

const YEAR = /^(?:1\d|20)\d\d$/;
const ALWAYS_ADVERBIAL = words("Mal Weile Weilchen Zeitlang");
const NEVER_ADVERBIAL = words("Uhr Zeitpunkt Zeitraum");
const LENGTHS = words("Millimeter Zentimeter Meter Kilometer Meile Seemeile mm cm Mm Cm M m km Km");
/** Other units are as often objects (`erhält fünf Prozent`, `macht einen Schritt`), so more must speak for an adverb. */
const UNITS = words(
  "Schritt Stück Strecke Fuß Stufe Grad Prozent Prozentpunkt % Gramm Kilo Kilogramm Pfund Tonne Liter",
);

const TIMES = new Set(["Zeit", "Ewigkeit", ...TEMPORAL_NOUNS].filter((noun) => !NEVER_ADVERBIAL.has(noun)));
const MEASURES = new Set([...TIMES, ...LENGTHS, ...UNITS]);

const isEvery = perForm((form: string) => /^jede[ns]?$/i.test(form));
/** Words after the noun, as in `drei Jahre lang` and `den Sommer über`. */
const isExtent = perForm((form: string) => /^(?:lang|über|hindurch|weit|hoch|tief)$/.test(form));
const isQuantifier = perForm((form: string) =>
  /^(?:ganz|halb|einig|etlich|mehrer|viel|wenig|paar|lang|länger|kurz|geraum|nächst|letzt|vorig|vergangen|kommend|dies|all|manch|ein)(?:e[ns]?)?$/i.test(
    form,
  ),
);

function hasBefore(noun: Token, test: (word: Token) => boolean): boolean {
  for (let child = noun.firstChild; child && child.index < noun.index; child = child.nextSibling)
    if (test(child)) return true;
  return false;
}

/** A number shows no case, so parsers give a year the label of either object. */
const mayMeasure = ({ function: slot, filler, head }: Slot) =>
  filler === "number" ? slot === "object" || slot === "indirect" : slot === "object" && MEASURES.has(head!);

/** @param rival Whether another phrase can be the verb's object. */
function isMeasure({ head = "", filler }: Slot, noun: Token, verb: string, rival: boolean): boolean {
  if (filler === "number") return !noun.firstChild && YEAR.test(head);
  const time = TIMES.has(head);
  const { sentence, index } = noun;
  if (ALWAYS_ADVERBIAL.has(head) || (index + 1 < sentence.length && isExtentOf(noun, sentence.at(index + 1))))
    return true;
  if (time && hasBefore(noun, isEvery)) return true;
  if (rival || isIntransitive(verb)) return true;
  if (TAKES_MEASURE.has(verb) || UNITS.has(head)) return false;
  return hasBefore(noun, (word) => word.upos === "NUM" || isQuantifier(word));
}

/** `über` before a noun of its own is a preposition. */
function isExtentOf(noun: Token, next: Token): boolean {
  return isExtent(next) && (next.form !== "über" || (next.head === noun && !next.firstChild));
}

/**
 * Makes adjuncts of the objects that measure time or space.
 * @param passive Whether the slots are those of a passive, whose subject is the real object.
 */
export function markMeasures({ verb, slots }: Clause, sentence: Sentence, passive: boolean): void {
  if (!slots.some(mayMeasure)) return;
  let objects = Number(passive);
  for (const slot of slots) {
    if (slot.function === "object" || (slot.function === "reflexive" && !TAKES_MEASURE.has(verb))) objects++;
  }
  for (const slot of slots) {
    if (!mayMeasure(slot) || !isMeasure(slot, sentence.at(slot.token! - 1), verb, objects > 1)) continue;
    if (slot.function === "object") objects--;
    slot.function = "adjunct";
  }
}
