// Reads from the table `heads` which words fill which slots of a verb.
import type { Table, Variant } from "@verbclass/core";
import { type HeadContext, parseHeadContext } from "../../describe/counters/heads.ts";

/** A noun that has never been seen is taken to be this agentive, on the strength of this many occurrences. */
const UNSEEN = { agentivity: 0.3, weight: 2 };

const FUNCTIONS = new Set(
  "subject object indirect genitive reflexive expletive infinitive clause predicative".split(" "),
);

/** Whether a variant's slot is a preposition or an oblique case, and not a function. */
export const isPhrase = ({ slot }: Variant): boolean => !FUNCTIONS.has(slot);

/** Whether a slot with this function, preposition and case is the one that a variant names. */
export function isSlotOf({ slot }: Variant, slotFunction: string, mark: string): boolean {
  return slotFunction === "oblique" ? mark === slot || mark.startsWith(`${slot}:`) : slotFunction === slot;
}

/** What fills one slot of one verb. All numbers are counts of occurrences. */
export interface Filling {
  all: number;
  pronouns: number;
  /** Each filler counts with its agentivity. */
  persons: number;
  /** Each common noun counts with the square of its lack of agentivity, so that only clear cases weigh much. */
  things: number;
  nouns: Map<string, number>;
}

/**
 * For each head, how often it is the subject of a transitive clause rather than an object, from 0 to 1. It stands in
 * for animacy in any language and needs no word list: in English `king` has 0.5 and `door` 0.06.
 */
function agentivities({ data }: Table, contexts: readonly HeadContext[]): Float64Array {
  const { rowContexts, matrix, features } = data;
  const acting = new Float64Array(features.length);
  const seen = new Float64Array(features.length);
  for (const [row, context] of rowContexts.entries()) {
    const { frame, function: slot } = contexts[context];
    const acts = slot === "subject" && frame.startsWith("na");
    if (!acts && slot !== "object") continue;
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      seen[matrix.indices[at]] += matrix.values[at];
      if (acts) acting[matrix.indices[at]] += matrix.values[at];
    }
  }
  return acting.map((count, head) => (count + UNSEEN.agentivity * UNSEEN.weight) / (seen[head] + UNSEEN.weight));
}

/** Makes the function that gives the fillers of a slot, within some frames of a verb. */
export function fillingsIn(heads: Table): (verb: string, variant: Variant) => Filling {
  const { matrix, features, contextNames, rowContexts } = heads.data;
  const contexts = contextNames.map(parseHeadContext);
  const agentivity = agentivities(heads, contexts);
  return (verb, variant) => {
    const filling: Filling = { all: 0, pronouns: 0, persons: 0, things: 0, nouns: new Map() };
    heads.forEachRow(verb, (row) => {
      const { frame, function: slot, filler, mark } = contexts[rowContexts[row]];
      if (!variant.frames.includes(frame) || !isSlotOf(variant, slot, mark)) return;
      for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
        const [head, count] = [matrix.indices[at], matrix.values[at]];
        filling.all += count;
        filling.persons += count * agentivity[head];
        if (filler === "pronoun") filling.pronouns += count;
        if (filler !== "noun") continue;
        filling.things += count * (1 - agentivity[head]) ** 2;
        filling.nouns.set(features[head], (filling.nouns.get(features[head]) ?? 0) + count);
      }
    });
    return filling;
  };
}
