// Writes a verb's entry from what the judge decided: its rows, each with roles, slots, fillers and examples.
import { type Counts, type Example, type LexiconEntry, ranked, rounded, sumOf, type VerbEntry } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { prepositionIn } from "../../describe/counters/signature.ts";
import { frameParts, isPrepositionPart } from "../../grammar/frame.ts";
import type { Expression } from "../expressions.ts";
import type { Scheme } from "../judge/frames.ts";
import type { Judge } from "../judge/judge.ts";
import { frameName, slotOfPart } from "../judge/parts.ts";
import { lowerBound } from "../judge/rates.ts";
import type { Uses } from "../judge/usage.ts";
import {
  clausesIn,
  expressionIn,
  fixableSlot,
  frameFor,
  partsIn,
  type RowName,
  rowCounts,
  usesByExpression,
  type Valency,
} from "../judge/valency.ts";
import { type Candidate, chooseCitations } from "./citations.ts";
import { gatherHeads, type Heads, typicalFillers } from "./fillers.ts";

/** Filters that apply after the judge. Both are off by default. */
export interface InductionOptions {
  /** The least share of its verb's clauses that a row has. */
  minShare?: number | undefined;
  /** How many times commoner than with other verbs each preposition of a row is. */
  prepositionRatio?: number | undefined;
}

/** A row while its evidence is gathered. */
interface Draft extends RowName {
  count: number;
  parts: readonly string[];
  slots: Map<string, Heads>;
  candidates: Candidate[];
}

/** A second auxiliary is named if it has this share of the perfects. */
const SECOND_AUXILIARY = 0.2;

function draftOf(row: RowName & { count: number }): Draft {
  // A frame that is not in the notation may have any slots.
  const parts = frameParts(row.frame) ?? ["n", "a", "d", ...(row.frame.match(/\.[^.]+/g) ?? [])];
  const slots = new Map(parts.flatMap((part) => slotOfPart(part) ?? []).map((slot) => [slot, new Map() as Heads]));
  return { ...row, parts, slots, candidates: [] };
}

const prepositionsIn = ({ parts }: Draft) =>
  parts.filter(isPrepositionPart).map((part) => prepositionIn(part.slice(1)));

/** How often the verb is passive, and the auxiliary of its perfect. */
function grammarOf(counts: Counts, verb: string): Pick<VerbEntry, "passive" | "auxiliary"> {
  if (!counts.has("signatures")) return {};
  const kinds = new MultiSet<string>();
  counts.table("signatures").forEach(verb, (kind, count) => kinds.add(kind.split(" ", 1)[0], count));
  const perfects = ranked([...kinds.multiplicities()].filter(([kind]) => kind !== "active" && kind !== "passive"));
  const all = perfects.reduce((sum, [, count]) => sum + count, 0);
  const named = perfects.filter(([, count], place) => place === 0 || lowerBound(count, all) >= SECOND_AUXILIARY);
  return {
    passive: rounded(kinds.count("passive") / (kinds.size || 1)),
    ...(all > 0 && { auxiliary: named.map(([auxiliary]) => auxiliary).join("/") }),
  };
}

/** A slot is optional if the verb has the same frame without it. Dropping the subject or `sich` makes another verb. */
function slotsOf({ frame, parts }: Draft, { frames, fixed }: Scheme): Pick<LexiconEntry, "obligatory" | "optional"> {
  const [obligatory, optional]: string[][] = [[], []];
  for (const part of frameParts(frame) ? parts : []) {
    const slot = slotOfPart(part);
    const rest = parts.filter((other) => other !== part && !(/^[is]/.test(part) && other.startsWith("+")));
    if (slot)
      (!/^[nxr]$/.test(part) && part !== fixed && frames.has(frameName(rest)) ? optional : obligatory).push(slot);
  }
  return { obligatory, optional };
}

type DraftOf = (signature: string, expression: string) => Draft | undefined;

/** The expression that an example shows, or "" for a plain use. It is nothing for one that is counted as plain but is not. */
function expressionOf({ slots }: Example, fixable: string | undefined, expressions: readonly Expression[]) {
  const headIn = (slot: string) => slots?.find(([name]) => name === prepositionIn(slot))?.[2];
  const expression = fixable ? expressionIn(fixable, headIn(fixable), expressions) : "";
  return !expression && expressions.some(({ slot, head }) => headIn(slot) === head) ? undefined : expression;
}

