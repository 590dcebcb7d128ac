// What the whole corpus says about all verbs together. It is small, so one verb can be judged without the others' counts.
import { type Counts, firstPlace, perSymbol, sumOf } from "@verbclass/core";
import { DefaultMap, MultiSet } from "mnemonist";
import { isPrepositionPart } from "../../grammar/frame.ts";
import { type Expression, findExpressions } from "../expressions.ts";
import { isClausePart, partsOfSignature } from "./parts.ts";
import { type CueCounts, cuesOf, noCues, usesOf } from "./usage.ts";

export interface Background {
  clauses: number;
  /** By phrase, as in `.in:Dat`: the clauses that have it. */
  phrases: Map<string, number>;
  /** By other part: the share of its clauses in which the parser gives it to a verb that lacks it. */
  errors: Map<string, number>;
  /** The share of its clauses in which a verb that needs an object is left without one. */
  loss: number;
  /** The cues of all phrases. */
  cues: CueCounts;
  /** The frequent fillers in text order, as one text, which a cache gives far sooner than a map. See `fillerFrequency`. */
  fillers: { words: string; starts: Int32Array; counts: Float64Array };
  /** By verb. */
  expressions: Map<string, Expression[]>;
}

/** Error rates are measured on verbs with this many clauses. */
const FREQUENT = 100;
/** A verb that has a slot in less than this share of its clauses is more likely to lack it than to have it. */
const LIKELY_ERROR = 0.2;
/** What is assumed where a corpus is too small to tell, and how many verbs that counts for. */
export const PRIOR = { object: 0.05, other: 0.01, loss: 0.03, verbs: 5 };
/** Rarer fillers are not listed. */
export const LEAST_FILLER = 10;

function median(values: number[], prior: number): number {
  const middle = values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
  return (middle * values.length + prior * PRIOR.verbs) / (values.length + PRIOR.verbs);
}

/** The table that has the fillers. */
export const fillerTable = (counts: Counts) => ["fillers", "heads"].find((name) => counts.has(name));

function fillerFrequencies(counts: Counts): Map<string, number> {
  const name = fillerTable(counts);
  if (!name) return new Map();
  const { features, matrix } = counts.table(name).data;
  const sums = new Float64Array(features.length);
  for (let at = 0; at < matrix.indices.length; at++) sums[matrix.indices[at]] += matrix.values[at];
  const frequencies = new Map<string, number>();
  for (const [column, sum] of sums.entries()) if (sum >= LEAST_FILLER) frequencies.set(features[column], sum);
  return frequencies;
}

function packed(frequencies: ReadonlyMap<string, number>): Background["fillers"] {
  const words = [...frequencies.keys()];
  const starts = new Int32Array(words.length + 1);
  for (const [place, word] of words.entries()) starts[place + 1] = starts[place] + word.length;
  return { words: words.join(""), starts, counts: Float64Array.from(frequencies.values()) };
}

const finders = new WeakMap<Background["fillers"], (word: string) => number>();

/** How often a filler occurs in any slot, or 0 if it is rare. */
export function fillerFrequency({ fillers }: Background, filler: string): number {
  const { words, starts, counts } = fillers;
  if (!finders.has(fillers)) {
    const wordAt = (place: number) => words.slice(starts[place], starts[place + 1]);
    const find = (word: string) => {
      const place = firstPlace(counts.length, (other) => wordAt(other) >= word);
      return place < counts.length && wordAt(place) === word ? counts[place] : 0;
    };
    finders.set(fillers, perSymbol(find));
  }
  return finders.get(fillers)!(filler);
}

const isObjectLike = (part: string) => part === "a" || part === "r" || isClausePart(part);

export function backgroundOf(counts: Counts): Background {
  const phrases = new MultiSet<string>();
  const cues = noCues();
  const shares = new DefaultMap<string, number[]>(() => []);
  const objectless: number[] = [];
  let [clauses, frequent] = [0, 0];
  for (const verb of counts.table(counts.has("signatures") ? "signatures" : "frames").verbs) {
    const uses = usesOf(counts, verb);
    const total = sumOf([...uses.values()].map(({ count }) => count));
    const slots = new Map<string, number>();
    let bare = 0;
    for (const [signature, { count }] of uses) {
      const parts = partsOfSignature(signature);
      if (!parts.some(isObjectLike)) bare += count;
      for (const part of parts) {
        if (isPrepositionPart(part)) phrases.add(part, count);
        else slots.set(part, (slots.get(part) ?? 0) + count);
      }
    }
    clauses += total;
    if (total < FREQUENT) continue;
    frequent++;
    for (const [part, count] of slots) shares.get(part).push(count / total);
    if (bare < LIKELY_ERROR * total) objectless.push(bare / total);
    for (const [slot, seen] of cuesOf(counts, verb)) {
      if (/^(?:object|indirect|genitive|reflexive)$/.test(slot)) continue;
      for (const cue of Object.keys(seen) as (keyof CueCounts)[]) cues[cue] += seen[cue];
    }
  }
  const errorOf = (part: string, seen: number[]) => {
    const low = [...new Array<number>(frequent - seen.length).fill(0), ...seen.filter((share) => share < LIKELY_ERROR)];
    return median(low, part === "a" ? PRIOR.object : PRIOR.other);
  };
  const fillers = fillerFrequencies(counts);
  return {
    clauses,
    phrases: new Map(phrases.multiplicities()),
    errors: new Map([...shares].map(([part, seen]) => [part, errorOf(part, seen)])),
    loss: median(objectless, PRIOR.loss),
    cues,
    fillers: packed(fillers),
    expressions: findExpressions(counts, fillers),
  };
}
