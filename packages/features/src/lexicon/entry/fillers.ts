// The fillers of each row's slots, and how typical each is.
import { type Counts, leading, ranked, sumOf } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { parseFillerContext } from "../../describe/counters/fillers.ts";
import { parseHeadContext } from "../../describe/counters/heads.ts";
import { type Background, fillerFrequency, fillerTable, LEAST_FILLER } from "../judge/background.ts";
import { usesOf } from "../judge/usage.ts";
import { fixableSlot, type Valency } from "../judge/valency.ts";

const FILLERS_SHOWN = 5;
/** In a small slot logDice favours rare names and misspellings, so only the commonest heads are ranked by it. */
const CANDIDATES = 10;

/** The heads of one slot of one row, with their counts. */
export type Heads = Map<string, number>;

/** Gives the slots of the row under which a signature is counted, if it is. */
export type SlotsOf = (signature: string, expression: string) => ReadonlyMap<string, Heads> | undefined;

type ReadContext = (context: string) => readonly [slot: string, signature: string] | undefined;

/** The table `heads` knows only the counted frame of a subject or object. They go to its commonest signature. */
function headContexts(counts: Counts, verb: string): ReadContext {
  const commonest = new Map<string, string>();
  for (const [signature] of ranked([...usesOf(counts, verb)].map(([text, { count }]) => [text, count])).reverse())
    commonest.set(signature.split(" ", 1)[0], signature);
  return (context) => {
    const { frame, function: slot, filler, mark } = parseHeadContext(context);
    if (!frame || (filler !== "noun" && filler !== "name")) return undefined;
    if (slot === "oblique") return [mark, `${frame} ${mark}`];
    return [slot, slot === "genitive" ? `${frame} =g` : (commonest.get(frame) ?? frame)];
  };
}

/**
 * Adds the heads of a verb's slots to its rows. The tables do not say which words occur together in a clause. So the
 * other slots of a signature go to an expression if it has most of the signature's clauses, and else to the plain row.
 */
export function gatherHeads(
  counts: Counts,
  verb: string,
  valency: Valency,
  slotsOf: SlotsOf,
  owners: Map<string, string>,
) {
  const name = fillerTable(counts);
  if (!name) return;
  const table = counts.table(name);
  const { features, matrix } = table.data;
  const read = name === "fillers" ? parseFillerContext : headContexts(counts, verb);
  const fixed = new DefaultMap<string, Set<string>>(() => new Set());
  for (const { slot, head } of valency.expressions) fixed.get(slot).add(head);
  const settledCases = new Map([...valency.cases].map(([open, settled]) => [open.slice(1), settled.slice(1)]));
  table.forEachRow(verb, (row, context) => {
    const [slot, signature] = read(context) ?? [];
    if (slot === undefined || signature === undefined) return;
    const owner = slot === fixableSlot(signature, valency.expressions) ? "" : (owners.get(signature) ?? "");
    const heads = slotsOf(signature, owner)?.get(settledCases.get(slot) ?? slot);
    if (!heads) return;
    const taken = fixed.peek(slot);
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      const head = features[matrix.indices[at]];
      if (!taken?.has(head)) heads.set(head, (heads.get(head) ?? 0) + matrix.values[at]);
    }
  });
}

/**
 * The fillers of a slot by their logDice (Rychlý 2008), which is 14 for a word that occurs there and nowhere else.
 * A word that is seen once may well be a parser's error or a name. Such words only fill the list up, and those that the
 * corpus has most often come first.
 */
export function typicalFillers(heads: Heads, background: Background): string[] {
  const total = sumOf(heads.values());
  const repeated = ranked(heads, CANDIDATES).filter(([, count]) => count > 1);
  const scores = repeated.map(([head, count]) => {
    const anywhere = fillerFrequency(background, head) || Math.max(count, LEAST_FILLER);
    return [head, 14 + Math.log2((2 * count) / (total + anywhere))] as const;
  });
  const typical = leading(scores, FILLERS_SHOWN);
  if (typical.length === FILLERS_SHOWN) return typical;
  const once = [...heads.keys()].filter((head) => !typical.includes(head));
  const byFrequency = once.map((head) => [head, fillerFrequency(background, head)] as const);
  return [...typical, ...leading(byFrequency, FILLERS_SHOWN - typical.length)];
}
