import { defineCounter } from "@verbclass/core";

export const formsCounter = defineCounter({
  name: "forms",
  summary: "The word forms of each lemma, within their separated particle; lemma repair learns from them",
  create: () => (clause, tally) => tally.add(clause.form.toLowerCase(), clause.particle),
});
