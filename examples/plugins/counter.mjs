// A counter fills the table of its name from clauses alone, so it applies to a store as well. Ask for it with
// `--table voices`, and make a view of it with `--use table:name=voices`.
import { defineCounter } from "verbclass";

export default defineCounter({
  name: "voices",
  summary: "How often each verb is active or passive",
  create: () => (clause, tally) => tally.add(clause.voice),
});
