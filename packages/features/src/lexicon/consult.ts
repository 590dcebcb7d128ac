// What commands ask of the lexicon: one verb's entry, or the valencies by which single clauses are filed.
import { defaultMinFrequency, FREQUENCY_TABLE, type Study, spellingAmong, type VerbEntry } from "@verbclass/core";
import { entryOf, type InductionOptions } from "./entry/entry.ts";
import { backgroundOf } from "./judge/background.ts";
import type { Weights } from "./judge/complements.ts";
import { Judge } from "./judge/judge.ts";
import type { Valency } from "./judge/valency.ts";

/** The tables without which there are no frames. */
export const FRAME_TABLES = ["frames", "prepositions"];
/** The further tables that the judge reads, and those that a whole entry needs. */
export const JUDGE_TABLES = ["signatures", "cues", "fillers"];
export const ENTRY_TABLES = [...JUDGE_TABLES, "examples"];

/** Up to this many verbs, a store reads only their rows. */
const FEW_VERBS = 200;

/** The judge of a study's verbs, or of some of them. Only the first call on a store reads all its counts. */
export async function judgeOf(study: Study, verbs?: readonly string[], weights?: Weights): Promise<Judge> {
  const counts = await study.repairedCounts([...FRAME_TABLES, ...ENTRY_TABLES]);
  const background = await study.keep("background", [study.repairing, JUDGE_TABLES], async () => backgroundOf(counts));
  if (study.store && verbs && verbs.length <= FEW_VERBS) return new Judge(counts.only(verbs), background, weights);
  return study.derive(
    "judge",
    [study.extraction, study.repairing, weights],
    async () => new Judge(counts, background, weights),
  );
}

/** The marks of the phrases in the frames of each frequent verb. A store keeps them. */
export function framePrepositions(study: Study): Promise<Map<string, string[]>> {
  return study.keep("frame prepositions", [study.repairing, JUDGE_TABLES], async () => {
    const judge = await judgeOf(study);
    const least = defaultMinFrequency(judge.counts.totals.clauses);
    const frequent = [...judge.counts.frequencies()].filter(([, frequency]) => frequency >= least);
    return new Map(frequent.map(([verb]) => [verb, judge.prepositions(verb)]));
  });
}

/** The entry of one verb, or nothing if the corpus lacks it. */
export async function verbEntry(
  study: Study,
  verb: string,
  options: InductionOptions = {},
): Promise<VerbEntry | undefined> {
  const judge = await judgeOf(study, [verb]);
  if (judge.counts.table(FREQUENCY_TABLE).total(verb) > 0) return entryOf(judge, verb, options);
  const spelt = spellingAmong((await judgeOf(study)).counts.frequencies().keys())(verb);
  return spelt === undefined ? undefined : entryOf(await judgeOf(study, [spelt]), spelt, options);
}

/** The valency of each of these repaired lemmas, or of every verb. */
export async function valencies(study: Study, verbs?: readonly string[]): Promise<Map<string, Valency>> {
  const judge = await judgeOf(study, verbs);
  return new Map((verbs ?? judge.counts.table("frames").verbs).map((verb) => [verb, judge.valency(verb)]));
}
