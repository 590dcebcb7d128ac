// The judge's result for one verb, and how a clause is filed by it.
import { type Clause, type Counts, ranked, sumOf } from "@verbclass/core";
import { forEachFilled, parseFillerContext, slotName } from "../../describe/counters/fillers.ts";
import { phrasesOf, signatureOf } from "../../describe/counters/signature.ts";
import type { Expression } from "../expressions.ts";
import { readingsOf, type Scheme } from "./frames.ts";
import { frameName, partsOfSignature, slotOfPart } from "./parts.ts";
import { type Uses, usesOf } from "./usage.ts";

/** Names one row of a verb's entry. `expression` is empty but in the row of a fixed expression. */
export interface RowName {
  frame: string;
  expression: string;
}

/** What was judged about one verb. It is plain data, so it can be handed to a clause job. */
export interface Valency {
  /** A phrase whose case is open, as in `.auf:Acc,Dat`, is filed under the case that the verb has most. */
  readonly cases: ReadonlyMap<string, string>;
  /** A clause is searched for an expression in one slot alone: in the first that stands here and that it has. */
  readonly expressions: readonly Expression[];
  /** By expression, and under "" for the plain uses. */
  readonly schemes: ReadonlyMap<string, Scheme>;
}

/** The marks of the phrases in a verb's frames. */
export function prepositionsOf({ schemes }: Valency): string[] {
  const frames = [...schemes.values()].flatMap((scheme) => [...scheme.frames.keys()]);
  return [...new Set(frames.flatMap((frame) => frame.match(/(?<=\.)[^.+]+/g) ?? []))];
}

export function partsIn(signature: string, { cases }: Pick<Valency, "cases">): readonly string[] {
  const parts = partsOfSignature(signature);
  return signature.includes(",") ? parts.map((part) => cases.get(part) ?? part) : parts;
}

/** The slot in which clauses with this signature are searched for an expression. */
export function fixableSlot(signature: string, expressions: readonly Expression[]): string | undefined {
  if (expressions.length === 0) return undefined;
  const slots = partsOfSignature(signature).map(slotOfPart);
  return expressions.find(({ slot }) => slots.includes(slot))?.slot;
}

/** The name of the expression that a filler makes in a slot, or "". */
export function expressionIn(slot: string, head: string | undefined, expressions: readonly Expression[]): string {
  return expressions.find((expression) => expression.head === head && expression.slot === slot)?.name ?? "";
}

/** The listed frame under which clauses with this signature are counted, in plain use or in an expression. */
export function frameFor(signature: string, expression: string, valency: Valency): string | undefined {
  const scheme = valency.schemes.get(expression);
  if (!scheme) return undefined;
  return readingsOf(partsIn(signature, valency), scheme)
    .map(frameName)
    .find((frame) => scheme.frames.has(frame));
}

/**
 * The row of its verb's entry under which a repaired and settled clause is counted. It is nothing for a clause that
 * is counted under no row, such as one that is taken for a parser's error.
 */
export function rowOf(clause: Clause, valency: Valency | undefined): RowName | undefined {
  if (clause.frames.length === 0 || !valency) return undefined;
  const phrases = phrasesOf(clause);
  const signature = signatureOf(clause).text;
  const fixable = fixableSlot(signature, valency.expressions);
  let expression = "";
  if (fixable) {
    forEachFilled(clause.slots, phrases, (slot) => {
      if (slotName(slot) === fixable) expression = expressionIn(fixable, slot.head, valency.expressions);
    });
  }
  const frame = frameFor(signature, expression, valency);
  return frame === undefined ? undefined : { frame, expression };
}

/** A verb's uses by expression, with the plain ones under "". */
export function usesByExpression(counts: Counts, verb: string, expressions: readonly Expression[]): Map<string, Uses> {
  const plain = usesOf(counts, verb);
  const split = new Map<string, Uses>([["", plain], ...expressions.map(({ name }) => [name, new Map()] as const)]);
  if (expressions.length === 0 || !counts.has("fillers")) return split;
  const table = counts.table("fillers");
  const { features, matrix } = table.data;
  const heads = new Set(expressions.map(({ head }) => head));
  table.forEachRow(verb, (row, context) => {
    const [slot, signature] = parseFillerContext(context);
    const use = plain.get(signature);
    if (!use || slot === "subject" || slot !== fixableSlot(signature, expressions)) return;
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      const head = features[matrix.indices[at]];
      const name = heads.has(head) && expressionIn(slot, head, expressions);
      if (!name) continue;
      const count = matrix.values[at];
      const clear = (count * use.clear) / use.count;
      split.get(name)!.set(signature, { count, clear });
      use.count -= count;
      use.clear -= clear;
    }
  });
  return split;
}

export const clausesIn = (uses: Uses): number => sumOf([...uses.values()].map(({ count }) => count));

/**
 * How many of a verb's clauses in these counts stand under each row, the commonest row first. The valency may have been
 * judged on more counts, such as those of two corpora together.
 */
export function rowCounts(counts: Counts, verb: string, valency: Valency): (RowName & { count: number })[] {
  return [...usesByExpression(counts, verb, valency.expressions)].flatMap(([expression, uses]) => {
    const sums = new Map<string, number>();
    for (const [signature, { count }] of uses) {
      const frame = frameFor(signature, expression, valency);
      if (frame !== undefined) sums.set(frame, (sums.get(frame) ?? 0) + count);
    }
    return ranked(sums).flatMap(([frame, count]) => (count > 0 ? { frame, expression, count } : []));
  });
}
