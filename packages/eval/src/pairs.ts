import { type Classification, verbsByClass } from "@verbclass/core";

/** The pairs of these verbs that share any class. */
function pairsOf(classification: Classification, verbs: ReadonlySet<string>): Set<string> {
  const pairs = new Set<string>();
  for (const all of verbsByClass(classification).values()) {
    const members = all.filter((verb) => verbs.has(verb));
    for (const a of members) for (const b of members) if (a < b) pairs.add(`${a}\t${b}`);
  }
  return pairs;
}

/** Pairwise precision, recall and F in percent (Hatzivassiloglou and McKeown 1993), over the verbs that both have. */
export function pairScores(found: Classification, gold: Classification) {
  const verbs = new Set([...gold.keys()].filter((verb) => found.has(verb)));
  const [ours, theirs] = [pairsOf(found, verbs), pairsOf(gold, verbs)];
  const both = [...ours].filter((pair) => theirs.has(pair)).length;
  return {
    pairF: (200 * both) / (ours.size + theirs.size || 1),
    pairPrecision: (100 * both) / (ours.size || 1),
    pairRecall: (100 * both) / (theirs.size || 1),
  };
}
