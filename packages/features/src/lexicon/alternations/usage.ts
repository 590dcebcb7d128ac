import type { Alternation, Counts, Variant } from "@verbclass/core";
import { frameOf, frameParts } from "../../grammar/frame.ts";
import { type Filling, isPhrase, isSlotOf } from "./fillers.ts";

/** What was counted for one verb and one alternation. */
export interface Usage {
  verb: string;
  /** All its clauses that have a frame. */
  clauses: number;
  /** The clauses of each variant. */
  counts: [number, number];
  /** The participant in each variant. */
  first: Filling;
  second: Filling;
  /** The clauses that have the participant's slot of the second variant, but no object: `wrote to her`. */
  alone: number;
  /** Of its plain transitive clauses. */
  subjects: Filling;
  objects: Filling;
}

const TRANSITIVE = ["na", "nap"];
const withoutObject = (frame: string) => frameOf(frameParts(frame)?.filter((part) => part !== "a") ?? []);

/** A slot that is only understood has no head, so clauses are counted in the tables of frames and prepositions. */
function clausesOf(counts: Counts, verb: string, variant: Variant): number {
  let sum = 0;
  if (!isPhrase(variant)) {
    counts.table("frames").forEach(verb, (frame, count) => {
      if (variant.frames.includes(frame)) sum += count;
    });
  } else {
    counts.table("prepositions").forEach(verb, (mark, count, frame) => {
      if (variant.frames.includes(frame) && isSlotOf(variant, "oblique", mark)) sum += count;
    });
  }
  return sum;
}

/** The usage of every verb that has a frame. */
export function usagesOf(
  counts: Counts,
  { variants: [first, second] }: Alternation,
  fillingOf: (verb: string, variant: Variant) => Filling,
): Usage[] {
  const frames = counts.table("frames");
  const alone = { ...second, frames: second.frames.map(withoutObject) };
  return frames.verbs.map((verb) => ({
    verb,
    clauses: frames.total(verb),
    counts: [clausesOf(counts, verb, first), clausesOf(counts, verb, second)],
    first: fillingOf(verb, first),
    second: fillingOf(verb, second),
    alone: clausesOf(counts, verb, alone),
    subjects: fillingOf(verb, { frames: TRANSITIVE, slot: "subject" }),
    objects: fillingOf(verb, { frames: TRANSITIVE, slot: "object" }),
  }));
}
