import { countView, defineStage, leading, type Table, withView } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { frameInventory } from "./frames.ts";

/** Whether a frame has a prepositional phrase: `p` among the letters before any clause type. */
function hasPreposition(frame: string): boolean {
  return /^[^-]*p/.test(frame);
}

/** The most frequent prepositions among those seen with enough verbs (Schulte im Walde 2006, section 2.2). */
export function commonPrepositions(table: Table, top: number, leastVerbs: number): Set<string> {
  const totals = new MultiSet<string>();
  const verbs = new MultiSet<string>();
  for (const verb of table.verbs) {
    for (const [mark, count] of table.features(verb)) {
      totals.add(mark, count);
      verbs.add(mark);
    }
  }
  const common = [...totals.multiplicities()].filter(
    ([mark]) => verbs.count(mark) >= leastVerbs && !mark.includes(","),
  );
  return new Set(leading(common, top));
}

export const pp = defineStage({
  name: "pp",
  summary: "D2: the frames, with each prepositional frame split over the common prepositions",
  tables: ["frames", "prepositions"],
  options: {
    top: { type: "integer", default: 30, min: 1, summary: "How many prepositions to keep" },
    verbs: { type: "integer", default: 10, min: 1, summary: "The fewest verbs that a preposition must be seen with" },
  },
  create:
    (options, context) =>
    ({ counts, verbs, views }) => {
      const frames = counts.table("frames");
      const prepositions = counts.table("prepositions");
      const common = commonPrepositions(prepositions, options.top, options.verbs);
      const inventory = frameInventory(counts, context).flatMap((frame) =>
        hasPreposition(frame) ? [...common].map((mark) => `${frame}:${mark}`) : [frame],
      );
      const view = countView("frames", verbs, (verb, add, row) => {
        if (row === 0) for (const feature of inventory) add(feature, 0);
        frames.forEach(verb, (frame, count) => {
          if (!hasPreposition(frame) || common.size === 0) return add(frame, count);
          // The frame's count is shared out by the verb's own prepositions, or evenly if all of those are rare.
          const own = [...prepositions.features(verb, frame)].filter(([mark]) => common.has(mark));
          const shares = own.length > 0 ? own : [...common].map((mark) => [mark, 1] as const);
          const total = shares.reduce((sum, [, share]) => sum + share, 0);
          for (const [mark, share] of shares) add(`${frame}:${mark}`, (count * share) / total);
        });
      });
      return withView(views, view);
    },
});
