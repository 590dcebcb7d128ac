// The judge sees a frame as a list of parts, as in `["n", "a", ".auf:Acc"]`, and judges each but the subject.
import { perSymbol } from "@verbclass/core";
import { parseSignature } from "../../describe/counters/signature.ts";
import { frameOf, frameParts, isCorrelatePart, isPrepositionPart, prepositionPart } from "../../grammar/frame.ts";

/** Starts the one part of a plugin's frame that is not in the notation. */
const FOREIGN = "=";

export const isForeignPart = (part: string): boolean => part.startsWith(FOREIGN);
export const isClausePart = (part: string): boolean => /^[is]/.test(part);

export const partsOfSignature = perSymbol((signature: string): readonly string[] => {
  const { frame, marks, further } = parseSignature(signature);
  const slots = frameParts(frame)?.filter((part) => part !== "p") ?? [FOREIGN + frame];
  return [...new Set([...slots, ...marks.map(prepositionPart), ...further])];
});

export const slotsIn = perSymbol((signature: string) =>
  partsOfSignature(signature)
    .filter((part) => !isPrepositionPart(part))
    .join(" "),
);

const named = perSymbol((text: string) => {
  const parts = text.split(" ");
  return isForeignPart(parts[0]) ? parts[0].slice(1) + parts.filter(isPrepositionPart).sort().join("") : frameOf(parts);
});

export const frameName = (parts: readonly string[]): string => named(parts.join(" "));

const SLOT_NAMES = new Map(
  Object.entries({
    n: "subject",
    x: "expletive",
    a: "object",
    d: "indirect",
    g: "genitive",
    r: "reflexive",
    k: "predicative",
    i: "infinitive",
    s: "clause",
  }),
);

/** The name that a part's slot has in the tables and in an entry, as `object` or `auf:Acc`. A correlate has none. */
export function slotOfPart(part: string): string | undefined {
  return isPrepositionPart(part) ? part.slice(1) : SLOT_NAMES.get(part[0]);
}

/** The phrase among these parts that is only a correlate, as `.auf:Acc` is beside `+darauf`. */
export function correlatePhrase(parts: readonly string[]): string | undefined {
  const correlate = parts.find(isCorrelatePart);
  const preposition = correlate && /^\+da(?:r(?=[aiuü]))?(.+)/.exec(correlate)?.[1];
  return preposition ? parts.find((part) => part.startsWith(`.${preposition}:`)) : undefined;
}
