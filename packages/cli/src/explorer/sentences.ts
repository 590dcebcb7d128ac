import { type Example, ranked, spacedTokens, type Table } from "@verbclass/core";
import { frameParts, parseSignature } from "@verbclass/features";
import type { Evidence, Sentence } from "./contents.ts";

const SENTENCES_PER_FRAME = 2;
/** A frame with a prepositional phrase shows this many of its prepositions. */
const MARKS_PER_FRAME = 3;

/** The places of the verb's form and of its particle, which English writes after the verb and others before it. */
function verbTokens(tokens: readonly string[], verb: string, form: string): number[] {
  const at = tokens.indexOf(form);
  if (at < 0) return [];
  const isParticle = (token: string) => {
    if (verb.endsWith(` ${token}`)) return true;
    const word = form.toLowerCase();
    return token.length > 1 && verb.startsWith(token + word[0]) && !word.startsWith(token);
  };
  const particles = tokens.flatMap((token, place) => (place !== at && isParticle(token.toLowerCase()) ? [place] : []));
  // The same word may also be a preposition. A particle is more likely to end a clause or to stand beside its verb.
  const particle =
    particles.find((place) => place > at && !/\p{L}|\d/u.test(tokens[place + 1] ?? "")) ??
    particles.find((place) => Math.abs(place - at) === 1) ??
    particles.find((place) => place > at);
  return particle === undefined ? [at] : [at, particle];
}

function sentenceOf({ text, form, id }: Example, verb: string, mark: string): Sentence {
  const tokens = text.split(" ");
  const marked = verbTokens(tokens, verb, form);
  const pieces = [""];
  for (const [at, spaced] of spacedTokens(tokens).entries()) {
    const word = marked.includes(at) ? tokens[at] : "";
    pieces[pieces.length - 1] += spaced.slice(0, spaced.length - word.length);
    if (word) pieces.push(word, "");
  }
  return { pieces, mark: mark || undefined, id };
}

/** For each of the frames a few sentences, where it can with its most frequent prepositions, the typical ones first. */
export function sentencesOf(
  verb: string,
  frames: readonly string[],
  examples: Table,
  prepositions: Table | undefined,
  typical: readonly string[],
): Evidence["sentences"] {
  const byFrame = new Map<string, Map<string, readonly Example[]>>();
  for (const [context, kept] of examples.examples(verb)) {
    const { frame, marks } = parseSignature(context);
    const byMark = byFrame.get(frame) ?? new Map<string, readonly Example[]>();
    const mark = marks.length === 1 ? marks[0] : "";
    const best = [...(byMark.get(mark) ?? []), ...kept].sort((a, b) => a.rank - b.rank);
    byFrame.set(frame, byMark.set(mark, best));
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
        .map((example) => sentenceOf(example, verb, mark)),
    );
    return [[frame, chosen] as const];
  });
}
