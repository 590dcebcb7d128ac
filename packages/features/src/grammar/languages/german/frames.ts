import type { Slot } from "@verbclass/core";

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

/**
 * The frames that these slots fit. A parse does not say whether a prepositional phrase is an argument, so the frame
 * with `p` comes first where there is one, then the frame without. Genitives and adjuncts are in no frame.
 * @param correlate Whether a pronominal adverb stands for the clause, which then fills the prepositional slot.
 */
export function germanFrames(slots: readonly Slot[], correlate: boolean): string[] {
  let parts = 0;
  for (const slot of slots) parts |= partOf(slot);
  const bare = fit(parts & ~P);
  const withPhrase = correlate ? parts & ~CLAUSES : parts;
  // `es gibt` stays `xa` beside a phrase, although there is no `xap`.
  const whole = parts & P ? (FRAMES[parts & ~P] ? FRAMES[withPhrase] : fit(withPhrase)) : undefined;
  if (whole && bare) return [whole, bare];
  const only = whole ?? bare;
  return only ? [only] : [];
}
