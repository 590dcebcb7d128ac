import { type Clause, defineCounter, noted, type Slot } from "@verbclass/core";
import { phraseName, phrasesOf } from "./signature.ts";

/** What a single slot may show that tells a complement from an adjunct or from a parser's error. */
export const CUES = [
  // What fills it. An `adverb` is a pronominal one, such as `darauf`, which may be a correlate.
  "pronoun",
  "name",
  "adverb",
  /** Its words leave its case open. */
  "unshown",
  "passive",
  /** The parser's label calls it an argument. */
  "governed",
  /** It comes before the subject and the verb. */
  "fronted",
  /** It comes before another slot. */
  "early",
] as const;

export type Cue = (typeof CUES)[number];

const BIT = Object.fromEntries(CUES.map((cue, place) => [cue, 1 << place])) as Record<Cue, number>;
const fillerCue = ({ filler }: Slot) =>
  filler === "pronoun" ? BIT.pronoun : filler === "name" ? BIT.name : filler === "adverb" ? BIT.adverb : 0;
const isJudged = ({ function: slot }: Slot) =>
  slot === "object" || slot === "indirect" || slot === "genitive" || slot === "reflexive";
/** By set of cues: their names. */
const names: string[] = new Array(1 << CUES.length);

function placeCues(slot: Slot, { token: verb, slots }: Clause): number {
  const { token, prepositionToken } = slot;
  const start = prepositionToken ?? token;
  if (verb === undefined || start === undefined) return 0;
  let cues = 0;
  let first = start < verb;
  for (const other of slots) {
    if (other.token === undefined || other === slot) continue;
    if (other.token < start) first = false;
    else if (other.function !== "clause" && other.function !== "infinitive") cues |= BIT.early;
  }
  return first ? cues | BIT.fronted : cues;
}

function cuesOf(slot: Slot, clause: Clause): string {
  let cues = fillerCue(slot);
  if (slot.possibleCases) cues |= BIT.unshown;
  if (slot.governed) cues |= BIT.governed;
  if (clause.voice === "passive" && !clause.doubt) cues |= BIT.passive;
  cues |= placeCues(slot, clause);
  names[cues] ??= CUES.filter((cue) => cues & BIT[cue]).join(" ") || "plain";
  return names[cues];
}

export const cuesCounter = defineCounter({
  name: "cues",
  summary:
    "What tells a complement from an adjunct or an error, within the slot's function or its preposition and case",
  create: () => (clause, tally) => {
    if (clause.frames.length === 0) return;
    for (const slot of phrasesOf(clause)) tally.add(cuesOf(slot, clause), noted(phraseName(slot), clause, slot));
    // The objects of a clause in doubt prove nothing.
    if (clause.doubt) return;
    for (const slot of clause.slots) if (slot.head && isJudged(slot)) tally.add(cuesOf(slot, clause), slot.function);
  },
  settle: (context, { frame, mark }) => (frame === "" ? undefined : { context: mark ?? context }),
});
