import { defineCounter, markOf, Phrase } from "@verbclass/core";

const CONTEXTS = new Phrase(" ");

export const examplesCounter = defineCounter({
  name: "examples",
  summary: "Two sentences for each verb and frame, in the context `FRAME` or, with one oblique, `FRAME MARK`",
  create: () => (clause, tally) => {
    const frame = clause.frames[0];
    if (frame === undefined) return;
    const obliques = clause.slots.filter((slot) => slot.function === "oblique");
    tally.exemplify(obliques.length === 1 ? CONTEXTS.and(frame).and(markOf(obliques[0])).text : frame);
  },
});
