import { VerbclassError } from "../../base/errors.ts";
import { type Dialect, isListOfObjects, shown } from "./json-values.ts";
import type { Word } from "./transcript.ts";

/** A word as Stanza writes it, and as Trankit does. */
interface StanzaWord {
  /** A list of two, or in early releases text such as `3-4`, for a contraction or an empty node. */
  id: number | string | number[];
  text: string;
  lemma?: string;
  upos?: string;
  xpos?: string;
  feats?: string;
  head?: number;
  deprel?: string;
  /** In Trankit, the words of a contraction. Stanza lists them after it. */
  expanded?: StanzaWord[];
}

/** Whether the id is that of a contraction or an empty node, which are not in the tree. */
function isOutsideTree({ id }: StanzaWord): boolean {
  return Array.isArray(id) ? id.length === 2 : typeof id === "string" && /^\d+[-.]\d+$/.test(id);
}

function sentences(listed: StanzaWord[]): { words: Word[] }[] | undefined {
  if (!isListOfObjects(listed)) return undefined;
  const isExpanded = ({ expanded }: StanzaWord) => isListOfObjects(expanded);
  const entries = listed.some(isExpanded)
    ? listed.flatMap((entry) => (isExpanded(entry) ? entry.expanded! : entry))
    : listed;
  if (!entries.every(({ id, text }) => id !== undefined && typeof text === "string")) return undefined;
  // A list of raw texts with ids has the same keys, but its texts are no single words.
  if (entries.some(({ text }) => text.includes(" ")) && !entries.some(({ upos, xpos }) => upos ?? xpos))
    return undefined;
  const words = entries
    .filter((entry) => !isOutsideTree(entry))
    .map(({ id, text, lemma, upos, xpos, feats, head, deprel }, index) => {
      const number = Array.isArray(id) ? id[0] : id;
      if (number === index + 1 || number === String(index + 1))
        return { form: text, lemma, upos, xpos, feats, head, label: deprel };
      throw new VerbclassError(
        `found word id ${shown(id)}, expected ${index + 1}`,
        "Write the parser's result unchanged",
      );
    });
  return [{ words }];
}

export const STANZA: Dialect = { expected: "Stanza's list of a sentence's words", sentences };

export const TRANKIT: Dialect = {
  expected: "a Trankit sentence with tokens",
  sentences: ({ tokens }: { tokens: StanzaWord[] }) => sentences(tokens),
};
