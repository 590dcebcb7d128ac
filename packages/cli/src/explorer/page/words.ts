// Says the codes of frames, slots and features in words.
import { frameParts } from "@verbclass/features/grammar/frame";

const SLOTS = new Map(
  Object.entries({
    n: "subject",
    x: "dummy subject",
    a: "object",
    d: "indirect object",
    g: "genitive object",
    p: "prepositional phrase",
    i: "infinitive",
    r: "reflexive",
    k: "predicative",
    s: "clause",
    "s-2": "verb-second clause",
    "s-w": "indirect question",
    indirect: "indirect object",
    genitive: "genitive object",
    expletive: "dummy subject",
    oblique: "prepositional phrase",
  }),
);

const CASES = new Map(Object.entries({ Nom: "nominative", Acc: "accusative", Dat: "dative", Gen: "genitive" }));

/** A function, or a preposition with its case: `auf:Acc` is “auf (accusative)”. */
export function slotInWords(slot: string): string {
  const [word, cases] = slot.split(":");
  const named = (text: string) =>
    text
      .split(",")
      .map((one) => CASES.get(one) ?? one)
      .join(" or ");
  if (cases) return `${word} (${named(cases)})`;
  return word.length > 1 ? (SLOTS.get(word) ?? named(word)) : word;
}

function partInWords(part: string): string {
  if (part.startsWith(".")) return slotInWords(part.slice(1));
  if (part.startsWith("+")) return `correlate ${part.slice(1)}`;
  return SLOTS.get(part) ?? part.replace(/^s-(.*)/, "$1-clause").replace(/^i-(.*)/, "$1-infinitive");
}

/** `nap.auf:Acc` is “subject + object + auf (accusative)”. A frame in another notation gives nothing. */
export function frameInWords(frame: string): string {
  const words = frameParts(frame)?.map(partInWords) ?? [];
  return words.length === 1 && frame.length === 1 ? `${words[0]} alone` : words.join(" + ");
}

/** What the words after each prefix of a feature are to the verb. Any other prefix is a slot. */
const KINDS = new Map(
  Object.entries({
    near: "nearby words",
    noun: "nouns",
    adverb: "adverbs",
    and: "coordinated with",
    adjunct: "adjuncts",
  }),
);

/** What a feature is, and the rest of it in words. */
function featureInWords(feature: string): [kind: string, words: string] {
  const [prefix, ...rest] = feature.split(" ");
  if (prefix === "frame" && rest.length > 2) {
    const [frame, slot, ...filler] = rest;
    return ["frames", `${frameInWords(frame) || frame} (${slotInWords(slot)}: ${filler.join(" ")})`];
  }
  if (rest.length > 0) return [KINDS.get(prefix) ?? slotInWords(prefix), rest.join(" ")];
  const frame = frameInWords(feature.replace(":", "."));
  return frame ? ["frames", frame] : ["features", feature];
}

/** Features such as `object Buch`, `near heute`, `np:auf:Acc` and `frame na object es`, grouped under what they are. */
export function featuresInWords(features: readonly string[]): [kind: string, words: string[]][] {
  const groups = new Map<string, string[]>();
  for (const [kind, words] of features.map(featureInWords)) groups.set(kind, [...(groups.get(kind) ?? []), words]);
  return [...groups];
}