function gatherExamples(counts: Counts, verb: string, valency: Valency, draftFor: DraftOf): void {
  const { expressions } = valency;
  for (const [signature, examples] of counts.table("examples").keptExamples(verb)) {
    const fixable = fixableSlot(signature, expressions);
    const parts = partsIn(signature, valency);
    // A `p` without a mark is a phrase of time, or in older counts several phrases that are not named.
    const phrases = parts.filter(isPrepositionPart).length || Number(/^[nxadg]*p/.test(signature));
    const owners = new Set(["", ...expressions.flatMap(({ slot, name }) => (slot === fixable ? name : []))]);
    for (const owner of owners) {
      const draft = draftFor(signature, owner);
      if (!draft) continue;
      const own = draft.parts.filter((part) => isPrepositionPart(part) || part.startsWith("+d")).length;
      const belongs = (example: Example) => expressionOf(example, fixable, expressions) === owner;
      for (const kept of examples) draft.candidates.push({ kept, adjuncts: phrases - own, belongs });
    }
  }
}

/** By signature: the expression that has most of its clauses, if one does. */
function ownersOf(split: ReadonlyMap<string, Uses>): Map<string, string> {
  const owners = new Map<string, string>();
  for (const [expression, uses] of split) {
    for (const [signature, { count }] of expression ? uses : []) {
      const all = sumOf([...split.values()].map((other) => other.get(signature)?.count ?? 0));
      if (count > all / 2) owners.set(signature, expression);
    }
  }
  return owners;
}

function draftFinder(drafts: readonly Draft[], valency: Valency): DraftOf {
  const known = new Map<string, Draft | undefined>();
  return (signature, expression) => {
    const key = expression ? `${signature}\t${expression}` : signature;
    if (!known.has(key)) {
      const frame = frameFor(signature, expression, valency);
      known.set(
        key,
        drafts.find((row) => row.frame === frame && row.expression === expression),
      );
    }
    return known.get(key);
  };
}

function rolesOf({ parts }: Draft, { complements }: Scheme): string {
  // Nothing moves or rests in an impersonal frame such as `es kommt zu`.
  const roleOf = (part: string) => (parts.includes("x") ? "object" : complements.get(part)?.role);
  return parts.filter(isPrepositionPart).map(roleOf).join(",");
}

/** The entry of a verb as it is counted. It has fillers and examples where the counts have their tables. */
export function entryOf(judge: Judge, verb: string, options: InductionOptions = {}): VerbEntry {
  const { counts, background } = judge;
  const { minShare = 0, prepositionRatio } = options;
  const valency = judge.valency(verb, prepositionRatio);
  const split = usesByExpression(counts, verb, valency.expressions);
  const clauses = sumOf([...split.values()].map(clausesIn));
  const drafts = rowCounts(counts, verb, valency)
    .filter(({ count }) => count >= minShare * clauses)
    .map(draftOf);
  const draftFor = draftFinder(drafts, valency);
  gatherHeads(counts, verb, valency, (signature, owner) => draftFor(signature, owner)?.slots, ownersOf(split));
  if (counts.has("examples")) gatherExamples(counts, verb, valency, draftFor);

  const grammar = grammarOf(counts, verb);
  const prepositions = drafts.filter(({ expression }) => !expression).flatMap(prepositionsIn);
  const rows = drafts.map((draft): LexiconEntry => {
    const { frame, expression, count, slots, candidates } = draft;
    const scheme = valency.schemes.get(expression)!;
    const fixed = valency.expressions.find(({ name }) => name === expression);
    if (fixed) slots.set(fixed.slot, new Map([[fixed.head, count]]));
    const filled = [...slots].filter(([, heads]) => heads.size > 0);
    const role = rolesOf(draft, scheme);
    const otherPrepositions = new Set(prepositions.filter((word) => !prepositionsIn(draft).includes(word)));
    return {
      verb,
      frame,
      ...(role && { role }),
      ...(expression && { expression }),
      count,
      share: rounded(count / clauses),
      confidence: rounded(scheme.frames.get(frame)!),
      ...slotsOf(draft, scheme),
      ...grammar,
      fillers: Object.fromEntries(filled.map(([slot, heads]) => [slot, typicalFillers(heads, background)])),
      examples: chooseCitations(candidates, slots, otherPrepositions, background),
    };
  });
  return { verb, frequency: counts.table("frequency").total(verb), ...grammar, rows };
}
