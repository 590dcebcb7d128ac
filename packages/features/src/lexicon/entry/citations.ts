// Chooses a row's examples among the sentences that the counts kept, and marks the verb and the slots in them.
import { type Citation, type Example, flawsOf, type KeptExample, type Mark, spacedTokens } from "@verbclass/core";
import { prepositionIn } from "../../describe/counters/signature.ts";
import { type Background, fillerFrequency } from "../judge/background.ts";
import type { Heads } from "./fillers.ts";

const EXAMPLES_SHOWN = 2;

/** A kept sentence, and the number of its phrases that are not in the row's frame. */
export interface Candidate {
  kept: KeptExample;
  adjuncts: number;
  /** Whether it shows this row. One that does not shows another expression. */
  belongs(example: Example): boolean;
}

/** The flaws, on the scale of `flaws.ts`, of an adjunct, a slot with an untypical word, a rare word and a doubtful parse. */
const FLAWS = { adjunct: 4, untypical: 4, rare: 2, doubtful: 8 };
/** A word that a slot has had this often is typical of it. */
const TYPICAL = 8;

const CONJUNCTIONS = new Set("and but or aber oder und".split(" "));
const CONTRACTIONS = new Map(Object.entries({ am: "an", beim: "bei", ins: "in", vom: "von", zum: "zu", zur: "zu" }));

type Slots = ReadonlyMap<string, Heads>;

/** An example names a phrase by its preposition alone. */
const slotNamed = (name: string, slots: Slots) => [...slots.keys()].find((slot) => prepositionIn(slot) === name);

/**
 * Whether the parser may have got the frame wrong: one of the verb's prepositions stands in no slot, or a conjunction
 * parts the verb from a slot.
 */
function isDoubtful({ text, token = 0, slots = [] }: Example, prepositions: ReadonlySet<string>): boolean {
  const marked = [
    token,
    ...slots.flatMap(([name, numbers]) => (name === "clause" || name === "infinitive" ? [] : numbers)),
  ];
  const [first, last] = [Math.min(...marked), Math.max(...marked)];
  return text.split(" ").some((word, at) => {
    if (marked.includes(at + 1)) return false;
    return prepositions.has(CONTRACTIONS.get(word) ?? word) || (at >= first && at < last && CONJUNCTIONS.has(word));
  });
}

/** Adds to the known flaws those of words that are rare, or untypical of their slot. */
function wordFlaws(known: number, example: Example, slots: Slots, background: Background): number {
  let flaws = known;
  for (const [name, , head] of example.slots ?? []) {
    if (head === undefined) continue;
    if (fillerFrequency(background, head) === 0) flaws += FLAWS.rare;
    const heads = slots.get(slotNamed(name, slots) ?? "");
    const typical = Math.min(1, Math.log(heads?.get(head) ?? 1) / Math.log(TYPICAL));
    // A pronoun is as good a subject as any, so a noun must not fall far behind it.
    if (heads?.size) flaws += (name === "subject" ? 0.5 : 1) * FLAWS.untypical * (1 - typical);
  }
  return flaws;
}

function citationOf({ text, form, id, token, particleToken, slots: filled = [] }: Example, slots: Slots): Citation {
  const tokens = text.split(" ");
  const names = new Map<number | undefined, string>();
  for (const [name, numbers] of filled) {
    const slot = slotNamed(name, slots);
    for (const number of slot ? numbers : []) names.set(number, slot!);
  }
  // Counts of release 0.1.0 do not number the verb.
  names.set(token ?? tokens.indexOf(form) + 1, "verb").set(particleToken, "verb");
  const marks: Mark[] = [];
  let running = "";
  for (const [at, spaced] of spacedTokens(tokens).entries()) {
    running += spaced;
    const slot = names.get(at + 1);
    if (slot) marks.push({ slot, start: running.length - tokens[at].length, end: running.length });
  }
  return { text: running, ...(id !== undefined && { id }), marks };
}

const nounsOf = ({ slots = [] }: Example) =>
  slots.flatMap(([name, , head]) => (name === "subject" ? [] : (head ?? [])));

type Rated = { example: Example; flaws: number };

const byFlaws = (a: Rated, b: Rated) => a.flaws - b.flaws || a.example.rank - b.example.rank;

/** Only so many sentences with the fewest known flaws are read word by word. */
const SHORTLIST = 8;

/** Candidates are read in the order of the flaws that show without reading, until no further one can make the list. */
function shortlist(candidates: readonly Candidate[], slots: Slots, background: Background): Rated[] {
  const known = candidates.map(({ kept, adjuncts }) => flawsOf(kept) + FLAWS.adjunct * adjuncts);
  const best: (Rated & { place: number })[] = [];
  for (const place of [...known.keys()].sort((a, b) => known[a] - known[b])) {
    if (best.length === SHORTLIST && known[place] > best[SHORTLIST - 1].flaws) break;
    const example = candidates[place].kept.read();
    if (!candidates[place].belongs(example)) continue;
    best.push({ example, flaws: wordFlaws(known[place], example, slots, background), place });
    best.sort((a, b) => byFlaws(a, b) || a.place - b.place).splice(SHORTLIST);
  }
  return best;
}

/**
 * The best sentences. A later one shows other nouns than the first, if a sentence does that is nearly as good.
 * @param prepositions Those of the verb's other rows.
 */
export function chooseCitations(
  candidates: readonly Candidate[],
  slots: Slots,
  prepositions: ReadonlySet<string>,
  background: Background,
): Citation[] {
  const rated = shortlist(candidates, slots, background);
  for (const one of rated) if (isDoubtful(one.example, prepositions)) one.flaws += FLAWS.doubtful;
  const chosen: Example[] = [];
  while (chosen.length < EXAMPLES_SHOWN && rated.length > 0) {
    const { example: best } = rated.sort(byFlaws).shift()!;
    if (chosen.every(({ text }) => text !== best.text)) chosen.push(best);
    const shown = nounsOf(best);
    for (const one of rated)
      if (nounsOf(one.example).some((noun) => shown.includes(noun))) one.flaws += FLAWS.untypical;
  }
  return chosen.map((example) => citationOf(example, slots));
}
