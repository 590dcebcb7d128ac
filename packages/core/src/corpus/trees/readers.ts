import { VerbclassError } from "../../base/errors.ts";
import { decodeUtf8 } from "../../io/text.ts";
import { defineReader, type Format, type Reader } from "../../plugins/reading.ts";
import { Transcript, type TranscriptBlock, transcriptParser, type Word } from "../readers/transcript.ts";
import { BracketParser, startsWithBrackets } from "./brackets.ts";
import { ExportParser } from "./export.ts";
import type { Tree, TreeParser, TreeSink } from "./tree.ts";

/** Gives the real words of a tree their heads and relations. It throws a `VerbclassError` to reject the tree. */
export type TreeConverter = (tree: Tree) => { id?: string | undefined; words: Word[] };

function treeFormat(parserFor: (sink: TreeSink) => Promise<TreeParser>, load: () => Promise<TreeConverter>): Format {
  async function* split(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<TranscriptBlock> {
    const convert = await load();
    const transcript = new Transcript();
    const blocks: TranscriptBlock[] = [];
    const sink: TreeSink = {
      accept(tree) {
        try {
          const { id, words } = convert(tree);
          transcript.startSentence(id);
          for (const word of words) transcript.add(word, tree.line);
        } catch (error) {
          if (!(error instanceof VerbclassError)) throw error;
          transcript.reject(error, tree.line);
        }
        if (transcript.full) blocks.push(transcript.take());
      },
      reject(error, line) {
        transcript.reject(error, line);
        if (transcript.full) blocks.push(transcript.take());
      },
    };
    const parser = await parserFor(sink);
    for await (const text of decodeUtf8(chunks)) {
      parser.write(text);
      yield* blocks.splice(0);
    }
    parser.end();
    yield* [...blocks, transcript.take()];
  }
  return { split, parser: transcriptParser };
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
      create: () => treeFormat(async (sink) => new BracketParser(sink), load),
    }),
    defineReader({
      name: "tiger-xml",
      summary: "Phrase-structure trees in TIGER-XML",
      extensions: [".xml", ".tig"],
      // The declarations of a large treebank may fill all of the head.
      recognises: (head) => /^\s*</.test(head) && /<(terminals|edgelabel|feature\s[^<>]*domain=)/.test(head),
      create: () => treeFormat(async (sink) => new (await import("./tiger-xml.ts")).TigerXmlParser(sink), load),
    }),
    defineReader({
      name: "export",
      summary: "Phrase-structure trees in the NEGRA export format, versions 3 and 4",
      extensions: [".export", ".negra"],
      recognises: (head) =>
        /^\s*(%%|#)/.test(head) && /^[ \t]*#(BOS[ \t]+\d|BOT[ \t]+[A-Z]|FORMAT[ \t]+[34])/m.test(head),
      create: () => treeFormat(async (sink) => new ExportParser(sink), load),
    }),
  ];
}
