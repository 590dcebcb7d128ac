import type { Clause, Slot } from "@verbclass/core";
import { inOtherVoice } from "./subjects.ts";

/** Schulte im Walde 2006, table A1. */
export const GERMAN_FRAMES = `n na nd np nad nap ndp ni nai ndi nr nar ndr npr nir x xa xd xp xr xs-dass
  ns-2 nas-2 nds-2 nrs-2 ns-dass nas-dass nds-dass nrs-dass ns-ob nas-ob nds-ob nrs-ob ns-w nas-w nds-w nrs-w k`.split(
  /\s+/,
);

const [N, X, A, D, P, I, R, K] = [1, 2, 4, 8, 16, 32, 64, 128];
/** One bit for each letter of a frame and each type of finite clause. */
const PARTS = new Map(
  Object.entries({ n: N, x: X, a: A, d: D, p: P, i: I, r: R, k: K, 2: 256, dass: 512, ob: 1024, w: 2048 }),
);
const CLAUSES = I | 256 | 512 | 1024 | 2048;

/** By set of parts. */
const FRAMES: (string | undefined)[] = new Array(4096).fill(undefined);
for (const frame of GERMAN_FRAMES) {
  const [letters = "", ...type] = frame.split("s-");
  FRAMES[[...letters, ...type].reduce((set, part) => set | PARTS.get(part)!, 0)] = frame;
}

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
      return PARTS.get(slot.filler!)!;
    default:
      return 0;
  }
}

/** An expletive that no frame with `x` has room for counts as the subject. */
function fit(parts: number): string | undefined {
  return FRAMES[parts] ?? (parts & X ? FRAMES[(parts & ~X) | N] : undefined);
}

const hasPronominalCorrelate = ({ correlate }: Slot) => correlate !== undefined && correlate !== "es";

/**
 * The frames that these slots fit. A parse does not say whether a prepositional phrase is an argument, so the frame
 * with `p` comes first where there is one, then the frame without. Genitives and adjuncts are in no frame.
 * A clause that a pronominal adverb stands for fills the prepositional slot.
 */
function framesOfSlots(slots: readonly Slot[]): string[] {
  let parts = 0;
  for (const slot of slots) parts |= partOf(slot);
  const bare = fit(parts & ~P);
  const withPhrase = slots.some(hasPronominalCorrelate) ? parts & ~CLAUSES : parts;
  // `es gibt` stays `xa` beside a phrase, although there is no `xap`.
  const whole = parts & P ? (FRAMES[parts & ~P] ? FRAMES[withPhrase] : fit(withPhrase)) : undefined;
  if (whole && bare) return [whole, bare];
  const only = whole ?? bare;
  return only ? [only] : [];
}

/** The slots of a clause that is in doubt, if the doubt is settled against the way in which it was extracted. */
export function otherReading(slots: readonly Slot[], doubt: Clause["doubt"], voice: Clause["voice"]): Slot[] {
  return doubt === "voice" ? inOtherVoice(slots, voice) : slots.filter((slot) => slot.function !== "object");
}

export function isCopula(verb: string): boolean {
  return verb === "sein" || verb === "werden" || verb === "bleiben";
}

const isStated = ({ function: slotFunction, head }: Slot) =>
  slotFunction === "object" || (slotFunction === "subject" && head !== undefined);

/** The candidate frames of a clause, likeliest first. They follow from the clause alone, with no look at its tree. */
export function germanFrames({ verb, voice, construction, slots, doubt, settled }: Clause): string[] {
  if (isCopula(verb)) {
    // Whatever stands beside the subject of `sein` is said of it: `ist in Berlin`, `ist, dass`.
    if (verb === "sein" ? slots.length > 1 : slots.some((slot) => slot.function === "predicative")) return ["k"];
  }
  // In `offen gesagt` and `oben angekommen`, nothing shows whether the participle is active or passive.
  if (construction === "participle" && voice === "active" && !slots.some(isStated)) return [];
  const frames = framesOfSlots(slots);
  if (!doubt || settled || frames.length === 0) return frames;
  const [other = frames[0], ...rest] = framesOfSlots(otherReading(slots, doubt, voice));
  return [frames[0], other, ...new Set([...frames.slice(1), ...rest])];
}
