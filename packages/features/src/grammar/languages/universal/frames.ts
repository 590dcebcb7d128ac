import { type Clause, Phrase, type SlotFunction } from "@verbclass/core";

/** The letters of Schulte im Walde 2006, in the order in which her frames have them. */
const LETTERS: readonly (readonly [SlotFunction, string])[] = [
  ["subject", "n"],
  ["expletive", "x"],
  ["object", "a"],
  ["indirect", "d"],
  ["oblique", "p"],
  ["infinitive", "i"],
  ["reflexive", "r"],
  ["clause", "s"],
  ["predicative", "k"],
];
const BITS = new Map(LETTERS.map(([slotFunction], place) => [slotFunction, 1 << place]));
const OBLIQUE = BITS.get("oblique")!;
const names: string[] = new Array(1 << LETTERS.length);
const TYPED = new Phrase("-");

function frameName(parts: number, type: string | undefined): string {
  names[parts] ??= LETTERS.map(([, letter], place) => (parts & (1 << place) ? letter : "")).join("");
  return type ? TYPED.and(names[parts]).and(type).text : names[parts];
}

/**
 * A letter for each function among the slots, then the last one's type of clause, if any. A parse does not say whether
 * an oblique is an argument, so the frame with `p` is followed by the one without.
 */
export function openFrames({ construction, slots }: Clause): string[] {
  if (construction === "attributive") return [];
  let parts = 0;
  let last = 0;
  let type: string | undefined;
  for (const slot of slots) {
    const bit = BITS.get(slot.function) ?? 0;
    parts |= bit;
    if (bit <= last) continue;
    last = bit;
    type =
      (slot.function === "clause" || slot.function === "infinitive") && slot.filler !== "verb"
        ? slot.filler
        : undefined;
  }
  return parts & OBLIQUE ? [frameName(parts, type), frameName(parts & ~OBLIQUE, type)] : [frameName(parts, type)];
}
