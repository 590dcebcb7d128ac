import { conll09, conllu, conllup, conllx, parzu } from "./conll.ts";
import { tei } from "./tei.ts";

export * from "./columns.ts";
export * from "./named-columns.ts";
export * from "./tags.ts";
export * from "./transcript.ts";

/** Where two recognise an input and its extension does not decide, the earlier one reads it. */
export const readers = [conllup, parzu, conllu, conllx, conll09, tei];
