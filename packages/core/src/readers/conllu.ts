import { cutBlocks, lastBlankLine } from "../input/blocks.ts";
import { defineReader } from "../plugins/reading.ts";
import { CONLLU_LAYOUT, ColumnParser } from "./columns.ts";

export const conllu = defineReader({
  name: "conllu",
  summary: "CoNLL-U: ten tab-separated columns, a blank line after each sentence",
  extensions: [".conllu", ".conll"],
  recognises: (head) => /^\uFEFF?1(\t[^\t\n]*){9}$/m.test(head),
  create: () => ({
    split: (chunks) => cutBlocks(chunks, lastBlankLine),
    parser(sentence, sink) {
      const parser = new ColumnParser(CONLLU_LAYOUT, sentence, sink);
      return (block) => parser.parse(block.bytes);
    },
  }),
});
