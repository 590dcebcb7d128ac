// Finds a sentence for each variant of an alternation, if possible two with the same noun as the participant.
import {
  type Alternation,
  type Citation,
  type Clause,
  clauseRepairer,
  compareText,
  defineClauseJob,
  flawsOf,
  type Learning,
  type Mark,
  markOf,
  spacedTokens,
  type Table,
  type Variant,
} from "@verbclass/core";
import { clauseFlaws, textFlaws } from "../../describe/counters/flaws.ts";
import { parseSignature, prepositionIn } from "../../describe/counters/signature.ts";
import { isPhrase, isSlotOf } from "./fillers.ts";
import type { AlternationScore } from "./score.ts";

/** A sentence for each variant, or `null` for a variant that the verb lacks. */
export type SentencePair = [Citation | null, Citation | null];

/** A sentence that shows a variant. The one with the fewest flaws is taken. */
interface Candidate {
  flaws: number;
  text: string;
  id: string | undefined;
  /** By the number of a token: `verb`, or the variant's slot. */
  marked: [token: number | undefined, slot: string][];
}

/** The best sentence so far by `keyOf`. Candidates from any parts of a corpus merge in any order. */
export type Candidates = Map<string, Candidate>;

/** The noun is "" for the best sentence with any filler. */
const keyOf = (verb: string, alternation: string, variant: number, noun: string) =>
  `${verb}\t${alternation}\t${variant}\t${noun}`;

export function offerCandidate(candidates: Candidates, key: string, candidate: Candidate): void {
  const best = candidates.get(key);
  const tieBreak = ({ text, id, marked }: Candidate) => `${text}\t${id}\t${marked}`;
  if (!best || (candidate.flaws - best.flaws || compareText(tieBreak(candidate), tieBreak(best))) < 0)
    candidates.set(key, candidate);
}

type Place = number | undefined;

function markedWords(verb: Place, particle: Place, participant: Place, { slot }: Variant): Candidate["marked"] {
  return [
    [verb, "verb"],
    [particle, "verb"],
    [participant, slot],
  ];
}

/** What a clause loses by having another frame than the variant's first, which mostly means a further phrase. */
const frameFlaws = (frame: string, variant: Variant) => (frame === variant.frames[0] ? 0 : 2);

export interface SentenceSearch {
  alternations: readonly Alternation[];
  learning: Learning;
  /** The verbs for which sentences are wanted, each with its shared nouns. */
  nouns: ReadonlyMap<string, readonly string[]>;
}

export const alternationSentencesJob = defineClauseJob({
  name: "alternation-sentences",
  summary: "Finds the best sentences for the variants of alternations",
  start({ alternations, learning, nouns }: SentenceSearch, context) {
    const repaired = clauseRepairer(learning, context);
    const candidates: Candidates = new Map();
    function offer(clause: Clause, { name, variants }: Alternation, side: number): void {
      const variant = variants[side];
      if (!variant.frames.includes(clause.frames[0])) return;
      const slot = clause.slots.find((one) => isSlotOf(variant, one.function, markOf(one)));
      if (!slot) return;
      const { verb, token, particleToken, sentence } = clause;
      const flaws = clauseFlaws(clause) + frameFlaws(clause.frames[0], variant);
      for (const noun of slot.head && nouns.get(verb)!.includes(slot.head) ? ["", slot.head] : [""]) {
        const key = keyOf(verb, name, side, noun);
        // A store decodes a sentence's text only when it is asked for, and most clauses lose without it.
        if (flaws > (candidates.get(key)?.flaws ?? flaws)) continue;
        const { text, id } = sentence;
        const marked = markedWords(token, particleToken, slot.token, variant);
        offerCandidate(candidates, key, { flaws: flaws + textFlaws(text), text, id, marked });
      }
    }
    return {
      take(given) {
        const clause = given.onlyFor === undefined ? repaired(given) : undefined;
        if (!clause || !nouns.has(clause.verb)) return;
        for (const alternation of alternations) for (const side of [0, 1]) offer(clause, alternation, side);
      },
      finish: () => candidates,
    };
  },
});

function citationOf({ text, id, marked }: Candidate): Citation {
  const slots = new Map(marked);
  const marks: Mark[] = [];
  let running = "";
  for (const [at, spaced] of spacedTokens(text.split(" ")).entries()) {
    const slot = slots.get(at + 1);
    running += spaced;
    if (slot) marks.push({ slot, start: running.length - spaced.replace(/^ /, "").length, end: running.length });
  }
  return { text: running, ...(id !== undefined && { id }), marks };
}

/** A noun that comes one place later among the shared ones must have sentences with this many fewer flaws. */
const FLAWS_PER_PLACE = 1;
/** A sentence may have this many more flaws than the best of its variant, for the sake of a shared noun. */
const FLAWS_FOR_SHARING = 12;

/** The best pair with a shared noun or, if there is none, the best sentence of each variant. */
export function pairAmong(candidates: Candidates, { verb, alternation, fillers }: AlternationScore): SentencePair {
  const sides = (noun: string) => [0, 1].map((side) => candidates.get(keyOf(verb, alternation, side, noun)));
  const best = sides("");
  const isClear = (one: Candidate | undefined, side: number) =>
    one && one.flaws - best[side]!.flaws <= FLAWS_FOR_SHARING;
  const pairs = fillers
    .map((noun, place) => ({ pair: sides(noun), place }))
    .filter(({ pair }) => pair.every(isClear))
    .map(({ pair, place }) => ({ pair, flaws: pair[0]!.flaws + pair[1]!.flaws + FLAWS_PER_PLACE * place }));
  const [first, second] = pairs.sort((a, b) => a.flaws - b.flaws)[0]?.pair ?? best;
  return [first ? citationOf(first) : null, second ? citationOf(second) : null];
}

/** The candidates that the table `examples` holds for a verb. They are few, so they share a noun less often. */
export function offerExamples(
  candidates: Candidates,
  examples: Table,
  verb: string,
  { name, variants }: Alternation,
): void {
  for (const [context, sentences] of examples.examples(verb)) {
    const { frame, marks } = parseSignature(context);
    for (const [side, variant] of variants.entries()) {
      if (!variant.frames.includes(frame)) continue;
      if (isPhrase(variant) && !marks.some((mark) => isSlotOf(variant, "oblique", mark))) continue;
      for (const example of sentences) {
        const { text, id, token, particleToken, slots = [] } = example;
        const [, tokens = [], head] = slots.find(([slot]) => slot === prepositionIn(variant.slot)) ?? [];
        const marked = markedWords(token, particleToken, tokens.at(-1), variant);
        const candidate = { flaws: flawsOf(example) + frameFlaws(frame, variant), text, id, marked };
        for (const noun of head ? ["", head] : [""])
          offerCandidate(candidates, keyOf(verb, name, side, noun), candidate);
      }
    }
  }
}
