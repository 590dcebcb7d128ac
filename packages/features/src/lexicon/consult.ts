// What other commands ask of the lexicon: one verb's entry, and the row under which a single clause is counted.
import { type Clause, markOf, type Study, spellingAmong, type VerbEntry } from "@verbclass/core";
import { EVIDENCE_TABLES, FRAME_TABLES, type InductionOptions, induceLexicon } from "./induce.ts";
import { ownPrepositions } from "./own-prepositions.ts";
import { refine } from "./refined-frames.ts";

/** Names one row of a verb's entry. `expression` is empty but in the row of a fixed expression. */
export interface RowName {
  frame: string;
  expression: string;
}

/** What was judged about one verb, for `rowOf` alone to read. It is plain data, so it can be handed to a clause job. */
export interface Valency {
  readonly prepositions: ReadonlyMap<string, string>;
}

const countsOf = (study: Study) => study.repairedCounts([...FRAME_TABLES, ...EVIDENCE_TABLES]);

/** The entry of one verb, or nothing if the corpus lacks it. */
export async function verbEntry(
  study: Study,
  verb: string,
  options: InductionOptions = {},
): Promise<VerbEntry | undefined> {
  const counts = await countsOf(study);
  const frequencies = counts.frequencies();
  const spelt = spellingAmong(frequencies.keys())(verb);
  if (!spelt) return undefined;
  return { verb: spelt, frequency: frequencies.get(spelt)!, rows: induceLexicon(counts, [spelt], options).entries };
}

/** The valency of each of these repaired lemmas, or of every verb. */
export async function valencies(study: Study, verbs?: readonly string[]): Promise<Map<string, Valency>> {
  const counts = await countsOf(study);
  const ownOf = ownPrepositions(counts);
  return new Map((verbs ?? counts.table("frames").verbs).map((verb) => [verb, { prepositions: ownOf(verb) }]));
}

/**
 * The row of its verb's entry under which a repaired and settled clause is counted. It is nothing for a clause that
 * is counted under no row, such as one that is taken for a parser's error.
 */
export function rowOf({ frames: [frame], slots }: Clause, valency: Valency | undefined): RowName | undefined {
  if (frame === undefined || !valency) return undefined;
  const own = slots.find((slot) => slot.function === "oblique" && valency.prepositions.has(markOf(slot)));
  return { frame: refine(frame, own && valency.prepositions.get(markOf(own))), expression: "" };
}
