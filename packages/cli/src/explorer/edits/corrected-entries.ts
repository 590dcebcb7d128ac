// Lays a person's verdicts over the rows of a lexicon. The page imports this file too.
import { type Edits, editsOf, keyOf, tidy, type Verdict } from "./edits.ts";

/** A sentence, with the offsets of its verb and slots. */
export interface Cited {
  text: string;
  id?: string | undefined;
  marks?: { slot: string; start: number; end: number }[];
  verdict?: Verdict;
}

/** What the page reads of a row of the lexicon. */
export interface EntryRow {
  verb: string;
  frame: string;
  expression?: string;
  role?: string;
  count?: number;
  share?: number;
  confidence?: number;
  /** The slots without which the frame also occurs. */
  optional?: string[];
  fillers?: Record<string, string[]>;
  examples?: Cited[];
  verdict?: Verdict;
}

export function frameKey({ verb, frame, expression = "" }: EntryRow): string {
  return keyOf("frame", verb, frame, expression);
}

export function exampleKey({ verb, frame, expression = "" }: EntryRow, text: string): string {
  return keyOf("example", verb, frame, expression, text);
}

function correctedExamples(given: readonly Cited[], verdicts: ReadonlyMap<string, Verdict>): Cited[] {
  const accepted = [...verdicts.keys()].filter((text) => verdicts.get(text) === "accepted").sort();
  const others = given.filter(({ text }) => !accepted.includes(tidy(text)));
  return [...accepted.map((text) => given.find((one) => tidy(one.text) === text) ?? { text }), ...others].map((one) => {
    const verdict = verdicts.get(tidy(one.text));
    return verdict ? { ...one, verdict } : one;
  });
}

/**
 * The rows and their examples with the verdicts. What was accepted is added if the corpus no longer gives it, and an
 * accepted example stands first.
 * @param includes Whether the lexicon is about a verb that has no row in it.
 */
export function correctedRows(
  given: readonly EntryRow[],
  edits: Edits,
  includes: (verb: string) => boolean,
): EntryRow[] {
  const byVerb = new Map(given.map(({ verb }) => [verb, [] as EntryRow[]]));
  for (const row of given) byVerb.get(row.verb)!.push(row);
  const examples = new Map<string, Map<string, Verdict>>();
  for (const { topic, value } of [...editsOf(edits, "frame"), ...editsOf(edits, "example")]) {
    const [, verb, frame, expression, text] = topic;
    const row = { verb, frame, ...(expression && { expression }) };
    const [key, own] = [frameKey(row), byVerb.get(verb)];
    if (text !== undefined) examples.set(key, (examples.get(key) ?? new Map()).set(text, value));
    const isMissing = own ? !own.some((other) => frameKey(other) === key) : includes(verb);
    if (value === "accepted" && isMissing) byVerb.set(verb, [...(own ?? []), row]);
  }
  return [...byVerb.values()].flat().map((row) => {
    const [verdict, verdicts] = [edits[frameKey(row)] as Verdict | undefined, examples.get(frameKey(row))];
    return {
      ...row,
      ...(verdict && { verdict }),
      ...(verdicts && { examples: correctedExamples(row.examples ?? [], verdicts) }),
    };
  });
}
