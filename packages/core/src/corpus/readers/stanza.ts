import { quote, VerbclassError } from "../../base/errors.ts";
import { defineReader } from "../../plugins/reading.ts";
import { JSON_EXTENSIONS, jsonFormat } from "./json.ts";
import type { Word } from "./transcript.ts";

interface StanzaWord {
  /** A list of two, or in early releases text such as `3-4`, for a contraction or an empty node. */
  id: number | string | number[];
  text: string;
  lemma?: string;
  upos?: string;
  xpos?: string;
  feats?: string;
  head?: number;
  deprel?: string;
}

function sentences(entries: StanzaWord[]): { words: Word[] }[] | undefined {
  if (!entries.every(({ id, text }) => id !== undefined && typeof text === "string")) return undefined;
  const words = entries
    .filter(({ id }) => !/^\d+[-.,]\d+$/.test(String(id)))
    .map(({ id, text, lemma, upos, xpos, feats, head, deprel }, index) => {
      if (Number(id) === index + 1) return { form: text, lemma, upos, xpos, feats, head, label: deprel };
      throw new VerbclassError(
        `found word id ${quote(String(id))}, expected ${index + 1}`,
        "Write the document with Document.to_dict() and leave it unchanged",
      );
    });
  return [{ words }];
}

export const stanza = defineReader({
  name: "stanza",
  summary: "Stanza's Document.to_dict(): one document, a list of them, or one on each line",
  extensions: JSON_EXTENSIONS,
  recognises: (head) => /^\s*\[[\s[\],]*\{[^{}]*"id":\s*[\d["]/.test(head) && !/"(tokens|sents|sentences)":/.test(head),
  create: () => jsonFormat({ unit: "list of objects", expected: "Stanza's list of a sentence's words", sentences }),
});
