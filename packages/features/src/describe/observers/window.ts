import { defineObserver, perSymbol, type Tag } from "@verbclass/core";

const isContentWord = perSymbol(({ upos, xpos }: Tag) =>
  upos ? ["NOUN", "VERB", "ADJ", "ADV"].includes(upos) : /^(NN|VV|ADJ|ADV)/.test(xpos),
);

export const window = defineObserver({
  name: "window",
  summary: "The nouns, verbs, adjectives and adverbs near the verb",
  options: { size: { type: "integer", default: 3, min: 1, max: 100, summary: "Tokens to each side" } },
  create:
    ({ size }) =>
    (_, { verb }) => {
      const { sentence, index } = verb;
      const words: string[] = [];
      for (let at = Math.max(0, index - size); at <= index + size && at < sentence.length; at++) {
        const token = sentence.at(at);
        if (at !== index && isContentWord(token.tag) && token.lemma) words.push(token.lemma);
      }
      return words;
    },
});
