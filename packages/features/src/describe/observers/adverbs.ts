import { defineObserver } from "@verbclass/core";

export const adverbs = defineObserver({
  name: "adverbs",
  summary: "The adverbs and adjectives that modify the verb",
  create:
    () =>
    (_, { dependents }) => {
      const words: string[] = [];
      for (const { role, head } of dependents) if (role === "adverb" && head.lemma) words.push(head.lemma);
      return words;
    },
});
