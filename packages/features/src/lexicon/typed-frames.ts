import { type Place, quote, VerbclassError } from "@verbclass/core";
import { frameOf, frameParts, prepositionPart } from "../grammar/frame.ts";

const SLOTS = new Map(
  Object.entries({
    n: "nom nn",
    a: "acc akk an",
    d: "dat dn",
    g: "gen gn",
    r: "refl sich ar dr",
    x: "ne",
    i: "inf ai",
    k: "ng ag b",
  }).flatMap(([slot, names]) => names.split(" ").map((name) => [name, slot] as const)),
);
const CASES = new Map(Object.entries({ a: "Acc", d: "Dat", g: "Gen" }));
const PREPOSITIONAL = /^(?:pp\/)?(\p{L}+)[:+](a|acc|akk|d|dat|g|gen|n|nom)$/u;

/** The part that a slot's name stands for, in GermaNet's tags (`AN`, `mit+D`) or by case (`Akk`, `PP/mit:Dat`). */
export function namedPart(name: string): string | undefined {
  const lower = name.toLowerCase();
  const [, preposition, inCase] = PREPOSITIONAL.exec(lower) ?? [];
  if (!preposition) return SLOTS.get(lower);
  const governed = CASES.get(inCase![0]);
  return prepositionPart(governed ? `${preposition}:${governed}` : preposition);
}

function typedParts(text: string): string[] | undefined {
  const named = text.split(/[\s,]+/).map(namedPart);
  // `an` or `ng` alone is a frame of the notation, and `AN` or `NG` a tag.
  if (named.every((part) => part !== undefined) && !frameParts(text)) return named;
  const dotted = text.replace(/^([a-z]*p[a-z]*)[: ]/, "$1.");
  const parts = frameParts(dotted) ?? frameParts(dotted.replace(/^[^.]+/, (slots) => slots.toLowerCase()));
  return parts?.map((part) => (part.includes(":") && namedPart(part.slice(1))) || part);
}

/** A frame as a person typed it, in the notation. */
export function typedFrame(text: string, place: Place = {}): string {
  const parts = typedParts(text.trim());
  if (parts) return frameOf(parts);
  throw new VerbclassError(
    `found ${quote(text)}, expected a frame such as na, np.auf:Acc or "Nom Acc mit:Dat"`,
    "See docs/lexicon.md for the notation",
    place,
  );
}
