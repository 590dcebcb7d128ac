import { quote, VerbclassError } from "../../base/errors.ts";
import { Interner } from "../../base/interner.ts";
import { LIMITS } from "../../base/limits.ts";
import { asBuffer } from "../../io/blocks.ts";
import type { SentenceSink } from "../../plugins/reading.ts";
import type { Metadata } from "../sentence/metadata.ts";
import type { Sentence } from "../sentence/sentence.ts";
import type { Tag } from "../sentence/tag.ts";
import { COMBINING, type ColumnLayout, LINE_START, MOST_COLUMNS } from "../sentence/token-rows.ts";
import { comments } from "./comments.ts";
import type { OutlinedBlock } from "./outline.ts";

export type { ColumnLayout };

const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
/** Ids of multiword ranges and empty nodes, which are not in the tree. */
const OUTSIDE_TREE = /^\d+[-.]\d+$/;

/** The problem with a sentence past the limit, and its remedy. */
export const TOO_LONG: [string, string] = [
  `a sentence has more than ${LIMITS.sentenceTokens} tokens`,
  "Check that the text was split into sentences",
];

/** Reads blocks of tab-separated token lines into a sentence. A kernel takes the runs of tokens; the rest is here. */
export class ColumnParser {
  private readonly tags: Interner<Tag>;
  /** The rest of a damaged sentence is passed over. */
  private damaged = false;
  /** Whether the last sentence was damaged. A form with line breaks leaves the rest of its line below blank ones. */
  private broken = false;
  /** The lines of the outline that are in force at the offset `followed`. */
  private open: readonly string[] = [];
  private followed = 0;

  constructor(
    private readonly layout: ColumnLayout,
    private readonly sentence: Sentence,
    private readonly sink: SentenceSink,
    private readonly outline = comments,
  ) {
    if (layout.columns > MOST_COLUMNS)
      throw new VerbclassError(`found more than ${MOST_COLUMNS} columns`, "Check the format of the file");
    this.tags = new Interner((row) => layout.tag(sentence.rows.columns(row, layout.tagFrom, layout.tagTo).split("\t")));
  }

  /** Returns the number of lines in the block. */
  parse({ bytes, open = [] }: OutlinedBlock): number {
    const { sentence } = this;
    const { rows } = sentence;
    rows.load(composed(bytes), this.layout);
    this.open = open;
    this.followed = rows.start;
    sentence.describe = this.describe;
    sentence.tags = this.tags;
    sentence.clear();
    this.damaged = this.broken = false;
    const { kernel, text, end } = rows;
    let lines = 0;
    for (let start = rows.start; start < end; ) {
      if (!this.damaged) {
        const filled = kernel.readTokens(start, end, sentence.length, LIMITS.sentenceTokens, lines + 1);
        lines += filled - sentence.length;
        sentence.length = filled;
        start = kernel.position();
        if (start === end) break;
      }
      if (text[start] === 0xef && text[start + 1] === 0xbb && text[start + 2] === 0xbf) {
        start += 3;
        continue;
      }
      let feed = start;
      while (text[feed] !== LINE_FEED) feed++;
      if (!this.readOtherLine(text, start, feed > start && text[feed - 1] === RETURN ? feed - 1 : feed, lines + 1))
        continue;
      lines++;
      start = feed + 1;
    }
    this.endSentence();
    return lines;
  }

  /** Returns false for a line that starts the next sentence, and so is to be read again. */
  private readOtherLine(text: Buffer, start: number, end: number, line: number): boolean {
    let first = start;
    while (first < end && text[first] <= SPACE) first++;
    if (first === end) this.endSentence();
    else if (!this.readOutline(text, start, end)) {
      const fields = text.toString("utf8", start, end).split("\t");
      const id = fields[this.layout.id];
      if (id === "1" && (this.damaged || this.sentence.length > 0)) {
        this.endSentence();
        return false;
      }
      if (this.damaged || (this.fits(fields) && OUTSIDE_TREE.test(id ?? ""))) return true;
      this.damaged = true;
      if (this.broken && first > start && this.sentence.length === 0) return true;
      this.broken = true;
      this.sink.reject(new VerbclassError(...this.diagnose(fields), { line }));
    }
    return true;
  }

  private fits({ length }: string[]): boolean {
    return this.layout.open ? length >= this.layout.columns : length === this.layout.columns;
  }

  /** Why the kernel did not take a line, and the remedy. */
  private diagnose(fields: string[]): [string, string] {
    const { columns, id, head } = this.layout;
    const { length } = this.sentence;
    if (!this.fits(fields)) {
      return [
        `found ${fields.length} tab-separated ${fields.length === 1 ? "column" : "columns"}, expected ${columns}`,
        fields.length === 2 && fields[1].trim() === ""
          ? "The form seems to be a line break: leave out white-space tokens when you write the file, or use --skip-invalid"
          : fields.length < columns && fields.join("").includes(" ")
            ? "Separate the columns by tabs, not spaces, or name another format with --from"
            : "Correct the line, or name the columns with --columns",
      ];
    }
    if (length === LIMITS.sentenceTokens) return TOO_LONG;
    if (id >= 0 && fields[id] !== String(length + 1)) {
      return [
        `found token id ${quote(fields[id])}, expected ${length + 1}`,
        "Number the tokens of each sentence from 1, without gaps",
      ];
    }
    return [
      `found head ${quote(fields[head])}, expected a token id or 0`,
      "Correct the head, or name another format with --from",
    ];
  }

  /** Returns false for a line that is no comment or tag. */
  private readOutline(text: Buffer, start: number, end: number): boolean {
    const said = this.outline.read(text, start, end);
    if (typeof said === "object") {
      this.endSentence();
      this.sentence.idStart = said.idStart;
      this.sentence.idEnd = said.idEnd;
    }
    return said !== undefined;
  }

  /** The outline is followed only as far as someone asks for metadata. */
  private readonly describe = (): Metadata => {
    const { text, cells, start } = this.sentence.rows;
    const firstToken = cells[LINE_START];
    this.open = this.outline.after(this.open, text.subarray(this.followed, firstToken));
    this.followed = firstToken;
    return this.outline.metadata(this.open, text.subarray(start, firstToken));
  };

  private endSentence(): void {
    if (this.sentence.length > 0 && !this.damaged) {
      this.broken = false;
      this.sink.accept();
    }
    this.damaged = false;
    this.sentence.clear();
  }
}

/** The block with the lines that have combining accents in NFC, so that their words hash as the composed ones do. */
function composed(block: Uint8Array): Uint8Array {
  const bytes = asBuffer(block);
  const pieces: Buffer[] = [];
  let done = 0;
  for (let at = bytes.indexOf(COMBINING); at >= 0; at = bytes.indexOf(COMBINING, done)) {
    const start = bytes.lastIndexOf(LINE_FEED, at) + 1;
    const end = bytes.indexOf(LINE_FEED, at) + 1 || bytes.length;
    pieces.push(bytes.subarray(done, start), Buffer.from(bytes.toString("utf8", start, end).normalize()));
    done = end;
  }
  return done === 0 ? block : Buffer.concat([...pieces, bytes.subarray(done)]);
}
