// The explorer's page bundles this file, so it imports nothing: `core` needs Node.

/**
 * A fine-grained frame is a frame such as `nap`, then each preposition after a dot and a correlate after a plus:
 * `nap.mit:Dat`, `ns-dass+darauf`. Its parts are its slots, each `.PREPOSITION` and the `+CORRELATE`.
 */
const NOTATION = /^([nxadgpirsk]+(?:(?<=[is])-[\p{L}\d]+)*)((?:\.[^.+]+)*(?:\+[^.+]+)*)$/u;
/** A letter, or an infinitive or clause with its type. */
const SLOT = /[is]-[\p{L}\d]+?(?=[is]-|$)|./gu;
const SLOT_ORDER = "nxadgpirsk";

export const isPrepositionPart = (part: string): boolean => part.startsWith(".");
export const isCorrelatePart = (part: string): boolean => part.startsWith("+");
const isClausePart = (part: string): boolean => /^[is]/.test(part);

export function prepositionPart(mark: string): string {
  return `.${mark.replace(/[.+]/g, "") || "?"}`;
}

/** The parts of a frame, or nothing if the text is not in the notation. A `p` stays only if it names no preposition. */
export function frameParts(frame: string): string[] | undefined {
  const [, letters, marks = ""] = NOTATION.exec(frame) ?? [];
  const slots = letters?.match(SLOT);
  if (!slots || new Set(slots).size < slots.length) return undefined;
  return [...slots.filter((slot) => slot !== "p" || !marks.startsWith(".")), ...(marks.match(/[.+][^.+]+/g) ?? [])];
}

/** The one way to write the frame of these parts. */
export function frameOf(parts: Iterable<string>): string {
  const distinct = new Set(parts);
  const prepositions = [...distinct].filter(isPrepositionPart).sort();
  if (prepositions.length > 0) distinct.add("p");
  const place = (slot: string) => SLOT_ORDER.indexOf(slot[0]);
  const slots = [...distinct].filter((part) => place(part) >= 0).sort();
  slots.sort((a, b) => Number(a.length > 1) - Number(b.length > 1) || place(a) - place(b));
  return [...slots, ...prepositions, ...[...distinct].filter(isCorrelatePart)].join("");
}

/** The frame without its prepositional phrases, among which is a clause that a correlate such as `darauf` stands for. */
export function withoutPrepositions(frame: string): string {
  const parts = frameParts(frame);
  if (!parts) return frame;
  const prepositional = parts.some((part) => isCorrelatePart(part) && part !== "+es");
  const goes = (part: string) =>
    part === "p" || isPrepositionPart(part) || (prepositional && (isCorrelatePart(part) || isClausePart(part)));
  return frameOf(parts.filter((part) => !goes(part)));
}
