import { exampleRecords } from "./counts/examples.ts";
import type { TableData } from "./counts/table.ts";

/** A longer row is written as several records, which add up. */
const FEATURES_PER_RECORD = 10_000;
const BATCH_BYTES = 1 << 20;
const COMMA = 44;
const ZERO = 48;
const LINE_FEED = 10;
/** Bytes are copied four at a time, so a copy may read and write a little past its end. */
const SLACK = 8;
const WORDS_PER_STEP = 1 << 16;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Pieces of JSON as UTF-8, each encoded once and then copied wherever it is needed. */
class Pieces {
  readonly view: DataView;
  /** Piece `p` lies from `starts[p]` up to the line feed before `starts[p + 1]`. */
  readonly starts: Int32Array;

  constructor(words: readonly string[], encode: (word: string) => string = JSON.stringify) {
    const steps: Buffer[] = [];
    for (let from = 0; from < words.length; from += WORDS_PER_STEP) {
      steps.push(
        Buffer.from(
          `${words
            .slice(from, from + WORDS_PER_STEP)
            .map((word) => encode(word))
            .join("\n")}\n`,
        ),
      );
    }
    const bytes = Buffer.concat([...steps, Buffer.alloc(SLACK)]);
    this.view = viewOf(bytes);
    this.starts = new Int32Array(words.length + 1);
    for (let at = 0, piece = 0; piece < words.length; at++) if (bytes[at] === LINE_FEED) this.starts[++piece] = at + 1;
  }
}

class Batch {
  size = 0;
  private bytes = Buffer.allocUnsafeSlow(1 << 12);
  private view = viewOf(this.bytes);

  piece({ view, starts }: Pieces, piece: number): void {
    const start = starts[piece];
    const length = starts[piece + 1] - 1 - start;
    this.reserve(length);
    const { view: target, size } = this;
    for (let at = 0; at < length; at += 4) target.setInt32(size + at, view.getInt32(start + at, true), true);
    this.size = size + length;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.size);
    this.size += bytes.length;
  }

  number(value: number): void {
    if (value >>> 0 !== value) return void this.append(Buffer.from(String(value)));
    this.reserve(10);
    for (let rest = value; rest >= 10; rest = (rest / 10) | 0) this.size++;
    let at = this.size++;
    for (let rest = value; at === this.size - 1 || rest > 0; rest = (rest / 10) | 0)
      this.bytes[at--] = ZERO + (rest % 10);
  }

  /** Only after one of the above, which leave room for it. */
  byte(value: number): void {
    this.bytes[this.size++] = value;
  }

  take(): Buffer {
    const taken = this.bytes.subarray(0, this.size);
    this.size = 0;
    this.moveTo(taken.length < BATCH_BYTES ? 0 : 2 * BATCH_BYTES);
    return taken;
  }

  private reserve(length: number): void {
    if (this.size + length + SLACK > this.bytes.length) this.moveTo(2 * (this.size + length + SLACK));
  }

  private moveTo(capacity: number): void {
    const bytes = Buffer.allocUnsafeSlow(capacity);
    this.bytes.copy(bytes, 0, 0, this.size);
    this.bytes = bytes;
    this.view = viewOf(bytes);
  }
}

const GLUE = [',"features":[', '],"counts":[', "]}", ',"examples":['];

/** A table's records, in batches of whole lines. There are millions of entries, so no objects are made for them. */
export function* tableRecords(name: string, table: TableData): Generator<Buffer> {
  const { verbStarts, rowContexts, matrix, examples } = table;
  const opening = `{"table":${JSON.stringify(name)},"verb":`;
  const verbs = new Pieces(table.verbs, (verb) => opening + JSON.stringify(verb));
  const contexts = new Pieces(table.contextNames, (context) => context && `,"context":${JSON.stringify(context)}`);
  const features = new Pieces(table.features);
  const glue = new Pieces(GLUE, String);
  const batch = new Batch();

  function writeCounts(from: number, to: number): void {
    batch.piece(glue, 0);
    for (let at = from; at < to; at++) {
      if (at > from) batch.byte(COMMA);
      batch.piece(features, matrix.indices[at]);
    }
    batch.piece(glue, 1);
    for (let at = from; at < to; at++) {
      if (at > from) batch.byte(COMMA);
      batch.number(matrix.values[at]);
    }
    endRecord();
  }

  function endRecord(): void {
    batch.piece(glue, 2);
    batch.byte(LINE_FEED);
  }

  function writeRow(verb: number, row: number): void {
    const end = matrix.starts[row + 1];
    for (let from = matrix.starts[row]; from < end; from += FEATURES_PER_RECORD) {
      batch.piece(verbs, verb);
      batch.piece(contexts, rowContexts[row]);
      writeCounts(from, Math.min(end, from + FEATURES_PER_RECORD));
    }
    const sentences = exampleRecords(examples, row);
    if (sentences.length === 0) return;
    batch.piece(verbs, verb);
    batch.piece(contexts, rowContexts[row]);
    batch.piece(glue, 3);
    for (const sentence of sentences) {
      if (sentence !== sentences[0]) batch.byte(COMMA);
      batch.append(sentence);
    }
    endRecord();
  }

  for (let verb = 0; verb < table.verbs.length; verb++) {
    for (let row = verbStarts[verb]; row < verbStarts[verb + 1]; row++) writeRow(verb, row);
    if (batch.size >= BATCH_BYTES) yield batch.take();
  }
  yield batch.take();
}
