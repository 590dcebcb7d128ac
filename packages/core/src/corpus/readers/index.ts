import { conll09, conllu, conllup, conllx, parzu } from "./conll.ts";
import { corenlp } from "./corenlp.ts";
import { spacy } from "./spacy.ts";
import { stanza } from "./stanza.ts";
import { tei } from "./tei.ts";
import { vertical } from "./vertical.ts";

export * from "./columns.ts";
export * from "./named-columns.ts";
export * from "./tags.ts";
export * from "./transcript.ts";

/** Where two recognise an input and its extension does not decide, the earlier one reads it. */
export const readers = [conllup, vertical, parzu, conllu, conllx, conll09, tei, stanza, corenlp, spacy];
