import { quote, VerbclassError } from "../../base/errors.ts";
import { requireLength, requireLimits, type Tree, type TreeNode, type TreeParser, type TreeSink } from "./tree.ts";

/**
 * The next token after white space: a bracket as a word that nobody escaped, an opening bracket with its label, a
 * closing one, or a word. German has a tag `$(`. A no-break space is part of a word, as in CoreNLP's `3 1/2`.
 */
const TOKEN =
  /([ \t\r\n\uFEFF]*)(?:\((\$\(|-[LR]RB-|PUNCT) ([()])\)|\([ \t]*(\$\([^ \t\r\n()]*(?= [^(]| \(\))|[^ \t\r\n()]*)|(\))|([^ \t\r\n()]+)|$)/y;
/** Between trees: a line of remarks or of the Penn Treebank's copyright notice, or a comment of CorpusSearch. */
const COMMENT = /(?:[#%;]|\*x\*|\/\/).*(?:\r?\n|$)|\/\*[\s\S]*?(?:\*\/|$)|\/~\*[\s\S]*?(?:\*~\/|$)/y;
/** A token this near the end of the text so far may go on in the next piece. */
const LOOKAHEAD = 16;
const LONGEST_TOKEN = 1 << 20;

/** Whether a text starts with a tree in brackets. */
export function startsWithBrackets(head: string): boolean {
  let start = head.search(/\S|$/);
  for (COMMENT.lastIndex = start; COMMENT.test(head); COMMENT.lastIndex = start) {
    start = COMMENT.lastIndex + head.slice(COMMENT.lastIndex).search(/\S|$/);
  }
  return /^\([^\s()]*\s*\(|^\(\s+[^\s()]+\s*\(/.test(head.slice(start, start + 1000));
}

/** Reads Penn brackets, on one line or indented, with or without an outer bracket. */
export class BracketParser implements TreeParser {
  private rest = "";
  private line = 1;
  private tree: Tree = { line: 1, roots: [], leaves: [] };
  private readonly open: TreeNode[] = [];
  private phrases = 0;
  private characters = 0;
  private fault: { error: VerbclassError; line: number } | undefined;
  /** A tree is handed on when the next begins, since a bracket too many shows only then. */
  private pending = false;

  constructor(private readonly sink: TreeSink) {}

  write(piece: string, last = false): void {
    const text = this.rest + piece;
    const end = last ? text.length : text.length - LOOKAHEAD;
    let at = 0;
    while (at < end) {
      TOKEN.lastIndex = at;
      const [token, space, tag, bracket, label, closing, word] = TOKEN.exec(text)!;
      COMMENT.lastIndex = at + space.length;
      const comment = word !== undefined && this.open.length === 0 ? COMMENT.exec(text)?.[0] : undefined;
      const length = comment ? space.length + comment.length : token.length;
      if (at + length > end && space.length < length) break;
      // The line break stays with what follows it, so that a bracket is seen to start its line.
      if (space.length === length && !last) {
        this.countLines(space.slice(0, -1));
        at += length - 1;
        break;
      }
      at += length;
      this.characters += length;
      this.countLines(space);
      if (comment) this.countLines(comment);
      else if (label !== undefined) this.begin(label, space.endsWith("\n"));
      else if (closing) this.close();
      else if (word) this.addWord(word);
      else if (tag) {
        this.begin(tag, false);
        this.addWord(bracket);
        this.close();
      }
    }
    this.rest = text.slice(at);
    if (this.open.length > 0) requireLength(this.characters, this.tree.line);
    if (this.rest.length > LONGEST_TOKEN) {
      throw new VerbclassError("a word or comment is longer than 1 MB", "Check the file", { line: this.line });
    }
  }

  end(): void {
    this.write("", true);
    this.finishTree();
  }

  private countLines(text: string): void {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.line++;
  }

  private begin(label: string, startsLine: boolean): void {
    const { open } = this;
    // A line that starts as the open tree did is the next tree, so a missing bracket costs one sentence and no more.
    if (open.length === 0 || (startsLine && label === open[0].label && this.tree.leaves.length > 0)) {
      this.finishTree();
      this.tree = { line: this.line, roots: [], leaves: [] };
      this.pending = true;
    }
    const node = { label, children: [] };
    const parent = open.at(-1);
    if (parent?.form !== undefined)
      this.damage(`found a phrase beside the word ${quote(parent.form)}, expected its tag`);
    (parent?.children ?? this.tree.roots).push(node);
    const leaves = this.tree.leaves.length;
    requireLimits({ leaves, phrases: ++this.phrases - leaves, depth: open.push(node) }, this.tree.line);
  }

  private addWord(word: string): void {
    const node = this.open.at(-1);
    if (!node) {
      // Text on a line of its own is no fault of the tree before it.
      if (!this.fault) this.finishTree();
      this.damage(`found ${quote(word)} outside any bracket, expected a tree`);
    } else if (node.children.length > 0)
      this.damage(`found the word ${quote(word)} without a tag, expected (TAG word)`);
    else if (node.form !== undefined) node.form += ` ${word}`;
    else {
      node.form = word;
      requireLimits({ leaves: this.tree.leaves.push(node), phrases: 0, depth: 0 }, this.tree.line);
    }
  }

  private close(): void {
    if (!this.open.pop()) this.damage("found a closing bracket that closes nothing");
  }

  private damage(problem: string, line = this.line): void {
    const remedy = "Check the brackets; a bracket that is a word is written -LRB- or -RRB-";
    this.fault ??= { error: new VerbclassError(problem, remedy), line };
  }

  private finishTree(): void {
    const { length } = this.open;
    if (length > 0) this.damage(`the tree that starts here lacks ${length} of its closing brackets`, this.tree.line);
    if (this.fault) this.sink.reject(this.fault.error, this.fault.line);
    else if (this.pending) this.sink.accept(this.tree);
    this.fault = undefined;
    this.pending = false;
    this.open.length = this.phrases = this.characters = 0;
  }
}
