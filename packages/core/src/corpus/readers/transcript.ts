import { type Fault, fromFault, toFault, VerbclassError } from "../../base/errors.ts";
import type { Block } from "../../io/blocks.ts";
import type { PlacedBlock, SentenceSink } from "../../plugins/reading.ts";
import { type Metadata, NO_METADATA } from "../sentence/metadata.ts";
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

/** Sentences as column lines. */
export interface TranscriptBlock extends PlacedBlock {
  /**
   * For each line, the line of the input that it came from. The two lines above a sentence's first token have instead
   * its place in `metadata`, and its number among the sentences that start on the same line of the input.
   */
  origins: Int32Array;
  metadata: Metadata[];
  /** The sentences that were too damaged to be written. */
  faults: Fault[];
}

const BLOCK_CHARACTERS = 1 << 19;
const BREAKS = /[\t\r\n]/;

function cell(value: unknown): string {
  if (typeof value !== "string" || value === "") return typeof value === "number" ? String(value) : "_";
  return BREAKS.test(value) ? value.replace(/\s+/g, " ") : value;
}

/** Writes sentences as column lines, so that one parser and one set of checks serve every format. */
export class Transcript {
  private text = "";
  private origins: number[] = [];
  private faults: Fault[] = [];
  private metadata: Metadata[] = [];
  private described = NO_METADATA;
  private id: string | undefined;
  private words = 0;
  private line = 0;
  private ordinal = 0;

  /** Whether it is time to `take` a block. */
  get full(): boolean {
    return this.text.length + 100 * this.faults.length >= BLOCK_CHARACTERS;
  }

  /** Ends the sentence before, if there is one. */
  startSentence(id?: string, metadata = NO_METADATA): void {
    this.described = metadata;
    this.id = id;
    this.words = 0;
  }

  add({ form, lemma, upos, xpos, feats, head, label }: Word, line: number): void {
    if (this.words === 0) {
      this.ordinal = line === this.line ? this.ordinal + 1 : 1;
      this.line = line;
      this.text += this.id ? `\n# sent_id = ${cell(this.id)}\n` : "\n\n";
      if (this.metadata.at(-1) !== this.described) this.metadata.push(this.described);
      this.origins.push(this.metadata.length - 1, this.ordinal);
    }
    const tag = `${cell(upos)}\t${cell(xpos)}\t${cell(feats)}`;
    this.text += `${++this.words}\t${cell(form)}\t${cell(lemma)}\t${tag}\t${cell(head)}\t${cell(label)}\n`;
    this.origins.push(line);
  }

  /** Stands for a damaged sentence or document, which stops the run or is skipped. */
  reject({ problem, remedy }: VerbclassError, line: number): void {
    this.faults.push(toFault(new VerbclassError(problem, remedy, { line })));
  }

  /** All that was written since the last call. Call it between sentences. */
  take(): TranscriptBlock {
    const { text, origins, metadata, faults } = this;
    this.metadata = [];
    this.text = "";
    this.origins = [];
    this.faults = [];
    return { bytes: Buffer.from(text), origins: Int32Array.from(origins), metadata, faults, placed: true };
  }
}

/** Parses a transcript's blocks. Tokens and errors get the lines of the input. */
export function transcriptParser(sentence: Sentence, sink: SentenceSink): (block: Block) => number {
  let origins: Int32Array;
  let metadata: Metadata[];
  let described = 0;
  const describe = () => metadata[described];
  const parser = new ColumnParser(layoutOf("ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL"), sentence, {
    accept() {
      const { length } = sentence;
      const { cells } = sentence.rows;
      sentence.ordinal = origins[cells[LINE] - 2];
      described = origins[cells[LINE] - 3];
      sentence.describe = describe;
      for (let at = LINE; at < length * CELLS; at += CELLS) cells[at] = origins[cells[at] - 1];
      sink.accept();
      sentence.ordinal = 1;
    },
    reject(error) {
      if (!(error instanceof VerbclassError)) throw error;
      sink.reject(new VerbclassError(error.problem, error.remedy, { line: origins[error.place.line! - 1] }));
    },
  });
  return (block) => {
    ({ origins, metadata } = block as TranscriptBlock);
    for (const fault of (block as TranscriptBlock).faults) sink.reject(fromFault(fault));
    parser.parse(block);
    return 0;
  };
}
