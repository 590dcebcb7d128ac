import { frameParts } from "@verbclass/features/grammar/frame";

const SLOTS = new Map(
  Object.entries({
    n: "subject",
    x: "expletive",
    a: "object",
    d: "indirect object",
    g: "genitive",
    p: "oblique",
    i: "infinitive",
    r: "reflexive",
    k: "copula",
    s: "clause",
    "s-2": "verb-second clause",
  }),
);

/** A frame's letters in words; nothing for a frame in another notation. */
export function frameGloss(frame: string): string {
  const word = (part: string) => SLOTS.get(part) ?? part.replace(/^s-(.*)/, "$1-clause");
  return frameParts(frame)?.map(word).join(", ") ?? "";
}
