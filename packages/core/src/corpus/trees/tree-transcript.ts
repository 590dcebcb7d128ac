import { VerbclassError } from "../../base/errors.ts";
import { Transcript, type TranscriptBlock, type Word } from "../readers/transcript.ts";
import type { Tree, TreeSink } from "./tree.ts";

/** Gives the real words of a tree their heads and relations. It throws a `VerbclassError` to reject the tree. */
export type TreeConverter = (tree: Tree) => { id?: string | undefined; words: Word[] };

/** Converts trees and gathers them into blocks of sentences, as those of any other format. */
export class TreeTranscript implements TreeSink {
  /** The blocks that are full and not yet taken. */
  readonly blocks: TranscriptBlock[] = [];
  readonly transcript = new Transcript();

  constructor(private readonly convert: TreeConverter) {}

  accept(tree: Tree): void {
    try {
      const { id, words } = this.convert(tree);
      this.transcript.startSentence(id);
      for (const word of words) this.transcript.add(word, tree.line);
    } catch (error) {
      if (!(error instanceof VerbclassError)) throw error;
      this.transcript.reject(error, tree.line);
    }
    this.takeIfFull();
  }

  reject(error: VerbclassError, line: number): void {
    this.transcript.reject(error, line);
    this.takeIfFull();
  }

  private takeIfFull(): void {
    if (this.transcript.full) this.blocks.push(this.transcript.take());
  }
}
