import { VerbclassError } from "../errors.ts";
import type { Block } from "../input/blocks.ts";
import type { SentenceSink } from "../plugins/reading.ts";
import type { Sentence } from "../sentence/sentence.ts";
import { CELLS, LINE } from "../sentence/token-rows.ts";
import { ColumnParser } from "./columns.ts";
import { layoutOf } from "./named-columns.ts";

/** One token of a format that has no columns. */
export interface Word {
  form: string;
  lemma?: string | undefined;
  /** A universal part of speech, or the only one there is. */
  upos?: string | undefined;
  xpos?: string | undefined;
  feats?: string | undefined;
  /** The head's place in the sentence from 1, or 0 for a root. */
  head?: number | string | undefined;
  label?: string | undefined;
}

/** Column lines, and for each of them the line of the input that it came from. */
export interface TranscriptBlock extends Block {
  origins: Int32Array;
}

const BLOCK_CHARACTERS = 1 << 19;
const BREAKS = /[\t\r\n]/;

function cell(value: string | undefined): string {
  if (!value) return "_";
  return BREAKS.test(value) ? value.replace(/\s+/g, " ") : value;
}

/** Writes sentences as column lines, so that one parser and one set of checks serve every format. */
export class Transcript {
  private text = "";
  private origins: number[] = [];
  private words = 0;

  /** Whether it is time to `take` a block. */
  get full(): boolean {
    return this.text.length >= BLOCK_CHARACTERS;
  }

  /** Ends the sentence before, if there is one. */
  startSentence(id: string | undefined, line: number): void {
    this.text += id ? `\n# sent_id = ${cell(id)}\n` : "\n\n";
    this.origins.push(line, line);
    this.words = 0;
  }

  add({ form, lemma, upos, xpos, feats, head, label }: Word, line: number): void {
    const tag = `${cell(upos)}\t${cell(xpos)}\t${cell(feats)}`;
    const edge = `${typeof head === "number" ? head : cell(head)}\t${cell(label)}`;
    this.text += `${++this.words}\t${cell(form)}\t${cell(lemma)}\t${tag}\t${edge}\n`;
    this.origins.push(line);
  }

  /** All that was written since the last call. Call it between sentences. */
  take(): TranscriptBlock {
    const block = { bytes: new TextEncoder().encode(this.text), origins: Int32Array.from(this.origins) };
    this.text = "";
    this.origins = [];
    return block;
  }
}

/** Parses a transcript's blocks. Tokens and errors get the lines of the input. */
export function transcriptParser(sentence: Sentence, sink: SentenceSink): (block: TranscriptBlock) => void {
  let origins: Int32Array;
  const parser = new ColumnParser(layoutOf("ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL"), sentence, {
    accept() {
      const { length } = sentence;
      const { cells } = sentence.rows;
      for (let at = LINE; at < length * CELLS; at += CELLS) cells[at] = origins[cells[at]! - 1]!;
      sink.accept();
    },
    reject(error) {
      if (!(error instanceof VerbclassError)) throw error;
      sink.reject(new VerbclassError(error.problem, error.remedy, { line: origins[error.place.line! - 1] }));
    },
  });
  return (block) => {
    origins = block.origins;
    parser.parse(block.bytes);
  };
}
