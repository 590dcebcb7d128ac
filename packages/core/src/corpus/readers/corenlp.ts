import { VerbclassError } from "../../base/errors.ts";
import { type Dialect, isListOfObjects, shown } from "./json-values.ts";
import type { Word } from "./transcript.ts";

interface CorenlpSentence {
  id?: string;
  tokens: { word: string; originalText?: string; lemma?: string; pos?: string }[];
  /** Tokens count from 1, and a root's governor is 0. */
  basicDependencies?: { dep: string; governor: number; dependent: number }[];
}

function sentences({ id, tokens, basicDependencies }: CorenlpSentence): { id?: string; words: Word[] }[] | undefined {
  const edges = basicDependencies ?? [];
  if (!isListOfObjects(tokens) || !isListOfObjects(edges)) return undefined;
  if (!tokens.every(({ word }) => typeof word === "string")) return undefined;
  // Punctuation may be left out of the tree. It then stands as a root of its own.
  const head = edges.length > 0 ? 0 : undefined;
  // The word of a bracket is -LRB-, and the original text of a contraction's part is the whole.
  const words = tokens.map(({ word, originalText, lemma, pos }): Word => {
    const form = (/^-[A-Z]{3}-$/.test(word) && originalText) || word;
    return { form, lemma, upos: pos, head, label: head === 0 ? "punct" : undefined };
  });
  for (const { dep, governor, dependent } of edges) {
    const word = Number.isInteger(dependent) ? words[dependent - 1] : undefined;
    if (!word) {
      throw new VerbclassError(
        `dependent ${shown(dependent)} lies outside the sentence of ${words.length} tokens`,
        "Correct the dependency",
      );
    }
    word.head = governor;
    word.label = dep;
  }
  return [id === undefined ? { words } : { id, words }];
}

export const CORENLP: Dialect = { expected: "a CoreNLP sentence with tokens", sentences };
