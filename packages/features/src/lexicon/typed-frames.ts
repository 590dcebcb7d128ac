import { caseNamed, governedMark, lowerCase, type Place, quote, VerbclassError } from "@verbclass/core";
import { frameOf, frameParts, isPrepositionPart, prepositionPart } from "../grammar/frame.ts";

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
/** Codes of cases that are also adpositions, such as the Italian per. They are cases only when spelt as codes are. */
const ALSO_ADPOSITIONS = /^(all|ben|com|dat|del|dis|gen|ins|par|per|sub|ter|tra|.)$/i;

/** The part for a preposition with its case. The nominative is left out, since no preposition governs it. */
function governedPart(typed: string): string | undefined {
  const mark = governedMark(typed);
  return mark && prepositionPart(mark.replace(/:Nom$/, ""));
}

/** The part that a slot's name stands for, in GermaNet's tags (`AN`, `mit+D`) or by case (`Akk`, `PP/mit:Dat`). */
export function namedPart(name: string): string | undefined {
  const lower = lowerCase(name).replace(/^pp\//, "");
  if (/^\p{L}+[:+]/u.test(lower)) return governedPart(lower);
  return SLOTS.get(lower) ?? (lower.length > 1 ? SLOTS.get(caseNamed(lower)?.toLowerCase() ?? "") : undefined);
}

/** A part of the notation with its preposition in lower case and its case as a code. */
function respelt(part: string): string {
  if (!isPrepositionPart(part)) return lowerCase(part);
  const mark = part.slice(1);
  if (mark.includes(":")) return governedPart(mark) ?? part;
  const cases = mark
    .split(",")
    .map((name) => (ALSO_ADPOSITIONS.test(name) && caseNamed(name) !== name ? undefined : caseNamed(name)));
  return prepositionPart(cases.every(Boolean) ? cases.join(",") : lowerCase(mark));
}

function typedParts(text: string): string[] | undefined {
  const named = text.split(/[\s,]+/).map(namedPart);
  // `an` or `ng` alone is a frame of the notation, and `AN` or `NG` a tag.
  if (named.every((part) => part !== undefined) && !frameParts(text)) return named;
  const dotted = text
    .replace(/^([a-z]*p[a-z]*)[: ]/i, "$1.")
    // A plus before a case, as in `np.auf+Akk`, would otherwise start a correlate.
    .replace(/(?<=\.\p{L}+)\+(\p{L}+)/gu, (whole, name) => (caseNamed(name) ? `:${name}` : whole));
  return frameParts(dotted.replace(/^[^.]+/, lowerCase))?.map(respelt);
}

/** A frame as a person typed it, in the notation. */
export function typedFrame(text: string, place: Place = {}): string {
  const parts = typedParts(
    text
      .normalize()
      .trim()
      .replace(/\s*([:+])\s*/g, "$1")
      .replace(/\.$/, ""),
  );
  if (parts) return frameOf(parts);
  throw new VerbclassError(
    `found ${quote(text)}, expected a frame such as na, np.auf:Acc or "Nom Acc mit:Dat"`,
    "See docs/lexicon.md for the notation",
    place,
  );
}
