import type { Interner } from "../../base/interner.ts";
import { loadKernel, reserve } from "../../base/kernel.ts";
import { LIMITS } from "../../base/limits.ts";
import wasm from "../../generated/token-lines.ts";
import type { Tag } from "./tag.ts";

/** Where a format of one token per line keeps what. Columns count from 0, and -1 means that there is none. */
export interface ColumnLayout {
  columns: number;
  /** Whether a line may have more columns than these. */
  open?: boolean;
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

/** The cells of a token's row. A hash takes two. */
export const FORM_HASH = 0;
export const LEMMA_HASH = 2;
export const TAG_HASH = 4;
export const LABEL_HASH = 6;
/** From 0; -1 for a root, `UNPARSED` where the input gives no tree. */
export const HEAD = 8;
export const LINE = 9;
export const LINE_START = 10;
export const FORM_START = 11;
export const FORM_END = 12;
export const CELLS = 16;
export const UNPARSED = -2;

/** The first byte of the combining accents. A text whose bytes are all lower is in NFC. */
export const COMBINING = 0xcc;
/** The kernel has room for the edges of this many. */
export const MOST_COLUMNS = 400;
const ROWS = 2048;
const PADDING = 64;
const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;

interface Kernel {
  setLayout(...columns: number[]): void;
  readTokens(start: number, end: number, row: number, limit: number, line: number): number;
  position(): number;
}

/** A block of text, and one sentence of it as rows of integers. Both lie in memory that is reused. */
export class TokenRows {
  readonly kernel = loadKernel<Kernel>(wasm);
  /** The block lies from `start` up to `end`, and ends in a line feed. */
  text: Buffer = Buffer.alloc(0);
  readonly start = ROWS + LIMITS.sentenceTokens * CELLS * 4;
  end = 0;
  cells = new Int32Array(0);
  layout!: ColumnLayout;

  load(block: Uint8Array, layout: ColumnLayout): void {
    const memory = reserve(this.kernel.memory, this.start + block.length + 1 + PADDING);
    this.text = Buffer.from(memory);
    this.cells = new Int32Array(memory, ROWS, LIMITS.sentenceTokens * CELLS);
    this.text.set(block, this.start);
    this.end = this.start + block.length;
    if (block.length > 0 && block.at(-1) !== LINE_FEED) this.text[this.end++] = LINE_FEED;
    this.layout = layout;
    const { columns, open, id, form, lemma, head, label, tagFrom, tagTo } = layout;
    this.kernel.setLayout(columns, open ? 1 : 0, id, form, lemma, head, label, tagFrom, tagTo);
  }

  /** The place in an interner of the text whose hash is in this cell of a row. */
  idOf<Source>(interner: Interner<unknown, Source>, row: number, cell: number, source: Source): number {
    const { cells } = this;
    return interner.id(cells[row * CELLS + cell], cells[row * CELLS + cell + 1], source);
  }

  /** The text of some columns of a token's line, in NFC. */
  columns(row: number, from: number, to = from): string {
    if (from < 0) return "";
    const { text } = this;
    let start = this.cells[row * CELLS + LINE_START];
    for (let column = 0; column < from; start++) if (text[start] === TAB) column++;
    let [end, highest] = [start, 0];
    for (let column = from; text[end] !== LINE_FEED; end++) {
      if (text[end] === TAB && column++ === to) break;
      highest = Math.max(highest, text[end]);
    }
    if (text[end] === LINE_FEED && text[end - 1] === RETURN) end--;
    const decoded = text.toString("utf8", start, end);
    return highest < COMBINING ? decoded : decoded.normalize();
  }
}
