// What commands ask of the lexicon: one verb's entry, or the valencies by which single clauses are filed.
import { defaultMinFrequency, FREQUENCY_TABLE, type Study, spellingAmong, type VerbEntry } from "@verbclass/core";
import { entryOf, type InductionOptions } from "./entry/entry.ts";
import { backgroundOf } from "./judge/background.ts";
import type { Weights } from "./judge/complements.ts";
import { Judge } from "./judge/judge.ts";
import { prepositionsOf, type Valency } from "./judge/valency.ts";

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
    const found = await valencies(
      study,
      frequent.map(([verb]) => verb),
    );
    return new Map([...found].map(([verb, valency]) => [verb, prepositionsOf(valency)]));
  });
}

/** What is made of each verb in turn. A store keeps it. */
function forEachJudged<Result>(
  study: Study,
  verbs: readonly string[],
  [step, inputs]: [string, unknown],
  make: (judge: Judge, verb: string) => Result,
): Promise<Result[]> {
  return study.keepEach(step, [study.repairing, ENTRY_TABLES, inputs], verbs, async (missing) => {
    const judge = await judgeOf(study, missing);
    return missing.map((verb) => make(judge, verb));
  });
}

/** The entries of these repaired lemmas. */
export function verbEntries(
  study: Study,
  verbs: readonly string[],
  options: InductionOptions = {},
): Promise<VerbEntry[]> {
  const filters = [options.minShare, options.prepositionRatio];
  return forEachJudged(study, verbs, ["entry", filters], (judge, verb) => entryOf(judge, verb, options));
}

/** The entry of one verb, or nothing if the corpus lacks it. */
export async function verbEntry(
  study: Study,
  verb: string,
  options: InductionOptions = {},
): Promise<VerbEntry | undefined> {
  const counts = await study.repairedCounts([...FRAME_TABLES, ...ENTRY_TABLES]);
  const isKnown = counts.rowsOf(FREQUENCY_TABLE, [verb]).total(verb) > 0;
  const spelt = isKnown ? verb : spellingAmong(counts.frequencies().keys())(verb);
  return spelt === undefined ? undefined : (await verbEntries(study, [spelt], options))[0];
}

/** The valency of each of these repaired lemmas, or of every verb. */
export async function valencies(
  study: Study,
  given?: readonly string[],
  prepositionRatio?: number,
): Promise<Map<string, Valency>> {
  const verbs = given ?? (await judgeOf(study)).counts.table("frames").verbs;
  const found = await forEachJudged(study, verbs, ["valency", prepositionRatio], (judge, verb) =>
    judge.valency(verb, prepositionRatio),
  );
  return new Map(found.map((valency, place) => [verbs[place], valency]));
}
