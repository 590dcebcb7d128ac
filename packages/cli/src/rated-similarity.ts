// Scores the similarities that `similar` gives against people's ratings of pairs of verbs.
import {
  knownVerb,
  MissingVerb,
  type Options,
  REPAIR_OPTIONS,
  type Study,
  type StudyOptions,
  VECTOR_KINDS,
  VECTOR_OPTIONS,
} from "@verbclass/core";
import { type PairScores, readRatedPairs, scorePairs } from "@verbclass/eval";
import { neighbourhoodOf } from "./neighbourhood.ts";
import { type Given, open } from "./open.ts";

const { lang, where, preset, use, minFrequency, reference } = VECTOR_OPTIONS;

function rare<Specs extends Options>(options: Specs): Specs {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, { ...option, rare: true }]),
  ) as Specs;
}

/** The options that choose the vectors. Few uses of `eval` need them, so its short help leaves them out. */
export const PAIR_OPTIONS = rare({ lang, where, preset, use, minFrequency, reference, ...REPAIR_OPTIONS });

/** The spelling under which each typed verb is counted. Verbs that the input lacks are left out. */
async function spellingsOf(study: Study, typed: Iterable<string>): Promise<Map<string, string>> {
  const quiet = await study.with({ onNote: undefined });
  const described = new Set((await study.vectors()).verbs);
  const spellings = new Map<string, string>();
  for (const verb of typed) {
    try {
      spellings.set(verb, described.has(verb) ? verb : await knownVerb(quiet, verb));
    } catch (error) {
      if (!(error instanceof MissingVerb)) throw error;
    }
  }
  return spellings;
}

export async function evaluatePairs(given: Given, path: string, options: StudyOptions): Promise<PairScores> {
  const pairs = await readRatedPairs(path);
  const study = await open(given, options, VECTOR_KINDS);
  const typed = new Set(pairs.flatMap(({ verbs }) => verbs));
  const spellings = await spellingsOf(study, typed);
  const neighbourhood = await neighbourhoodOf(study, [...spellings.values()]);
  const similarities = pairs.map(({ verbs }) => {
    const [first, second] = verbs.map((verb) => spellings.get(verb));
    return first && second ? neighbourhood.likeness([first, second], 1).similarity : undefined;
  });
  const missing = [...typed].filter((verb) => !spellings.has(verb)).sort();
  return scorePairs(pairs, similarities, missing, study.context.seed);
}
