import { type Fault, toFault, VerbclassError } from "../base/errors.ts";
import { Sentence } from "../corpus/sentence/sentence.ts";
import type { Block } from "../io/blocks.ts";
import { requireUtf8 } from "../io/text.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import type { SentenceSink } from "../plugins/reading.ts";
import { createPlugin } from "../plugins/registry.ts";

/** How an input is parsed. */
export interface Syntax {
  reader: Choice;
  layout: string;
}

/** The fault of a sentence without a tree. Parsers give up on some sentences, so it can be skipped like damage. */
export class NoParse extends VerbclassError {}

/** Parses blocks, on one thread, into one reused sentence. */
export class BlockReader {
  readonly sentence = new Sentence();
  private readonly parsers = new Map<string, (block: Block) => number>();
  private visit: () => void = () => {};
  private skipped: Fault[] = [];
  private readonly sink: SentenceSink = {
    accept: () => {
      try {
        this.sentence.link();
      } catch (error) {
        return this.sink.reject(this.inSentence(error));
      }
      try {
        this.visit();
      } catch (error) {
        if (!(error instanceof NoParse)) throw this.inSentence(error);
        this.sink.reject(this.inSentence(error));
      }
    },
    reject: (error) => {
      if (!this.skipInvalid || !(error instanceof VerbclassError)) throw error;
      this.skipped.push(toFault(error));
    },
  };

  constructor(
    private readonly skipInvalid: boolean,
    private readonly context: Context,
  ) {}

  /** Calls `visit` once for each sentence, while it is the current one. */
  read(block: Block, { reader, layout }: Syntax, visit: () => void): { lines: number; skipped: Fault[] } {
    requireUtf8(block.bytes);
    const key = `${reader}\n${layout}`;
    const parse =
      this.parsers.get(key) ?? createPlugin("reader", reader, this.context).parser(this.sentence, this.sink, layout);
    this.parsers.set(key, parse);
    this.visit = visit;
    this.skipped = [];
    return { lines: parse(block), skipped: this.skipped };
  }

  /** The same error, with all that is known about where the current sentence stands. */
  private inSentence(error: unknown): unknown {
    if (!(error instanceof VerbclassError) || error.place.file) return error;
    const { ordinal } = this.sentence;
    const problem = ordinal > 1 ? `in sentence ${ordinal} from here, ${error.problem}` : error.problem;
    return new VerbclassError(problem, error.remedy, { line: error.place.line ?? this.sentence.lineInBlock(0) });
  }
}
