import { conll08, conll09, conllu, conllup, conllx, corenlpConll, parzu } from "./conll.ts";
import { corenlp, json, spacy, stanza, trankit } from "./json-readers.ts";
import { table } from "./table.ts";
import { vertical } from "./vertical.ts";
import { tcf, tei } from "./xml-readers.ts";

export * from "./columns.ts";
export * from "./named-columns.ts";
export * from "./tags.ts";
export * from "./transcript.ts";

/** Where two recognise an input and its extension does not decide, the earlier one reads it. */
export const readers = [
  conllup,
  vertical,
  table,
  parzu,
  conllu,
  conllx,
  conll08,
  conll09,
  corenlpConll,
  tei,
  tcf,
  json,
  spacy,
  stanza,
  trankit,
  corenlp,
];
