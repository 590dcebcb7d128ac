// A sense inducer, chosen with `senses --inducer objects`. It draws cues from each use, learns a model for each verb
// from them, and then numbers the sense of any use. A model travels between threads, so it must be plain data.
import { defineInducer } from "verbclass";

export default defineInducer({
  name: "objects",
  summary: "One sense for a verb's commonest object, and one for all other uses",
  create: () => ({
    cues: ({ slots }) => slots.flatMap((slot) => (slot.function === "object" && slot.head ? [slot.head] : [])),
    induce({ uses }) {
      const counts = new Map();
      for (const cue of uses.flat()) counts.set(cue, (counts.get(cue) ?? 0) + 1);
      const [commonest] = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
      return { model: { commonest } };
    },
    assigner: (model) => (cues) => (cues.includes(model.commonest) ? 1 : 0),
  }),
});
