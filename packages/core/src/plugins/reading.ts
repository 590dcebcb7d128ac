import type { Sentence } from "../corpus/sentence/sentence.ts";
import type { Block } from "../io/blocks.ts";
import { definer, type PluginOf } from "./plugin.ts";

/** Where a reader hands its sentences. */
export interface SentenceSink {
  /** The sentence is filled in. The sink links and checks its tree. */
  accept(): void;
  /** The sentence is damaged. This throws unless the user asked to skip such sentences. */
  reject(error: unknown): void;
}

/** A block that knows its own place in the input: its parser gives lines from the input's start, and returns 0. */
export interface PlacedBlock extends Block {
  placed: true;
}

/** One format of parser output. An input is split on the main thread, and its blocks are parsed on any. */
export interface Format {
  /**
   * Each block's bytes must be UTF-8 and own their memory.
   * @param layout The same as `parser` gets.
   */
  split(chunks: AsyncIterable<Uint8Array>, layout?: string): AsyncIterable<Block>;
  /**
   * Makes the function that fills `sentence` with each sentence of a block in turn and returns the number of
   * input lines that the block stands for. Lines in errors count from the start of the block.
   * @param layout What the reader's `layout` said of this input.
   */
  parser(sentence: Sentence, sink: SentenceSink, layout: string): (block: Block) => number;
}

export interface Reader extends PluginOf<"reader", Format> {
  readonly extensions: readonly string[];
  /** Whether the start of an input looks like this format. */
  recognises(head: string): boolean;
  /** What the start of an input says about all of it, such as its columns. */
  layout?(head: string): string;
}

export const defineReader = definer<Reader>("reader");
