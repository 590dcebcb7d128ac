import type { Slot } from "@verbclass/core";

/** Schulte im Walde 2006, table A1. */
export const GERMAN_FRAMES = `n na nd np nad nap ndp ni nai ndi nr nar ndr npr nir x xa xd xp xr xs-dass
  ns-2 nas-2 nds-2 nrs-2 ns-dass nas-dass nds-dass nrs-dass ns-ob nas-ob nds-ob nrs-ob ns-w nas-w nds-w nrs-w k`.split(
  /\s+/,
);

const PARTS = ["n", "x", "a", "d", "p", "i", "r", "s-2", "s-dass", "s-ob", "s-w", "k"];
const BITS = new Map(PARTS.map((part, place) => [part, 1 << place]));
const bit = (part: string) => BITS.get(part) ?? 0;
const [N, X, A, D, P, I, R, K] = ["n", "x", "a", "d", "p", "i", "r", "k"].map(bit) as [
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
];

/** By set of parts. */
const FRAMES = new Map(
  GERMAN_FRAMES.map((frame) => [frame.match(/s-\w+|./g)!.reduce((set, part) => set | bit(part), 0), frame]),
);

function partOf(slot: Slot): number {
  switch (slot.function) {
    case "subject":
      return N;
    case "expletive":
      return X;
    case "object":
      return A;
    case "indirect":
      return D;
    case "reflexive":
      return R;
    case "oblique":
      return slot.preposition ? P : 0;
    case "infinitive":
      return I;
    case "clause":
      return bit(`s-${slot.filler}`);
    default:
      return 0;
  }
}

/**
 * The frames that these slots fit. A parse does not say whether a prepositional phrase is an argument, so the frame
 * with `p` comes first where there is one, then the frame without. Genitives and adjuncts are in no frame.
 */
export function germanFrames(slots: readonly Slot[], copula: boolean): string[] {
  let parts = copula ? K : 0;
  if (!copula) for (const slot of slots) parts |= partOf(slot);
  const frames: string[] = [];
  const whole = FRAMES.get(parts);
  const bare = parts & P ? FRAMES.get(parts & ~P) : undefined;
  if (whole) frames.push(whole);
  if (bare) frames.push(bare);
  return frames;
}
