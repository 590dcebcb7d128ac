import { quote, VerbclassError } from "../errors.ts";
import type { SentenceSink } from "../plugins/reading.ts";
import { Interner } from "../sentence/interner.ts";
import type { Sentence } from "../sentence/sentence.ts";
import { Tag } from "../sentence/tag.ts";
import * as cell from "../sentence/token.ts";
import { NONE, UNPARSED } from "../sentence/token.ts";
import { SeparatorFinder } from "./separators.ts";

/** Where a format of one token per line keeps what. Columns count from 0, and -1 means that there is none. */
export interface ColumnLayout {
  columns: number;
  id: number;
  form: number;
  lemma: number;
  head: number;
  label: number;
  /** The first and last of the columns that `tag` reads. */
  tagFrom: number;
  tagTo: number;
  /** Called once for each distinct content of those columns. */
  tag(fields: string[]): Tag;
}

export const CONLLU_LAYOUT: ColumnLayout = {
  columns: 10,
  id: 0,
  form: 1,
  lemma: 2,
  head: 6,
  label: 7,
  tagFrom: 3,
  tagTo: 5,
  tag: ([upos = "", xpos = "", feats = ""]) => new Tag(upos, xpos, feats),
};

const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const HASH = 35;
const ZERO = 48;
const UNDERSCORE = 95;
const EQUALS = 61;
const SENT_ID = Buffer.from("sent_id");
/** Ids of multiword ranges and empty nodes, which are not in the tree. */
const OUTSIDE_TREE = /^\d+[-.]\d+$/;

/** The number in a span, or -1 if it holds anything else. */
function integer(buffer: Buffer, start: number, end: number): number {
  let value = start < end && end - start < 9 ? 0 : -1;
  for (let at = start; at < end && value >= 0; at++) {
    const digit = buffer[at]! - ZERO;
    value = digit >>> 0 < 10 ? value * 10 + digit : -1;
  }
  return value;
}

/** Reads blocks of tab-separated token lines into a sentence. */
export class ColumnParser {
  private readonly finder = new SeparatorFinder();
  private readonly tags: Interner<number>;
  /** Column `c` of the current line lies between `edges[c]` and `edges[c + 1]`, both left out. */
  private readonly edges: Int32Array;
  private damaged = false;

  constructor(
    private readonly layout: ColumnLayout,
    private readonly sentence: Sentence,
    private readonly sink: SentenceSink,
  ) {
    this.tags = new Interner((text) => sentence.tags.push(layout.tag(text.split("\t"))) - 1);
    this.edges = new Int32Array(layout.columns + 1);
  }

  /** Returns the number of lines in the block. */
  parse(block: Uint8Array): number {
    const { bytes, separators } = this.finder.find(block);
    const { buffer } = bytes;
    const { edges, sentence } = this;
    const { columns } = this.layout;
    sentence.bytes = bytes;
    sentence.clear();
    let line = 0;
    for (let next = 0, start = 0; next < separators.length; ) {
      line++;
      let found = 1;
      let end = separators[next++]!;
      while (buffer[end] !== LINE_FEED) {
        if (found < columns) edges[found] = end;
        found++;
        end = separators[next++]!;
      }
      const after = end + 1;
      if (end > start && buffer[end - 1] === RETURN) end--;
      if (buffer[start] === 0xef && buffer[start + 1] === 0xbb && buffer[start + 2] === 0xbf) start += 3;
      edges[0] = start - 1;
      edges[columns] = end;
      const first = buffer[start]!;
      if (first <= SPACE && isBlank(buffer, start, end)) this.endSentence();
      else if (first === HASH && (this.layout.id === 0 || found !== columns)) this.readComment(buffer, start + 1, end);
      else if (!this.damaged) this.tryToken(buffer, found, line);
      start = after;
    }
    this.endSentence();
    return line;
  }

  private tryToken(buffer: Buffer, found: number, line: number): void {
    const id = this.layout.id < 0 ? this.sentence.length + 1 : this.integerIn(buffer, this.layout.id);
    if (id === 1 && this.sentence.length > 0) this.endSentence();
    try {
      this.readToken(buffer, found, id, line);
    } catch (error) {
      this.damaged = true;
      this.sink.reject(error);
    }
  }

  private readToken(buffer: Buffer, found: number, id: number, line: number): void {
    const { edges, sentence, layout } = this;
    if (found !== layout.columns) {
      throw new VerbclassError(
        `found ${found} tab-separated ${found === 1 ? "column" : "columns"}, expected ${layout.columns}`,
        "Separate the columns by tabs, not spaces, or name another format with --from",
        { line },
      );
    }
    if (id !== sentence.length + 1) {
      const text = this.textIn(buffer, layout.id);
      if (OUTSIDE_TREE.test(text)) return;
      throw new VerbclassError(
        `found token id ${quote(text)}, expected ${sentence.length + 1}`,
        "Number the tokens of each sentence from 1, without gaps",
        { line },
      );
    }
    const { cells, bytes } = sentence;
    const base = sentence.append(line);
    cells[base + cell.FORM_START] = edges[layout.form]! + 1;
    cells[base + cell.FORM_END] = edges[layout.form + 1]!;
    cells[base + cell.LEMMA_START] = layout.lemma < 0 ? 0 : edges[layout.lemma]! + 1;
    cells[base + cell.LEMMA_END] = layout.lemma < 0 ? 0 : edges[layout.lemma + 1]!;
    cells[base + cell.TAG] =
      this.tags.values[this.tags.id(bytes, edges[layout.tagFrom]! + 1, edges[layout.tagTo + 1]!)]!;
    cells[base + cell.LABEL] =
      layout.label < 0
        ? sentence.labels.id(bytes, 0, 0)
        : sentence.labels.id(bytes, edges[layout.label]! + 1, edges[layout.label + 1]!);
    cells[base + cell.HEAD] = layout.head < 0 ? UNPARSED : this.readHead(buffer, line);
  }

  private readHead(buffer: Buffer, line: number): number {
    const column = this.layout.head;
    const head = this.integerIn(buffer, column);
    if (head >= 0) return head === 0 ? NONE : head - 1;
    const start = this.edges[column]! + 1;
    if (buffer[start] === UNDERSCORE && this.edges[column + 1] === start + 1) return UNPARSED;
    throw new VerbclassError(
      `found head ${quote(this.textIn(buffer, column))}, expected a token id or 0`,
      "Correct the head, or name another format with --from",
      { line },
    );
  }

  private readComment(buffer: Buffer, start: number, end: number): void {
    let at = buffer[start] === SPACE ? start + 1 : start;
    for (let i = 0; i < SENT_ID.length; i++) if (buffer[at++] !== SENT_ID[i]) return;
    if (buffer[at] !== SPACE && buffer[at] !== EQUALS) return;
    while (at < end && (buffer[at] === SPACE || buffer[at] === EQUALS)) at++;
    if (this.sentence.length > 0) this.endSentence();
    this.sentence.idStart = at;
    this.sentence.idEnd = end;
  }

  private endSentence(): void {
    if (this.sentence.length > 0 && !this.damaged) this.sink.accept();
    this.damaged = false;
    this.sentence.clear();
  }

  private integerIn(buffer: Buffer, column: number): number {
    return integer(buffer, this.edges[column]! + 1, this.edges[column + 1]!);
  }

  private textIn(buffer: Buffer, column: number): string {
    return buffer.toString("utf8", this.edges[column]! + 1, this.edges[column + 1]!);
  }
}

function isBlank(buffer: Buffer, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (buffer[at]! > SPACE) return false;
  return true;
}
