import { Phrase, perSymbol } from "@verbclass/core";
import { frameOf, isCorrelatePart, isPrepositionPart } from "../../grammar/frame.ts";

/**
 * A signature is all that the parse says about one occurrence, as text that can be counted: its source, then an item
 * for each dependent, as in `clause n a/d .mit:Dat!`. An item lists its readings, the parser's first. `-` is no slot,
 * and `!` marks a phrase that the parser took for a prepositional object.
 */
export type Signature = string;

/** The construction of an occurrence. All but the first and last are attributes of a noun. */
export type Construction = "clause" | "present" | "past" | "gerundive" | "bar" | "adjective";

export const NO_SLOT = "-";
export const OBJECT_MARK = "!";
/** The item of an object that the verb may share with a coordinated one. */
export const SHARED_OBJECT = "a/~";
/** The slot name of the noun that an attribute modifies. */
export const MODIFIED = "modified";

/** What the modified noun adds: it is the subject of a present participle and the object of the passive forms. */
const IMPLIED: Partial<Record<Construction, string[]>> = { past: ["a/-"], gerundive: ["a"], bar: ["a"] };
const MOST_PREPOSITIONS = 2;
/** Further phrases are adjuncts. This bounds the size of a pattern set. */
const MOST_PHRASES = 4;

/** One decision that a frame takes about an ambiguous item. */
export interface Reading {
  /** What is at issue. */
  readonly kind: "case" | "reflexive" | "voice" | "sharing" | "correlate" | "preposition";
  readonly part: string;
  /** Whether the parser decided so too. */
  readonly parsed: boolean;
}

/** A frame that the parse allows. */
export interface Pattern {
  readonly frame: string;
  readonly parts: readonly string[];
  readonly readings: readonly Reading[];
}

const AS_FOUND = new Phrase(" ");

/** A longer list of items is not cached, since the cache keeps every start of a list. */
const MOST_CACHED = 8;

function inOrder([construction, ...items]: readonly string[]): Signature {
  const distinct = [...new Set(items)].sort();
  const phrases = distinct.filter(isPrepositionPart);
  phrases.sort((a, b) => Number(b.endsWith(OBJECT_MARK)) - Number(a.endsWith(OBJECT_MARK)));
  const surplus = new Set(phrases.slice(MOST_PHRASES));
  return [construction, ...distinct.filter((item) => !surplus.has(item))].join(" ");
}

const cachedInOrder = perSymbol((text: string) => inOrder(text.split(" ")));

export function signatureOf(construction: Construction, items: readonly string[]): Signature {
  if (items.length > MOST_CACHED) return inOrder([construction, ...items]);
  return cachedInOrder(items.reduce((phrase, item) => phrase.and(item), AS_FOUND.and(construction)).text);
}

export function constructionOf(signature: Signature): Construction {
  return signature.slice(0, signature.indexOf(" ")) as Construction;
}

export function itemsOf(signature: Signature): string[] {
  return [...signature.split(" ").slice(1), ...(IMPLIED[constructionOf(signature)] ?? [])];
}

/** The parts that a phrase can be: one for each of its possible cases. */
export function phraseParts(item: string): string[] {
  const [preposition = "", cases] = item.replace(OBJECT_MARK, "").split(":");
  return cases === undefined ? [preposition] : cases.split(",").map((inCase) => `${preposition}:${inCase}`);
}

type Choice = { parts: string[]; reading?: Reading };

function choicesOf(item: string): Choice[] {
  if (isPrepositionPart(item)) {
    const parsed = item.endsWith(OBJECT_MARK);
    const taken = phraseParts(item).map(
      (part): Choice => ({ parts: [part], reading: { kind: "preposition", part, parsed } }),
    );
    return [{ parts: [] }, ...taken];
  }
  if (item === SHARED_OBJECT) {
    return [
      { parts: ["a"], reading: { kind: "sharing", part: "a", parsed: true } },
      { parts: [], reading: { kind: "sharing", part: NO_SLOT, parsed: false } },
    ];
  }
  const alternatives = item.split("/");
  if (alternatives.length === 1) return [{ parts: [item] }];
  const slots = alternatives.map((text) => (text === NO_SLOT ? [] : text.split(/(?=\+)/)));
  const kind = slots[0].some(isCorrelatePart)
    ? "correlate"
    : alternatives[0] === "r"
      ? "reflexive"
      : alternatives.includes(NO_SLOT)
        ? "voice"
        : "case";
  return slots.map((parts, place) => ({ parts, reading: { kind, part: alternatives[place], parsed: place === 0 } }));
}

/**
 * Every frame that the parse allows (the patternset of Schiehlen and Spranger 2004, section 2). The first is the
 * parser's own reading, with every prepositional phrase as an adjunct.
 */
export function patternSet(signature: Signature): Pattern[] {
  let partial: Omit<Pattern, "frame">[] = [{ parts: [], readings: [] }];
  for (const choices of itemsOf(signature).map(choicesOf)) {
    partial = partial.flatMap(({ parts, readings }) =>
      choices.flatMap((choice) => {
        const longer = [...parts, ...choice.parts];
        if (longer.filter(isPrepositionPart).length > MOST_PREPOSITIONS) return [];
        return { parts: longer, readings: choice.reading ? [...readings, choice.reading] : readings };
      }),
    );
  }
  const patterns = new Map<string, Pattern>();
  for (const [place, { parts, readings }] of partial.entries()) {
    const frame = frameOf(parts);
    const distinct = [...new Set(parts)];
    // Two phrases do not fill one slot, unless the parser says so.
    const clashes =
      distinct.length < parts.length && place > 0 && readings.some((one) => !one.parsed && one.kind !== "preposition");
    if (!clashes && !patterns.has(frame)) patterns.set(frame, { frame, parts: distinct, readings });
  }
  return [...patterns.values()];
}
