import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";

/** A phrase or a word of a phrase-structure tree, as its file has it. */
export interface TreeNode {
  /** The category of a phrase or the tag of a word. In brackets it includes function tags and indices: `NP-SBJ-1`. */
  label: string;
  /** The label of the edge from its parent, in formats that keep it apart. */
  edge?: string | undefined;
  /** In the order of their first words. Where edges cross, their words need not be adjacent. */
  children: TreeNode[];
  /** Only words have a form. */
  form?: string | undefined;
  lemma?: string | undefined;
  morphology?: string | undefined;
}

export interface Tree {
  id?: string | undefined;
  /** The line of the input on which it starts. */
  line: number;
  roots: TreeNode[];
  /** All leaves from left to right, traces among them. */
  leaves: TreeNode[];
}

/** Where the parser of a notation hands its trees. */
export interface TreeSink {
  accept(tree: Tree): void;
  /** Stands for a damaged tree, which stops the run or is skipped. */
  reject(error: VerbclassError, line: number): void;
}

/** Reads one notation of trees. It is given the text piece by piece, cut anywhere. */
export interface TreeParser {
  write(text: string): void;
  end(): void;
}

/** A tree may have this many phrases for each token that a sentence may have. */
const PHRASES_PER_TOKEN = 4;

/** Refuses a tree as soon as it grows past a limit, before it can fill the memory. */
export function requireLimits(size: { leaves: number; phrases: number; depth: number }, line: number): void {
  const { nesting, sentenceTokens } = LIMITS;
  const remedy = "Check that each sentence is a tree of its own, and that each tree is closed";
  if (size.depth > nesting) throw new VerbclassError(`a tree is nested more than ${nesting} deep`, remedy, { line });
  if (size.leaves > sentenceTokens) {
    throw new VerbclassError(`a sentence has more than ${sentenceTokens} tokens`, remedy, { line });
  }
  if (size.phrases > PHRASES_PER_TOKEN * sentenceTokens) {
    throw new VerbclassError(`a tree has more than ${PHRASES_PER_TOKEN * sentenceTokens} phrases`, remedy, { line });
  }
}

/** Refuses a tree whose text has grown past the limit. */
export function requireLength(characters: number, line: number): void {
  if (characters <= LIMITS.unitBytes) return;
  const problem = `a line or sentence is longer than ${LIMITS.unitBytes >> 20} MB`;
  throw new VerbclassError(problem, "Check the format of the file", { line });
}
