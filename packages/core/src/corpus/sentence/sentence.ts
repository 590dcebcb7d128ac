import { canonical } from "../../base/dictionary.ts";
import { quote, VerbclassError } from "../../base/errors.ts";
import { Interner } from "../../base/interner.ts";
import { LIMITS } from "../../base/limits.ts";
import { scramble } from "../../base/random.ts";
import type { Provenance } from "../../records/clause.ts";
import { NO_METADATA, sameMetadata } from "./metadata.ts";
import type { Tag } from "./tag.ts";
import { Token } from "./token.ts";
import {
  CELLS,
  COMBINING,
  FORM_END,
  FORM_HASH,
  FORM_START,
  HEAD,
  LABEL_HASH,
  LINE,
  TAG_HASH,
  TokenRows,
  UNPARSED,
} from "./token-rows.ts";
import { stated, Words } from "./words.ts";

/** The labels of a token that depends on no other. */
const ROOT_LABEL = /^(root|punct|--|)$/;
const SPACE = 0x20;
const NO_BREAK_SPACE = "\u00a0";

/**
 * The sentence being read: integers in one reused array, seen through `Token`s. A `ColumnParser` fills it; everyone
 * else only looks, and only until the next sentence is read.
 */
export class Sentence implements Provenance {
  /** @internal */
  readonly rows = new TokenRows();
  /** Every label seen so far. */
  readonly labels = new Interner((row) =>
    canonical(stated(this.rows.columns(row, this.rows.layout.label)).toLowerCase()),
  );
  length = 0;
  /** Whether the sentence has a tree. */
  parsed = false;
  file = "";
  /** Lines of the file above the current block, where they were counted. */
  linesBefore = 0;
  ordinal = 1;
  /** @internal The span of the sentence's id in the block; empty when it has none. */
  idStart = 0;
  /** @internal */
  idEnd = 0;
  /** @internal The tags of the current layout. */
  tags!: Interner<Tag>;
  /** @internal Works out the metadata of the current sentence. The reader sets it. */
  describe = () => NO_METADATA;
  private described = false;
  private lastMetadata = NO_METADATA;
  /** @internal Gives a token the lemma that the input lacks. The extractor sets it for its language. */
  lemmatise: (token: Token) => string = () => "";
  /** @internal */
  readonly words = new Words(this.rows);
  /** The places in `labels` of those that `reattach` added. */
  private readonly addedLabels = new Map<string, number>();
  /** By token number: the number of one of its ancestors, or 0. */
  private readonly ancestors = new Int32Array(LIMITS.sentenceTokens + 1);
  private readonly views: Token[] = [];
  private knownHash = -1;
  private knownText: string | undefined = undefined;
  private readonly scratch = Buffer.alloc(2 * LIMITS.quotedBytes);

  at(index: number): Token {
    return this.views[index];
  }

  get tokens(): Token[] {
    return this.views.slice(0, this.length);
  }

  get id(): string | undefined {
    return this.idEnd > this.idStart ? this.rows.text.toString("utf8", this.idStart, this.idEnd).trimEnd() : undefined;
  }

  get line(): number {
    return this.linesBefore + this.lineInBlock(0);
  }

  get text(): string {
    this.knownText ??= this.joinForms();
    return this.knownText;
  }

  get metadata(): Readonly<Record<string, string>> {
    if (!this.described) {
      const metadata = this.describe();
      if (!sameMetadata(metadata, this.lastMetadata)) this.lastMetadata = Object.freeze(metadata);
      this.described = true;
    }
    return this.lastMetadata;
  }

  get hash(): number {
    if (this.knownHash < 0) {
      const { cells } = this.rows;
      let hash = 0;
      for (let row = 0; row < this.length; row++) hash = (Math.imul(hash, 31) + cells[row * CELLS + FORM_HASH]) | 0;
      this.knownHash = scramble(hash) >>> 3;
    }
    return this.knownHash;
  }

  /** A token's line as errors give it: counted from the start of the block. */
  lineInBlock(index: number): number {
    return this.rows.cells[index * CELLS + LINE];
  }

  /** @internal */
  clear(): void {
    this.length = this.idStart = this.idEnd = 0;
    this.described = false;
    this.knownHash = -1;
    this.knownText = undefined;
    this.words.trim();
  }

