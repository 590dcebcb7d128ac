import type { Sentence } from "./sentence.ts";
import type { Tag } from "./tag.ts";

/** A token's cells in `Sentence.cells`. Form and lemma are spans of bytes until someone asks for them. */
export const FORM_START = 0;
export const FORM_END = 1;
export const LEMMA_START = 2;
export const LEMMA_END = 3;
export const LEMMA = 4;
export const TAG = 5;
export const LABEL = 6;
export const HEAD = 7;
export const FIRST_CHILD = 8;
export const NEXT_SIBLING = 9;
export const LINE = 10;
export const VISITOR = 11;
export const CELLS = 12;

/** In a cell that points to a token or a symbol: there is none. As a head: the token is a root. */
export const NONE = -1;
/** As a head: the input gives no tree. */
export const UNPARSED = -2;

/** One word of the current sentence. The view is reused for the next sentence, so keep its values and not the view. */
export class Token {
  private readonly cells: Int32Array;
  private readonly base: number;

  /** @param index The token's place in the sentence, from 0. */
  constructor(
    readonly sentence: Sentence,
    readonly index: number,
  ) {
    this.cells = sentence.cells;
    this.base = index * CELLS;
  }

  get form(): string {
    const { cells, base, sentence } = this;
    return sentence.words.values[
      sentence.words.id(sentence.bytes, cells[base + FORM_START]!, cells[base + FORM_END]!)
    ]!;
  }

  /** The parser's lemma, or "" where it gave none. */
  get lemma(): string {
    const { cells, base, sentence } = this;
    if (cells[base + LEMMA] === NONE) {
      cells[base + LEMMA] = sentence.words.id(sentence.bytes, cells[base + LEMMA_START]!, cells[base + LEMMA_END]!);
    }
    return sentence.words.values[cells[base + LEMMA]!]!;
  }

  get tag(): Tag {
    return this.sentence.tags[this.cells[this.base + TAG]!]!;
  }

  get upos(): string {
    return this.tag.upos;
  }

  get xpos(): string {
    return this.tag.xpos;
  }

  /** The relation to the head, in lower case. */
  get label(): string {
    return this.sentence.labels.values[this.cells[this.base + LABEL]!]!;
  }

  get head(): Token | undefined {
    return this.follow(HEAD);
  }

  /** The dependents, from left to right. */
  get children(): Token[] {
    const children: Token[] = [];
    for (let child = this.firstChild; child; child = child.nextSibling) children.push(child);
    return children;
  }

  /** With `nextSibling`, walks the dependents without making a list. */
  get firstChild(): Token | undefined {
    return this.follow(FIRST_CHILD);
  }

  get nextSibling(): Token | undefined {
    return this.follow(NEXT_SIBLING);
  }

  /** The first dependent with this label. */
  child(label: string): Token | undefined {
    let child = this.firstChild;
    while (child && child.label !== label) child = child.nextSibling;
    return child;
  }

  /** A morphological feature by its UD name, as in `token.feature("Number")`. */
  feature(name: string): string | undefined {
    return this.tag.features.get(name);
  }

  private follow(cell: number): Token | undefined {
    const index = this.cells[this.base + cell]!;
    return index < 0 ? undefined : this.sentence.at(index);
  }
}
