import { type ClausePlace, type LabelledUse, sentenceName } from "@verbclass/core";

/** Makes the function that finds a clause among labelled uses. It gives the place in `labels` of the last that names it. */
export function labelFinder(labels: readonly LabelledUse[]): (clause: ClausePlace) => number | undefined {
  type Known = { names: Map<string, number>; texts: Map<string, number>; lengths: Set<number> };
  const byToken = new Map<number | undefined, Known>();
  for (const [place, { sentence, text, token }] of labels.entries()) {
    const known = byToken.get(token) ?? { names: new Map(), texts: new Map(), lengths: new Set() };
    byToken.set(token, known);
    if (text === undefined) known.names.set(sentence!, place);
    const words = text ?? (sentence!.includes(" ") ? sentence : undefined);
    if (words === undefined) continue;
    known.texts.set(words, place);
    known.lengths.add(words.split(" ").length);
  }
  return ({ token, sentence }) => {
    const known = byToken.get(token);
    if (!known) return undefined;
    const named = known.names.size > 0 ? known.names.get(sentenceName(sentence)) : undefined;
    // The text of a sentence is costly to get from a store, so its length is compared first.
    return (
      named ??
      (known.lengths.size > 0 && known.lengths.has(sentence.length) ? known.texts.get(sentence.text) : undefined)
    );
  };
}
