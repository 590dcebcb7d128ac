import type { Sentence } from "./sentence.ts";
import { Tag } from "./tag.ts";
import { CELLS, HEAD, UNPARSED } from "./token-rows.ts";

const UNTAGGED = new Tag("", "", "");

/** What TreeTagger, TIGER and others write for a word whose lemma they do not know. */
const PLACEHOLDER = /^(?:<?unknown>?|<unk>|--|@(?:card|ord)@)$/i;

/** Whether the parser's lemma can be taken as it stands, whatever its token. */
export const isRealLemma = (stated: string): boolean => stated !== "" && !PLACEHOLDER.test(stated);

/** One word of the current sentence. The view is reused for the next sentence, so keep its values and not the view. */
export class Token {
  tag = UNTAGGED;
  /** The relation to the head, in lower case. */
  label = "";
  /** The place of `label` in `sentence.labels.values`. */
  labelId = 0;
  head: Token | undefined = undefined;
  /** With `nextSibling`, walks the dependents from left to right without making a list. */
  firstChild: Token | undefined = undefined;
  nextSibling: Token | undefined = undefined;
  /** @internal A lemma is looked up only when someone asks for it, and then kept here. */
  knownLemma: string | undefined = undefined;

  /** @param index The token's place in the sentence, from 0. */
  constructor(
    readonly sentence: Sentence,
    readonly index: number,
  ) {}

  get form(): string {
    return this.sentence.words.form(this.index);
  }

  /** The parser's lemma or, where it gave none, the language's. It is "" if neither has one. */
  get lemma(): string {
    this.knownLemma ??= this.sentence.words.realLemma(this.index) ?? this.supplyLemma();
    return this.knownLemma;
  }

  private supplyLemma(): string {
    const stated = this.statedLemma;
    if (!stated) return this.sentence.lemmatise(this);
    if (this.upos === "PUNCT" || this.form.toLowerCase() === stated) return stated;
    // The word is too rare for the parser. Its form will do, but the forms of a verb must come together.
    return (this.upos === "VERB" && this.sentence.lemmatise(this)) || this.form;
  }

  /** The parser's lemma, or "" where it gave none. */
  get statedLemma(): string {
    return this.sentence.words.statedLemma(this.index);
  }

  get upos(): string {
    return this.tag.upos;
  }

  get xpos(): string {
    return this.tag.xpos;
  }

  /** Whether the parser left the token out of the sentence's tree. Such a token heads no clause. */
  get outsideTree(): boolean {
    const { sentence } = this;
    return (
      !this.head && !this.firstChild && sentence.parsed && sentence.rows.cells[this.index * CELLS + HEAD] === UNPARSED
    );
  }

  /** The dependents, from left to right. */
  get children(): Token[] {
    const children: Token[] = [];
    for (let child = this.firstChild; child; child = child.nextSibling) children.push(child);
    return children;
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
}
