import { conllu } from "./conllu.ts";

export * from "./columns.ts";

export const readers = [conllu];
