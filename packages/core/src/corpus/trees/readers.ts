import { decodeUtf8 } from "../../io/text.ts";
import { defineReader, type Format, type Reader } from "../../plugins/reading.ts";
import { type TranscriptBlock, transcriptParser } from "../readers/transcript.ts";
import { BracketParser, startsWithBrackets } from "./brackets.ts";
import { ExportParser } from "./export.ts";
import type { TreeParser, TreeSink } from "./tree.ts";
import { type TreeConverter, TreeTranscript } from "./tree-transcript.ts";

/** Hands the trees of an input to the transcript, and yields its blocks as they fill. */
type Notation = (chunks: AsyncIterable<Uint8Array>, trees: TreeTranscript) => AsyncIterable<TranscriptBlock>;

function textNotation(Parser: new (sink: TreeSink) => TreeParser): Notation {
  return async function* (chunks, trees) {
    const parser = new Parser(trees);
    for await (const text of decodeUtf8(chunks)) {
      parser.write(text);
      yield* trees.blocks.splice(0);
    }
    parser.end();
  };
}

/** The XML parser is loaded only when an input needs it. */
const tigerXml: Notation = async function* (chunks, trees) {
  yield* (await import("./tiger-xml.ts")).readTigerXml(chunks, trees);
};

function treeFormat(read: Notation, load: () => Promise<TreeConverter>): Format {
  return {
    async *split(chunks) {
      const trees = new TreeTranscript(await load());
      yield* read(chunks, trees);
      yield* [...trees.blocks, trees.transcript.take()];
    },
    parser: transcriptParser,
  };
}

/**
 * The readers of phrase structure. They know the notations, and leave all that depends on a language to the converter.
 * @param load Called when a file of trees is read, so that other runs need not load the head rules.
 */
export function treeReaders(load: () => Promise<TreeConverter>): Reader[] {
  return [
    defineReader({
      name: "brackets",
      summary: "Phrase-structure trees in Penn brackets, from a treebank or a parser",
      extensions: [".mrg", ".ptb", ".psd", ".parse", ".penn", ".tree", ".trees"],
      recognises: startsWithBrackets,
      create: () => treeFormat(textNotation(BracketParser), load),
    }),
    defineReader({
      name: "tiger-xml",
      summary: "Phrase-structure trees in TIGER-XML",
      extensions: [".xml", ".tig"],
      // The declarations of a large treebank may fill all of the head.
      recognises: (head) => /^\s*</.test(head) && /<(terminals|edgelabel|feature\s[^<>]*domain=)/.test(head),
      create: () => treeFormat(tigerXml, load),
    }),
    defineReader({
      name: "export",
      summary: "Phrase-structure trees in the NEGRA export format, versions 3 and 4",
      extensions: [".export", ".negra"],
      recognises: (head) =>
        /^\s*(%%|#)/.test(head) && /^[ \t]*#(BOS[ \t]+\d|BOT[ \t]+[A-Z]|FORMAT[ \t]+[34])/m.test(head),
      create: () => treeFormat(textNotation(ExportParser), load),
    }),
  ];
}
