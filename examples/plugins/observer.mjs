// An observer sees the sentence, and returns words that are counted in a table of its name. Ask for the table with
// `--table tense`. The next sentence reuses the tokens, so keep their strings and never the tokens.
import { defineObserver } from "verbclass";

export default defineObserver({
  name: "tense",
  summary: "Tense and mood of the verb",
  create:
    () =>
    (_clause, { verb }) =>
      ["Tense", "Mood"].map((name) => `${name}=${verb.feature(name) ?? "none"}`),
});
