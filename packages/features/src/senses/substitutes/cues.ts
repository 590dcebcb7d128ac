// The cues from which a verb is guessed, in no language's terms. They are read off a clause, and off the tables of counts,
// in the same way. A cue is a 32-bit hash of what it says, with its kind in the lowest three bits.
import { type Clause, markOf, scramble } from "@verbclass/core";
import { HEAD_TABLES, parseHeadContext } from "../../describe/counters/heads.ts";

/** The kinds of cues. Those that name no word come first. */
const KIND = { frame: 0, mark: 1, filler: 2, object: 3, head: 4, noun: 5, window: 6, adverb: 7 };
/** How much a cue of each kind counts, in the order above. */
const WEIGHTS = [0.25, 0.3, 0.22, 0.6, 0.43, 0.3, 0.35, 0.3];

export const CUE_OBSERVERS = ["window", "adverbs"];
export const CUE_TABLES = [...HEAD_TABLES, ...CUE_OBSERVERS];

export const weightOf = (cue: number): number => WEIGHTS[cue & 7];

/** Whether a cue is about the structure of its clause, and names no word. */
export const isStructural = (cue: number): boolean => (cue & 7) <= KIND.filler;

/** Whether a cue is a frame, or the preposition and case of a phrase. */
export const isValency = (cue: number): boolean => (cue & 7) <= KIND.mark;

/** FNV-1a, by Fowler, Noll and Vo. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** A cue is made from a template, which has its kind and its slot, and from the hash of a word. */
export function cueOf(template: number, word: number): number {
  return (scramble(template ^ word) << 3) | (template & 7);
}

const templateOf = (kind: number, slot = "") => cueOf(kind, hashOf(slot));

/** What a word in some position tells: a cue from each template, and further cues whichever word it is. */
export interface Position {
  templates: readonly number[];
  cues: readonly number[];
}

const anywhere = (kind: number): Position => ({ templates: [templateOf(kind)], cues: [] });
const [FRAME, NOUN, WINDOW, ADVERB] = [KIND.frame, KIND.noun, KIND.window, KIND.adverb].map(anywhere);

/** A filled slot tells its preposition, what kind of word fills it and which. A noun also counts whatever its slot. */
function slotPosition(slotFunction: string, mark: string, filler: string): Position {
  const isPhrase = mark !== "" && (slotFunction === "oblique" || slotFunction === "adjunct");
  const slot = isPhrase ? mark : slotFunction;
  const own = templateOf(slot === "object" && filler !== "pronoun" ? KIND.object : KIND.head, slot);
  const filled = cueOf(templateOf(KIND.filler, slot), hashOf(filler));
  return {
    templates: filler === "noun" ? [own, NOUN.templates[0]] : [own],
    cues: isPhrase ? [filled, templateOf(KIND.mark, slot)] : [filled],
  };
}

/** By table: the position of the words in a row with some context. */
export const TABLE_POSITIONS: Record<string, (context: string) => Position> = {
  frames: () => FRAME,
  heads(context) {
    const head = parseHeadContext(context);
    return slotPosition(head.function, head.mark, head.filler);
  },
  window: () => WINDOW,
  adverbs: () => ADVERB,
};

/** The cues of a clause, each once. */
export function clauseCues({ frames, slots, observations }: Clause): number[] {
  const found: number[] = [];
  function read({ templates, cues }: Position, word: string): void {
    const hash = hashOf(word);
    for (const cue of cues) if (!found.includes(cue)) found.push(cue);
    for (const template of templates) {
      const cue = cueOf(template, hash);
      if (!found.includes(cue)) found.push(cue);
    }
  }
  if (frames.length > 0) read(FRAME, frames[0]);
  for (const slot of slots)
    if (slot.head) read(slotPosition(slot.function, markOf(slot), slot.filler ?? ""), slot.head);
  for (const word of observations.window ?? []) read(WINDOW, word);
  for (const word of observations.adverbs ?? []) read(ADVERB, word);
  return found;
}
