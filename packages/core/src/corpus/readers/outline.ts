import { asBuffer, type Block } from "../../io/blocks.ts";
import type { Metadata } from "../sentence/metadata.ts";

/**
 * How the lines between the tokens of a column format mark sentences and describe documents. A document's header may
 * lie many blocks above a sentence, so the splitter and the parser both follow which of these lines are in force.
 */
export interface Outline {
  /**
   * What a line that holds no token says. It is `undefined` for a line that is no part of the outline, and so damaged.
   * The span of a sentence's id is empty where the line only ends a sentence.
   */
  read(text: Buffer, start: number, end: number): "nothing" | { idStart: number; idEnd: number } | undefined;
  /** The lines that are in force after some whole lines, given those that were in force before them. */
  after(open: readonly string[], lines: Buffer): readonly string[];
  /** The metadata of the sentence whose first token follows the text `above`. */
  metadata(open: readonly string[], above: Buffer): Metadata;
}

export interface OutlinedBlock extends Block {
  /** The lines of earlier blocks that are still in force at this one's start. */
  open?: readonly string[];
}

/** Hands each block the lines that are in force at its start. */
export async function* outlined(blocks: AsyncIterable<Block>, outline: Outline): AsyncGenerator<OutlinedBlock> {
  let open: readonly string[] = [];
  for await (const { bytes } of blocks) {
    const block = { bytes, open };
    open = outline.after(open, asBuffer(bytes));
    yield block;
  }
}

/** Whether a line starts at this offset, perhaps after a byte-order mark. */
export function startsLine(text: Buffer, at: number): boolean {
  const start = text[at - 1] === 0xbf && text[at - 2] === 0xbb && text[at - 3] === 0xef ? at - 3 : at;
  return start === 0 || text[start - 1] === 10;
}

/** The offset of the line feed that ends the line, or the end of the text. */
export function lineEnd(text: Buffer, at: number): number {
  const feed = text.indexOf(10, at);
  return feed < 0 ? text.length : feed;
}
