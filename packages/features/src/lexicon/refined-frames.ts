import type { Counts } from "@verbclass/core";
import { frameOf, frameParts, prepositionPart } from "../grammar/frame.ts";

/** The fine-grained frame of a counted one, with the verb's own preposition or with none. */
export function refine(frame: string, mark?: string): string {
  const slots = frameParts(frame)?.filter((part) => part !== "p");
  if (!slots) return mark ? frame + prepositionPart(mark) : frame;
  return frameOf(mark ? [...slots, prepositionPart(mark)] : slots);
}

/**
 * How often a verb has each fine-grained frame. Other prepositions than its own are adjuncts, so `nap` with one of
 * those counts as `na`. A clause with two of its own counts under both.
 */
export function refinedFrames(counts: Counts, verb: string, own: ReadonlyMap<string, string>): Map<string, number> {
  const refined = new Map<string, number>();
  const add = (frame: string, count: number) => count > 0 && refined.set(frame, (refined.get(frame) ?? 0) + count);
  counts.table("frames").forEach(verb, (frame, count) => {
    let bare = count;
    for (const [mark, seen] of counts.table("prepositions").features(verb, frame)) {
      if (!own.has(mark)) continue;
      add(refine(frame, own.get(mark)), Math.min(seen, count));
      bare -= seen;
    }
    add(refine(frame), bare);
  });
  return refined;
}
