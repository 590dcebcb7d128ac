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

const BLOCK_BYTES = 1 << 19;
const BREAKS = /[\t\r\n]/;
const TAB = 9;
const LINE_FEED = 10;
const SPACE = 32;
const ASCII = 128;
/** See `json-bytes.ts` for why the method is called directly. */
const { charCodeAt } = String.prototype;

/** Writes sentences as column lines, so that one parser and one set of checks serve every format. */
export class Transcript {
  private bytes = Buffer.allocUnsafeSlow(1 << 12);
  private size = 0;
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
    return this.size + 100 * this.faults.length >= BLOCK_BYTES;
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
      this.write("", LINE_FEED);
      this.write(this.id ? `# sent_id = ${this.id}` : "", LINE_FEED);
      if (this.metadata.at(-1) !== this.described) this.metadata.push(this.described);
      this.origins.push(this.metadata.length - 1, this.ordinal);
    }
    this.cell(++this.words, TAB);
    this.cell(form, TAB);
    this.cell(lemma, TAB);
    this.cell(upos, TAB);
    this.cell(xpos, TAB);
    this.cell(feats, TAB);
    this.cell(head, TAB);
    this.cell(label, LINE_FEED);
    this.origins.push(line);
  }

  private cell(value: unknown, end: number): void {
    this.write(typeof value === "number" ? String(value) : (typeof value === "string" && value) || "_", end);
  }

  /** Most cells are a few letters of ASCII, which a loop copies sooner than a call of the runtime does. */
  private write(text: string, end: number): void {
    const { length } = `${text}`;
    if (this.size + 3 * length >= this.bytes.length) {
      const grown = Buffer.allocUnsafeSlow(2 * (this.size + 3 * length + 1));
      this.bytes.copy(grown, 0, 0, this.size);
      this.bytes = grown;
    }
    const { bytes, size } = this;
    let written = 0;
    for (; written < length; written++) {
      const unit = charCodeAt.call(text, written);
      if (unit < SPACE || unit >= ASCII) break;
      bytes[size + written] = unit;
    }
    if (written < length) written = bytes.write(BREAKS.test(text) ? text.replace(/\s+/g, " ") : text, size);
    bytes[size + written] = end;
    this.size = size + written + 1;
  }

  /** Stands for a damaged sentence or document, which stops the run or is skipped. */
  reject({ problem, remedy }: VerbclassError, line: number): void {
    this.faults.push(toFault(new VerbclassError(problem, remedy, { line })));
  }

  /** All that was written since the last call. Call it between sentences. */
  take(): TranscriptBlock {
    const { origins, metadata, faults } = this;
    const bytes = Buffer.from(this.bytes.subarray(0, this.size));
    this.metadata = [];
    this.size = 0;
    this.origins = [];
    this.faults = [];
    return { bytes, origins: Int32Array.from(origins), metadata, faults, placed: true };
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
