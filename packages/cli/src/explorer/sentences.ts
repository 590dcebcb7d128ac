import { type Example, type KeptExample, perSymbol, ranked, spacedTokens, type Table } from "@verbclass/core";
import { frameParts, parseSignature } from "@verbclass/features";
import type { Evidence, Sentence } from "./contents.ts";

const SENTENCES_PER_FRAME = 2;
/** A frame with a prepositional phrase shows this many of its prepositions. */
const MARKS_PER_FRAME = 3;

/**
 * The places of the verb and of its separated particle. Counts of release 0.1.0 do not record them. There the verb is
 * marked if its form occurs once, and the particle, which may look like a preposition or an article, is not.
 */
function verbTokens(tokens: readonly string[], { form, token, particleToken }: Example): number[] {
  if (token !== undefined) return [token - 1, (particleToken ?? token) - 1];
  return tokens.indexOf(form) === tokens.lastIndexOf(form) ? [tokens.indexOf(form)] : [];
}

function sentenceOf(example: Example, mark: string): Sentence {
  const tokens = example.text.split(" ");
  const marked = verbTokens(tokens, example);
  const pieces = [""];
  for (const [at, spaced] of spacedTokens(tokens).entries()) {
    const word = marked.includes(at) ? tokens[at] : "";
    pieces[pieces.length - 1] += spaced.slice(0, spaced.length - word.length);
    if (word) pieces.push(word, "");
  }
  return { pieces, mark: mark || undefined, id: example.id };
}

const frameAndMark = perSymbol((context: string) => {
  const { frame, marks } = parseSignature(context);
  return { frame, mark: marks.length === 1 ? marks[0] : "" };
});

/** For each of the frames a few sentences, where it can with its most frequent prepositions, the typical ones first. */
export function sentencesOf(
  verb: string,
  frames: readonly string[],
  examples: Table,
  prepositions: Table | undefined,
  typical: readonly string[],
): Evidence["sentences"] {
  const byFrame = new Map<string, Map<string, readonly KeptExample[]>>();
  for (const [context, kept] of examples.keptExamples(verb)) {
    const { frame, mark } = frameAndMark(context);
    const byMark = byFrame.get(frame) ?? new Map<string, readonly KeptExample[]>();
    const best = [...(byMark.get(mark) ?? []), ...kept].sort((a, b) => a.rank - b.rank);
    byFrame.set(frame, byMark.set(mark, best.slice(0, SENTENCES_PER_FRAME)));
  }
  const uses = new Map<string, number>();
  prepositions?.forEach(verb, (mark, count, frame) => uses.set(`${frame} ${mark}`, count));
  return [...new Set([...frames, ...byFrame.keys()])].flatMap((frame) => {
    const byMark = byFrame.get(frame);
    if (!byMark) return [];
    const byUse = ranked([...byMark.keys()].map((mark) => [mark, uses.get(`${frame} ${mark}`) ?? 0]));
    byUse.sort(([a], [b]) => Number(typical.includes(b)) - Number(typical.includes(a)));
    const marks =
      !frameParts(frame)?.includes("p") && byMark.has("")
        ? [""]
        : byUse.slice(0, MARKS_PER_FRAME).map(([mark]) => mark);
    const each = marks.length > 1 ? 1 : SENTENCES_PER_FRAME;
    const chosen = marks.flatMap((mark) =>
      byMark
        .get(mark)!
        .slice(0, each)
        .map((kept) => sentenceOf(kept.read(), mark)),
    );
    return [[frame, chosen] as const];
  });
}
