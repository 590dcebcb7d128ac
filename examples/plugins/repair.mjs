// A repair learns from the merged counts which lemmas are really another verb, or no verb (null). Choose it with
// `--repair hyphens`.
import { defineRepair } from "verbclass";

export default defineRepair({
  name: "hyphens",
  summary: "Joins re-open to reopen where the corpus has both, and drops lemmas with digits",
  tables: [],
  create: () => (counts) => {
    const verbs = counts.frequencies();
    const repairs = new Map();
    for (const verb of verbs.keys()) {
      const joined = verb.replaceAll("-", "");
      if (/\d/.test(verb)) repairs.set(verb, null);
      else if (joined !== verb && verbs.has(joined)) repairs.set(verb, joined);
    }
    return repairs;
  },
});
