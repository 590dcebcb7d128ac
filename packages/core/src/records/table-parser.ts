// Reads the records of a table. There are millions, and those that stand as we write them are read straight from their
// bytes. Any other goes through `JSON.parse`, which also finds what is wrong with a damaged one.
import { VerbclassError } from "../base/errors.ts";
import { asBuffer } from "../io/blocks.ts";
import { type Example, offerExample, offerRecord } from "./counts/examples.ts";
import { TableBuilder } from "./counts/table-builder.ts";
import { stringEnd } from "./counts/vocabulary.ts";
import { malformed, parseRecord } from "./envelope.ts";
import { isTableRow } from "./schemas.ts";

interface TableRecord {
  table: string;
  verb: string;
  context?: string | undefined;
  features?: string[];
  counts?: number[];
  examples?: readonly Example[];
}

/** Whole lines that follow one another in a file. */
export interface Run {
  bytes: Uint8Array;
  file: string;
  line: number;
}

const COMMA = 44;
const ZERO = 48;
const NINE = 57;
const LOWER_C = 99;
const LOWER_F = 102;

const STRING = String.raw`"[^"\\\0-\x1f]*(?:\\["\\nt][^"\\\0-\x1f]*)*"`;
const NUMBER = String.raw`(?:0|[1-9]\d{0,14})`;
const listOf = (item: string) => String.raw`\[${item}(?:,${item})*\]`;
const SLOT = String.raw`\[${STRING},${listOf(NUMBER)}(?:,${STRING})?\]`;
const EXAMPLE = [
  String.raw`\{"text":${STRING},"form":${STRING},"rank":${NUMBER}(?:,"id":${STRING})?`,
  String.raw`(?:,"token":${NUMBER})?(?:,"particleToken":${NUMBER})?(?:,"slots":(?:\[\]|${listOf(SLOT)}))?\}`,
].join("");
const AS_WRITTEN = new RegExp(
  [
    String.raw`\{"table":${STRING},"verb":${STRING}(?:,"context":${STRING})?,`,
    String.raw`(?:"features":${listOf(STRING)},"counts":${listOf(NUMBER)}|"examples":${listOf(EXAMPLE)})\}\n`,
  ].join(""),
  "y",
);
/** The pattern needs room for each item of a list, so it is not tried on longer lines. */
const LONGEST_LINE = 1 << 19;

/** Reads lines that fit `AS_WRITTEN`, and so need no further checks but for the number of their counts. */
class WrittenLines {
  private at = 0;
  private readonly features: number[] = [];
  private readonly counts: number[] = [];

  /** @param text The bytes with a character for each, so that the offsets are the same. */
  constructor(
    private readonly bytes: Buffer,
    private readonly text: string,
    private readonly builder: TableBuilder,
  ) {}

  /** Returns false for a line that has more features than counts, or fewer. */
  read(start: number, end: number): boolean {
    const { bytes, builder } = this;
    const { verbs, contexts } = builder.words;
    const verbStart = stringEnd(bytes, start + '{"table":'.length) + ',"verb":'.length;
    this.at = stringEnd(bytes, verbStart);
    const verb = verbs.encodedId(bytes, verbStart, this.at);
    let context = 0;
    if (bytes[this.at + 2] === LOWER_C) {
      const contextStart = this.at + ',"context":'.length;
      this.at = stringEnd(bytes, contextStart);
      context = contexts.encodedId(bytes, contextStart, this.at);
    }
    if (bytes[this.at + 2] === LOWER_F) return this.readCounts(verb, context);
    this.readExamples(builder.exampleRow(verb, context), end - "]}\n".length);
    return true;
  }

  private readCounts(verb: number, context: number): boolean {
    const { bytes, features, counts } = this;
    const { words, sums } = this.builder;
    let [size, others] = [0, 0];
    let at = this.at + ',"features":'.length;
    do {
      const end = stringEnd(bytes, at + 1);
      features[size++] = words.features.encodedId(bytes, at + 1, end);
      at = end;
    } while (bytes[at] === COMMA);
    this.at = at + '],"counts":'.length;
    do {
      this.at++;
      counts[others++] = this.number();
    } while (bytes[this.at] === COMMA);
    if (others !== size) return false;
    for (let place = 0; place < size; place++) sums.add(verb, context, features[place], counts[place]);
    return true;
  }

  private readExamples(row: number, listEnd: number): void {
    const { bytes, text } = this;
    for (let start = this.at + ',"examples":['.length; start < listEnd; ) {
      const formStart = stringEnd(bytes, start + '{"text":'.length) + ',"form":'.length;
      this.at = stringEnd(bytes, formStart) + ',"rank":'.length;
      const rank = this.number();
      // Within a string, the quotation marks of this would have backslashes.
      const next = text.indexOf('{"text":"', this.at);
      const end = next < 0 || next > listEnd ? listEnd : next - 1;
      offerRecord(
        this.builder.examples,
        row,
        rank,
        new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start),
      );
      start = end + 1;
    }
  }

  private number(): number {
    const { bytes } = this;
    let value = 0;
    for (; bytes[this.at] >= ZERO && bytes[this.at] <= NINE; this.at++) value = 10 * value + (bytes[this.at] - ZERO);
    return value;
  }
}

function addRecord(builder: TableBuilder, record: TableRecord, line: number): void {
  if (!isTableRow(record) || record.features?.length !== record.counts?.length) throw malformed("table row", line);
  const { verb, context = "", features = [], counts = [], examples = [] } = record;
  for (let at = 0; at < features.length; at++) builder.add(verb, context, features[at], counts[at]);
  const { verbs, contexts } = builder.words;
  for (const example of examples)
    offerExample(builder.examples, builder.exampleRow(verbs.id(verb), contexts.id(context)), example);
}

function parseRun({ bytes: given, line: firstLine }: Run, builder: TableBuilder): void {
  const bytes = asBuffer(given);
  const text = bytes.toString("latin1");
  const lines = new WrittenLines(bytes, text, builder);
  for (let start = 0, end = 0, line = firstLine; start < bytes.length; start = end, line++) {
    end = text.indexOf("\n", start) + 1;
    AS_WRITTEN.lastIndex = start;
    if (end - start <= LONGEST_LINE && AS_WRITTEN.test(text) && lines.read(start, end)) continue;
    addRecord(builder, parseRecord(bytes.toString("utf8", start, end), line) as unknown as TableRecord, line);
  }
}

export function parseRuns(runs: readonly Run[], builder = new TableBuilder()): TableBuilder {
  for (const run of runs) {
    try {
      parseRun(run, builder);
    } catch (error) {
      throw error instanceof VerbclassError ? error.within(run.file) : error;
    }
  }
  return builder;
}
