// An experiment measures something and returns tables. Choose it with `experiment --grid thresholds`.
import { defineExperiment } from "verbclass";

export default defineExperiment({
  name: "thresholds",
  summary: "How many verbs each frequency threshold leaves",
  create: () => async (task) => {
    const frequencies = [...(await task.counts()).frequencies().values()];
    const rows = [1, 10, 100].map((least) => [least, frequencies.filter((count) => count >= least).length]);
    return [{ title: "Verbs by frequency", columns: [{ name: "least" }, { name: "verbs" }], rows }];
  },
});