  /** @internal Points the tokens at the rows and joins them into trees. Refuses heads that make none. */
  link(): void {
    const { views, length, tags, labels, rows, ancestors } = this;
    const { cells } = rows;
    while (views.length < length) views.push(new Token(this, views.length));
    for (let row = 0; row < length; row++) {
      const token = views[row];
      token.tag = tags.values[rows.idOf(tags, row, TAG_HASH, row)];
      token.labelId = rows.idOf(labels, row, LABEL_HASH, row);
      token.label = labels.values[token.labelId];
      token.knownLemma = token.firstChild = undefined;
    }
    let parsed = false;
    let headless = false;
    for (let row = length - 1; row >= 0; row--) {
      const token = views[row];
      const place = cells[row * CELLS + HEAD];
      if (place >= length) throw this.damaged(row, `head ${place + 1} lies outside the sentence of ${length} tokens`);
      // spaCy makes a root its own head.
      const head = place < 0 || (place === row && ROOT_LABEL.test(token.label)) ? undefined : views[place];
      // Some taggers write the head 0 for every token, and no label.
      if (head || (place !== UNPARSED && (token.label !== "" || length === 1))) parsed = true;
      else if (place === UNPARSED && token.label !== "") headless = true;
      ancestors[row + 1] = head ? place + 1 : 0;
      token.head = head;
      token.nextSibling = head?.firstChild;
      if (head) head.firstChild = token;
    }
    this.parsed = parsed;
    if (parsed && headless) this.requireHeads();
    if (parsed) this.requireTree();
  }

  /** For a scheme that converts trees: gives a token another head and label. Call `joinDependents` after the last. */
  reattach(token: Token, head: Token | undefined, label: string): void {
    const { values } = this.labels;
    if (!this.addedLabels.has(label)) this.addedLabels.set(label, this.labels.add(canonical(label)));
    token.head = head;
    token.labelId = this.addedLabels.get(label)!;
    token.label = values[token.labelId];
  }

  /** Lists each token's dependents anew, after their heads were changed. */
  joinDependents(): void {
    const { tokens } = this;
    for (const token of tokens) token.firstChild = undefined;
    for (const token of tokens.reverse()) {
      token.nextSibling = token.head?.firstChild;
      if (token.head) token.head.firstChild = token;
    }
  }

  /** A token without a head is outside the tree, unless its label shows that a relation was lost. */
  private requireHeads(): void {
    for (const { index, label } of this.tokens) {
      if (this.rows.cells[index * CELLS + HEAD] !== UNPARSED || ROOT_LABEL.test(label)) continue;
      throw this.damaged(index, `token ${index + 1} has the label ${quote(label)} but no head`);
    }
  }

  /**
   * Refuses heads that form a cycle. Each token's pointer jumps to where that of its target points, so that it climbs
   * twice as far in each round. Unlike a walk up the tree, this has no branches for the processor to guess wrong.
   */
  private requireTree(): void {
    const { ancestors, length } = this;
    for (let reach = 1; reach < 2 * length; reach *= 2) {
      let climbing = 0;
      for (let number = 1; number <= length; number++) {
        ancestors[number] = ancestors[ancestors[number]];
        climbing |= ancestors[number];
      }
      if (climbing === 0) return;
    }
    const path = new Set<Token>();
    let token = this.at(ancestors.findIndex(Boolean) - 1);
    for (; !path.has(token); token = token.head!) path.add(token);
    const problem = `token ${token.index + 1} is its own ancestor, so the heads form a cycle and no tree`;
    throw this.damaged(token.index, problem);
  }

  private damaged(index: number, problem: string): VerbclassError {
    return new VerbclassError(problem, "Correct the head", { line: this.lineInBlock(index) });
  }

  private joinForms(): string {
    const { cells, text } = this.rows;
    const { scratch } = this;
    let size = 0;
    let base = 0;
    let plain = true;
    for (; base < this.length * CELLS; base += CELLS) {
      const end = cells[base + FORM_END];
      let at = cells[base + FORM_START];
      if (size + end - at >= LIMITS.quotedBytes) break;
      for (; at < end; at++) {
        const byte = text[at];
        if (byte >= COMBINING) plain = false;
        if (byte !== SPACE) scratch[size++] = byte;
        else size += scratch.write(NO_BREAK_SPACE, size);
      }
      scratch[size++] = SPACE;
    }
    const whole = base === this.length * CELLS;
    const joined = whole ? scratch.toString("utf8", 0, size - 1) : `${scratch.toString("utf8", 0, size)}…`;
    return plain ? joined : joined.normalize();
  }
}
