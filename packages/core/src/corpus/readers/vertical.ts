import { quote, VerbclassError } from "../../base/errors.ts";
import { asBuffer, cutBlocks, lastBlankLine } from "../../io/blocks.ts";
import { defineReader } from "../../plugins/reading.ts";
import { ColumnParser } from "./columns.ts";
import { columnNames, layoutOf } from "./named-columns.ts";
import { outlined } from "./outline.ts";
import { structures, unescaped } from "./structures.ts";

const DECLARED = /^\uFEFF?<!-- #vrt positional-attributes:(.*)-->/m;
/** PukWaC and WaCkypedia do not name their columns, but no other corpus has a tag and two numbers in these places. */
const WACKY_LINE = /^[^\t]+\t[^\t]+\t[A-Z$]{2,4}\t\d+\t\d+\t[A-Z]+\s*$/;
const WACKY_COLUMNS = "word lemma pos id head deprel";
/** A line with a tab, which is a token's and no tag's. */
const TOKEN_LINE = /(?<=^|\n)[^\t\n]*\t[^\n]*/g;

function lastSentenceEnd(bytes: Buffer): number {
  const tag = bytes.lastIndexOf("\n</s>") + 1 || bytes.lastIndexOf("\n</sentence>") + 1;
  return tag || lastBlankLine(bytes);
}

export const vertical = defineReader({
  name: "vertical",
  summary: "Vertical files (CWB, Sketch Engine): the columns that --columns names, and <s> around each sentence",
  extensions: [".vrt", ".vert"],
  recognises: (head) =>
    DECLARED.test(head) || /^\uFEFF?<(s|sentence)( [^\t\n]*)?>\r?\n(<.*>\r?\n){0,9}[^\s<].*\t/m.test(head),
  layout(head) {
    const declared = DECLARED.exec(head)?.[1];
    if (declared) return declared;
    const lines = head.slice(0, 1 << 14).match(/^[^<\n].*\t.*/gm) ?? [];
    if (lines.filter((line) => WACKY_LINE.test(line)).length > lines.length / 2) return WACKY_COLUMNS;
    throw new VerbclassError(
      `a vertical file does not say what its columns are${lines[0] ? ` (the first token is ${quote(lines[0])})` : ""}`,
      "Name them, as in --columns word,pos,lemma,id,head,deprel",
    );
  },
  create: () => ({
    split: (chunks) => outlined(cutBlocks(chunks, lastSentenceEnd), structures),
    parser(sentence, sink, names) {
      const layout = layoutOf(names);
      const parser = new ColumnParser(layout, sentence, sink, structures);
      // Sketch Engine's lempos is a lemma with its word class, as in gehen-v.
      const lempos = columnNames(names)[layout.lemma] === "lempos";
      const wordClass = new RegExp(`^((?:[^\\t]*\\t){${layout.lemma}}[^\\t]*)-[a-z](?=[\\t\\r]|$)`);
      const plain = (line: string) => unescaped(lempos ? line.replace(wordClass, "$1") : line);
      return (block) => {
        const bytes = asBuffer(block.bytes);
        if (!lempos && !bytes.includes("&")) return parser.parse(block);
        // As Latin-1, each byte is one character and comes back unchanged.
        const text = bytes.toString("latin1").replace(TOKEN_LINE, plain);
        return parser.parse({ ...block, bytes: Buffer.from(text, "latin1") });
      };
    },
  }),
});
