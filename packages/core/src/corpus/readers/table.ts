import { defineReader } from "../../plugins/reading.ts";
import { findHeader } from "./table-header.ts";
import { transcriptParser } from "./transcript.ts";

export const table = defineReader({
  name: "table",
  summary:
    "TSV or CSV with a row for each token, under a header that names the columns (udpipe and spacyr in R, emtsv)",
  // Tables of classes and verbs have the same extensions, so only the header tells.
  extensions: [],
  recognises: (head) => findHeader(head) !== undefined,
  layout: () => "",
  create: () => ({
    async *split(chunks, columns) {
      yield* (await import("./table-sentences.ts")).transcribeTable(chunks, columns);
    },
    parser: transcriptParser,
  }),
});
