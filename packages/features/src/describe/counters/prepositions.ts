import { defineCounter, markOf, noted } from "@verbclass/core";

export const prepositionsCounter = defineCounter({
  name: "prepositions",
  summary: "The preposition and case of each oblique, within the clause's frame",
  create: () => (clause, tally) => {
    const frame = clause.frames[0];
    if (frame === undefined) return;
    for (const slot of clause.slots)
      if (slot.function === "oblique") tally.add(markOf(slot), noted(frame, clause, slot));
  },
  settle: (counted, { frame = counted, mark }) => (frame === "" ? undefined : { context: frame, feature: mark }),
});
