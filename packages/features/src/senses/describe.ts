// Describes a sense for a reader, by the frames, fillers and sentences of its uses.
import { type Clause, leading, ranked, rounded, sentenceName } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { isTelling, slotName } from "../describe/counters/fillers.ts";
import { clauseFlaws, textFlaws } from "../describe/counters/flaws.ts";
import { rowOf, type Valency } from "../lexicon/judge/valency.ts";

const MOST = { label: 3, frames: 4, slots: 4, fillers: 6, examples: 3 };
/** A frame is listed if this share of the sense's uses have it, and a slot if this share have a noun or name in it. */
const LEAST_SHARE = { frame: 0.08, slot: 0.08 };
/** A clause with more flaws is not worth reading its sentence for. */
const MOST_FLAWS = 5;
/** How many flaws an example makes up for by having the sense's commonest frame, and one of its listed fillers. */
const MERIT = { frame: 5, filler: 5 };

/** A sentence that shows a sense. With `sense` added it is a labelled use. */
export interface SenseExample {
  sentence: string;
  token: number | undefined;
  text: string;
}

export interface Sense {
  verb: string;
  /** A number from 1, the commonest sense first, or the name that labelled uses give it. */
  sense: string;
  /** Of the verb's uses. For a frequent verb it is that among a sample. */
  share: number;
  /** The first of the nearest verbs. */
  label: string;
  nearest: string[];
  /** The lexicon's frames, each with its share of the sense's uses. */
  frames: { frame: string; share: number }[];
  /** The commonest heads, by slot. */
  fillers: Record<string, string[]>;
  examples: SenseExample[];
}

/** What one use adds to the description of its sense. */
export interface Evidence {
  frame?: string | undefined;
  /** Slots and their heads in turn, joined by tabs. */
  fillers?: string;
  example?: (SenseExample & { flaws: number }) | undefined;
}

/** @param cited Whether the sentence is kept even if it is a poor example. */
export function evidenceOf(clause: Clause, valency: Valency | undefined, cited: boolean): Evidence {
  const { sentence, token, slots } = clause;
  const filled = slots.filter((slot) => slot.function !== "adjunct" && isTelling(slot));
  const evidence: Evidence = {
    frame: rowOf(clause, valency)?.frame,
    fillers: filled.map((slot) => `${slotName(slot)}\t${slot.head}`).join("\t"),
  };
  const flaws = clauseFlaws(clause);
  if (flaws > MOST_FLAWS && !cited) return evidence;
  const { text } = sentence;
  evidence.example = { sentence: sentenceName(sentence), token, text, flaws: flaws + textFlaws(text) };
  return evidence;
}

function forEachFiller({ fillers }: Evidence, visit: (slot: string, head: string) => void): void {
  const parts = fillers ? fillers.split("\t") : [];
  for (let at = 0; at < parts.length; at += 2) visit(parts[at], parts[at + 1]);
}

function commonFillers(uses: readonly Evidence[]): Map<string, string[]> {
  const heads = new Map<string, MultiSet<string>>();
  for (const use of uses) {
    forEachFiller(use, (slot, head) => (heads.get(slot) ?? heads.set(slot, new MultiSet()).get(slot)!).add(head));
  }
  const sizes = [...heads].map(([slot, { size }]) => [slot, size] as const);
  const slots = ranked(sizes, MOST.slots).filter(([, size]) => size >= LEAST_SHARE.slot * uses.length);
  return new Map(slots.map(([slot]) => [slot, leading(heads.get(slot)!.multiplicities(), MOST.fillers)]));
}

/** Good sentences that are typical of the sense. A filler that has been shown counts against one, so that the examples differ. */
function bestExamples(uses: readonly Evidence[], frame: string | undefined, fillers: Map<string, string[]>) {
  const shown = new Set<string>();
  const examples: SenseExample[] = [];
  const cost = (use: Evidence) => {
    let merit = 0;
    let repeated = 0;
    forEachFiller(use, (slot, head) => {
      const place = fillers.get(slot)?.indexOf(head) ?? -1;
      if (shown.has(head)) repeated += MERIT.filler / 2;
      else if (place >= 0) merit = Math.max(merit, MERIT.filler - place / MOST.fillers);
    });
    return use.example!.flaws + repeated - merit - (use.frame === frame ? MERIT.frame : 0);
  };
  let left = uses.filter(({ example }) => example);
  while (left.length > 0 && examples.length < MOST.examples) {
    const costs = left.map(cost);
    const best = left[costs.indexOf(Math.min(...costs))];
    const { sentence, token, text } = best.example!;
    examples.push({ sentence, token, text });
    forEachFiller(best, (_, head) => shown.add(head));
    left = left.filter(({ example }) => example!.text !== text);
  }
  return examples;
}

export function describeSense(uses: readonly Evidence[], nearest: readonly string[] = []) {
  const counted = MultiSet.from(uses.flatMap(({ frame }) => frame ?? []));
  const frames = ranked(counted.multiplicities(), MOST.frames)
    .filter(([, count]) => count >= LEAST_SHARE.frame * uses.length)
    .map(([frame, count]) => ({ frame, share: rounded(count / uses.length) }));
  const fillers = commonFillers(uses);
  return {
    label: nearest.slice(0, MOST.label).join(", "),
    nearest: [...nearest],
    frames,
    fillers: Object.fromEntries(fillers),
    examples: bestExamples(uses, frames[0]?.frame, fillers),
  };
}
