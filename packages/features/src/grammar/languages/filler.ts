import { perSymbol, type Tag, type Token } from "@verbclass/core";

const BY_UPOS = new Map([
  ["NOUN", "noun"],
  ["PROPN", "name"],
  ["PRON", "pronoun"],
  ["DET", "pronoun"],
  ["ADJ", "adjective"],
  ["ADV", "adverb"],
  ["NUM", "number"],
]);

const BY_STTS: [RegExp, string][] = [
  [/^NN$/, "noun"],
  [/^NE$/, "name"],
  [/^(PPER|PRF|PDS|PIS|PRELS|PWS|PPOSS|ART)$/, "pronoun"],
  [/^ADJ[AD]$/, "adjective"],
  [/^ADV$/, "adverb"],
  [/^CARD$/, "number"],
];

/** What kind of word fills a slot. */
export const fillerOf = perSymbol(
  ({ upos, xpos }: Tag): string => BY_UPOS.get(upos) ?? BY_STTS.find(([tags]) => tags.test(xpos))?.[1] ?? "other",
);

/** The lemma, or the form where the parser gave none. */
export function lemmaOf(token: Token): string {
  return token.lemma || token.form;
}
