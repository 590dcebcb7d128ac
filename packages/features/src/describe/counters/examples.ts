import { defineCounter, markOf, noted, Phrase } from "@verbclass/core";

const CONTEXTS = new Phrase(" ");

export const examplesCounter = defineCounter({
  name: "examples",
  summary: "Two sentences for each verb and frame, in the context `FRAME` or, with one oblique, `FRAME MARK`",
  create: () => (clause, tally) => {
    const frame = clause.frames[0];
    if (frame === undefined) return;
    const obliques = clause.slots.filter((slot) => slot.function === "oblique");
    const only = obliques.length === 1 ? obliques[0] : undefined;
    tally.exemplify(noted(only ? CONTEXTS.and(frame).and(markOf(only)).text : frame, clause, only));
  },
  settle(context, { frame, mark }) {
    if (frame === "") return undefined;
    const [counted, ...marks] = context.split(" ");
    return { context: [frame ?? counted, ...(mark ? [mark] : marks)].join(" ") };
  },
});
