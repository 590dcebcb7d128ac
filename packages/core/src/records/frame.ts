import { compareText } from "../order.ts";

/**
 * A fine-grained frame is a frame such as `nap`, then each preposition after a dot and a correlate after a plus:
 * `nap.mit:Dat`, `ns-dass+darauf`. Its parts are its slots, each `.PREPOSITION` and the `+CORRELATE`.
 */
const NOTATION = /^((?:[nxadgpirk]|s(?:-(?:2|dass|ob|w|that|wh|if))?)+)((?:\.[^.+]+)*)(\+[^.+]+)?$/;
const SLOT_ORDER = "nxadgpirsk";

export const isPrepositionPart = (part: string): boolean => part.startsWith(".");
export const isCorrelatePart = (part: string): boolean => part.startsWith("+");
export const isClausePart = (part: string): boolean => part === "i" || part.startsWith("s");

export function prepositionPart(mark: string): string {
  return `.${mark.replace(/[.+]/g, "") || "?"}`;
}

/** The parts of a frame, or nothing if the text is not in the notation. A `p` stays only if it names no preposition. */
export function frameParts(frame: string): string[] | undefined {
  const [, slots, prepositions, correlate] = NOTATION.exec(frame) ?? [];
  if (slots === undefined) return undefined;
  const letters = slots.match(/s-(?:2|dass|ob|wh?|that|if)|./g)!.filter((slot) => slot !== "p" || !prepositions);
  return [...letters, ...(prepositions!.match(/\.[^.]+/g) ?? []), ...(correlate ? [correlate] : [])];
}

/** The one way to write the frame of these parts. */
export function frameOf(parts: Iterable<string>): string {
  const distinct = new Set(parts);
  const prepositions = [...distinct].filter(isPrepositionPart).sort();
  if (prepositions.length > 0) distinct.add("p");
  const place = (slot: string) => SLOT_ORDER.indexOf(slot[0]!);
  const slots = [...distinct].filter((part) => place(part) >= 0);
  slots.sort((a, b) => place(a) - place(b) || compareText(a, b));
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
