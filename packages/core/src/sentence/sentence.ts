import { VerbclassError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { scramble } from "../random.ts";
import type { Provenance } from "../records/clause.ts";
import { type Bytes, bytesOf, hashSpan, Interner } from "./interner.ts";
import { canonical, type Tag } from "./tag.ts";
import * as cell from "./token.ts";
import { CELLS, NONE, Token, UNPARSED } from "./token.ts";

/** Past this many distinct words the cache of decoded words starts afresh. */
const CACHED_WORDS = 1 << 21;
const SPACE = 0x20;

const wordCache = () => new Interner((text) => (text === "_" ? "" : text));

/**
 * The sentence being read: integers in one reused array, seen through `Token`s. A reader fills it and calls
 * `link`; everyone else only looks, and only until the next sentence is read.
 */
export class Sentence implements Provenance {
  readonly cells = new Int32Array(LIMITS.sentenceTokens * CELLS);
  readonly tags: Tag[] = [];
  readonly labels = new Interner((text) => canonical(text === "_" ? "" : text.toLowerCase()));
  words = wordCache();
  /** The bytes that the spans in `cells` point into. */
  bytes: Bytes = bytesOf(Buffer.alloc(4));
  length = 0;
  /** Whether the tokens have heads. */
  parsed = false;
  file = "";
  /** Lines of the file above the current block, where they were counted. */
  linesBefore = 0;
  /** The span of the sentence's id in `bytes`; empty when it has none. */
  idStart = 0;
  idEnd = 0;
  private readonly views: Token[] = [];
  private knownHash = NONE;
  private knownText: string | undefined;
  private scratch = Buffer.alloc(1024);

  at(index: number): Token {
    return this.views[index]!;
  }

  get tokens(): Token[] {
    return this.views.slice(0, this.length);
  }

  get id(): string | undefined {
    return this.idEnd > this.idStart ? this.bytes.buffer.toString("utf8", this.idStart, this.idEnd) : undefined;
  }

  get line(): number {
    return this.linesBefore + this.cells[cell.LINE]!;
  }

  get text(): string {
    this.knownText ??= this.joinForms();
    return this.knownText;
  }

  get hash(): number {
    if (this.knownHash === NONE) {
      const { cells, bytes } = this;
      let hash = this.length;
      for (let base = 0; base < this.length * CELLS; base += CELLS) {
        hash = hashSpan(bytes.view, cells[base + cell.FORM_START]!, cells[base + cell.FORM_END]!, hash);
      }
      this.knownHash = scramble(hash) >>> 3;
    }
    return this.knownHash;
  }

  /** For readers: empties the sentence. */
  clear(): void {
    this.length = this.idStart = this.idEnd = 0;
    this.knownHash = NONE;
    this.knownText = undefined;
    if (this.words.values.length > CACHED_WORDS) this.words = wordCache();
  }

  /** For readers: appends a token and returns where its cells start. */
  append(line: number): number {
    if (this.length === this.views.length) {
      if (this.length === LIMITS.sentenceTokens) {
        throw new VerbclassError(
          `a sentence has more than ${LIMITS.sentenceTokens} tokens`,
          "Check that the text was split into sentences",
          { line },
        );
      }
      this.views.push(new Token(this, this.length));
    }
    const base = this.length++ * CELLS;
    const { cells } = this;
    cells[base + cell.LINE] = line;
    cells[base + cell.LEMMA] = cells[base + cell.FIRST_CHILD] = cells[base + cell.VISITOR] = NONE;
    return base;
  }

  /** For readers: joins the tokens into trees, and refuses heads that make none. */
  link(): void {
    const { cells, length } = this;
    this.parsed = cells[cell.HEAD] !== UNPARSED;
    for (let index = length - 1; index >= 0; index--) {
      const head = cells[index * CELLS + cell.HEAD]!;
      if (head >= length) throw this.damaged(index, `head ${head + 1} lies outside the sentence of ${length} tokens`);
      if ((head === UNPARSED) === this.parsed)
        throw this.damaged(index, "only some tokens of the sentence have a head");
      cells[index * CELLS + cell.NEXT_SIBLING] = head < 0 ? NONE : cells[head * CELLS + cell.FIRST_CHILD]!;
      if (head >= 0) cells[head * CELLS + cell.FIRST_CHILD] = index;
    }
    // Each token climbs until it meets a root or a path already climbed; meeting its own path is a cycle.
    for (let index = 0; index < length; index++) {
      let at = index;
      while (at >= 0 && cells[at * CELLS + cell.VISITOR] === NONE) {
        cells[at * CELLS + cell.VISITOR] = index;
        at = cells[at * CELLS + cell.HEAD]!;
      }
      if (at >= 0 && cells[at * CELLS + cell.VISITOR] === index) {
        throw this.damaged(at, `token ${at + 1} is its own ancestor, so the heads form a cycle and no tree`);
      }
    }
  }

  private damaged(index: number, problem: string): VerbclassError {
    return new VerbclassError(problem, "Correct the head", { line: this.cells[index * CELLS + cell.LINE] });
  }

  private joinForms(): string {
    const { cells } = this;
    const { buffer } = this.bytes;
    const most = cells[(this.length - 1) * CELLS + cell.FORM_END]! - cells[cell.FORM_START]! + this.length;
    if (most > this.scratch.length) this.scratch = Buffer.alloc(most * 2);
    const { scratch } = this;
    let size = 0;
    for (let base = 0; base < this.length * CELLS; base += CELLS) {
      const end = cells[base + cell.FORM_END]!;
      for (let at = cells[base + cell.FORM_START]!; at < end; at++) scratch[size++] = buffer[at]!;
      scratch[size++] = SPACE;
    }
    return scratch.toString("utf8", 0, size - 1).normalize();
  }
}
