import { VerbclassError } from "../../base/errors.ts";
import { asBuffer, cutBlocks, lastBlankLine } from "../../io/blocks.ts";
import { defineReader } from "../../plugins/reading.ts";
import { ColumnParser } from "./columns.ts";
import { layoutOf } from "./named-columns.ts";

const DECLARED = /^\uFEFF?<!-- #vrt positional-attributes:(.*)-->/m;
/** A line that is one tag. A token such as `<` has tabs after it. */
const MARKUP = /\n(?:\xef\xbb\xbf)?<[^\t\n]*> *\r?(?=\n|$)/g;
const SENTENCE_TAG = /<\/?(s|sentence)[\s>]/;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&apos;": "'" };

function lastSentenceEnd(bytes: Buffer): number {
  const tag = bytes.lastIndexOf("\n</s>") + 1 || bytes.lastIndexOf("\n</sentence>") + 1;
  return tag || lastBlankLine(bytes);
}

/** What CoNLL-U would have in a tag's place: a blank line, a sentence id, or a comment. */
function markupLine(tag: string): string {
  if (!SENTENCE_TAG.test(tag)) return "\n#";
  const id = /\sid=["']([^"']+)/.exec(tag)?.[1];
  return id ? `\n# sent_id = ${id}` : "\n";
}

export const vertical = defineReader({
  name: "vertical",
  summary: "Vertical files (CWB, Sketch Engine): the columns that --columns names, and <s> around each sentence",
  extensions: [".vrt", ".vert"],
  recognises: (head) => /^\uFEFF?<(s|sentence)( [^\t\n]*)?>\r?\n(<.*>\r?\n){0,9}[^\s<].*\t/m.test(head),
  layout(head) {
    const declared = DECLARED.exec(head)?.[1];
    if (declared) return declared;
    throw new VerbclassError(
      "a vertical file does not say what its columns are",
      "Name them, as in --columns word,pos,lemma,id,head,deprel",
    );
  },
  create: () => ({
    split: (chunks) => cutBlocks(chunks, lastSentenceEnd),
    parser(sentence, sink, names) {
      const layout = layoutOf(names);
      const parser = new ColumnParser(layout, sentence, sink);
      // Sketch Engine's lempos is a lemma with its word class, as in gehen-v.
      const lempos = names.toLowerCase().match(/[^\s,]+/g)![layout.lemma] === "lempos";
      const wordClass = new RegExp(`(\\n(?:[^\\t\\n]*\\t){${layout.lemma}}[^\\t\\n]*)-[a-z](?=[\\t\\r\\n]|$)`, "g");
      return ({ bytes }) => {
        // As Latin-1, each byte is one character and comes back unchanged.
        let text = `\n${asBuffer(bytes).toString("latin1")}`;
        text = text.replace(MARKUP, markupLine).replace(/&(lt|gt|amp|quot|apos);/g, (entity) => ENTITIES[entity]);
        if (lempos) text = text.replace(wordClass, "$1");
        return parser.parse(Buffer.from(text, "latin1").subarray(1));
      };
    },
  }),
});
