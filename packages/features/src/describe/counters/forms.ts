import { defineCounter, perSymbol } from "@verbclass/core";

const lowerCase = perSymbol((form: string) => form.toLowerCase());

export const formsCounter = defineCounter({
  name: "forms",
  summary: "The word forms of each lemma, within their separated particle; lemma repair learns from them",
  create: () => (clause, tally) => tally.add(lowerCase(clause.form), clause.particle),
});
