// Sets the fillers of two verbs side by side, slot by slot.
import { type Counts, compareText, leading, sumOf } from "@verbclass/core";
import { DefaultMap, MultiSet } from "mnemonist";
import { parseHeadContext } from "../describe/counters/heads.ts";
import { logLikelihood } from "./compare.ts";

const NOMINAL_SLOTS = ["subject", "object", "indirect", "genitive"];
const SLOTS_SHOWN = 6;
const FILLERS_SHOWN = 6;
/** A slot is shown if it has this share of the nouns of either verb. */
const LEAST_SHARE = 0.03;
/** G² passes this by chance once in twenty times. */
const SIGNIFICANT = 3.84;

/** A noun with its counts in one slot of the first verb and of the second. */
export interface ContrastedFiller {
  word: string;
  counts: [number, number];
}

export interface ContrastedSlot {
  /** A function such as `object`, or a preposition with its case. */
  slot: string;
  /** The nouns that are commonest with both verbs alike. */
  shared: ContrastedFiller[];
  /** For each verb, the nouns that it has more often than the other. */
  distinctive: [ContrastedFiller[], ContrastedFiller[]];
}

function nounsBySlot(counts: Counts, verb: string) {
  const slots = new DefaultMap<string, MultiSet<string>>(() => new MultiSet());
  const heads = counts.rowsOf("heads", [verb]);
  const { matrix, features } = heads.data;
  heads.forEachRow(verb, (row, context) => {
    const { function: role, filler, mark } = parseHeadContext(context);
    if (filler !== "noun" || (role !== "oblique" && !NOMINAL_SLOTS.includes(role))) return;
    const nouns = slots.get(role === "oblique" ? mark : role);
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++)
      nouns.add(features[matrix.indices[at]], matrix.values[at]);
  });
  return slots;
}

/** The main slots of two verbs, with the nouns that both have there and those that tell them apart. */
export function contrastFillers(counts: Counts, verbs: readonly [string, string]): ContrastedSlot[] {
  const sides = verbs.map((verb) => nounsBySlot(counts, verb));
  const totals = sides.map((slots) => sumOf([...slots.values()].map(({ size }) => size)) || 1);
  const weightOf = (slot: string) => Math.max(...sides.map((slots, side) => slots.get(slot).size / totals[side]));
  const names = [...new Set(sides.flatMap((slots) => [...slots.keys()]))];
  const weights = names.map((slot) => [slot, weightOf(slot)] as const).filter(([, weight]) => weight >= LEAST_SHARE);
  const place = (slot: string) => (NOMINAL_SLOTS.includes(slot) ? NOMINAL_SLOTS.indexOf(slot) : NOMINAL_SLOTS.length);

  function contrasted(slot: string): ContrastedSlot {
    const [first, second] = sides.map((slots) => slots.get(slot));
    const words = [...new Set([...first.keys(), ...second.keys()])].map((word) => {
      const counts: [number, number] = [first.count(word), second.count(word)];
      const [p, q] = [counts[0] / totals[0], counts[1] / totals[1]];
      const g2 = logLikelihood(counts, totals);
      // With a frequent verb any difference is significant, so a noun must also be several times commoner.
      const side = g2 < SIGNIFICANT ? undefined : p > 3 * q ? 0 : q > 3 * p ? 1 : undefined;
      return { word, counts, side, score: side === undefined ? Math.min(p, q) : g2 };
    });
    const best = (side: number | undefined) =>
      words
        .filter((noun) => noun.side === side && noun.score > 0)
        .sort((a, b) => b.score - a.score || compareText(a.word, b.word))
        .slice(0, FILLERS_SHOWN)
        .map(({ word, counts }) => ({ word, counts }));
    return { slot, shared: best(undefined), distinctive: [best(0), best(1)] };
  }
  return leading(weights, SLOTS_SHOWN)
    .sort((a, b) => place(a) - place(b))
    .map(contrasted)
    .filter(({ shared, distinctive }) => [shared, ...distinctive].some((nouns) => nouns.length > 0));
}
