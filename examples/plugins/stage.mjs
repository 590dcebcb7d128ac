// A feature stage turns tables into a view, which is a matrix with a row for each verb. Choose it with `--use tense` or
// `--use tense:weight=0.5`, and load observer.mjs too, since that fills the table.
import { defineStage } from "verbclass";

export default defineStage({
  name: "tense",
  summary: "How often each verb has each tense and mood",
  tables: ["tense"],
  options: { weight: { type: "number", default: 1, min: 0, summary: "the view's share" } },
  create:
    ({ weight }) =>
    ({ counts, verbs, views, countView }) => {
      const view = countView("tense", verbs, (verb, add) => counts.table("tense").forEach(verb, add));
      return [...views, { ...view, weight }];
    },
});
