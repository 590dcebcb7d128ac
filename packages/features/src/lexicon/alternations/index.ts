// What commands ask about alternations. A store keeps the scores of all verbs, so that one verb is looked up quickly.
import { type Alternation, drain, learningAbout, learningOf, lemmasBehind, type Study } from "@verbclass/core";
import { HEAD_TABLES } from "../../describe/counters/heads.ts";
import { storedLemmas } from "../selection.ts";
import { alternationsOf } from "./definitions.ts";
import { NEIGHBOUR_STAGES } from "./neighbours.ts";
import { type AlternationScore, scoreAlternations } from "./score.ts";
import {
  alternationSentencesJob,
  type Candidates,
  offerCandidate,
  offerExamples,
  pairAmong,
  type SentencePair,
} from "./sentences.ts";

export { type AlternationScore, alternationSentencesJob };

export interface AlternationRow extends AlternationScore {
  sentences: SentencePair;
}

/** The clauses of more verbs than this are worth starting threads for. */
const FEW_VERBS = 20;

const isCorpus = ({ source }: Study) => source.kind === "parser output" || source.kind === "clauses";
const canSearch = (study: Study) => isCorpus(study) && study.canReadTwice;
/** A stream is read once, so its sentences must come from the same pass as its counts. */
const tablesFor = (study: Study) => (canSearch(study) ? HEAD_TABLES : [...HEAD_TABLES, "examples"]);

/** The alternations of the study's language. */
export async function definedAlternations(study: Study): Promise<Required<Alternation>[]> {
  const { lang = "" } = isCorpus(study) ? await study.settings([]) : study.source.settings;
  return alternationsOf(study.context.registry.get("language", lang));
}

/** All that the results depend on, beside the clauses. */
async function inputsOf(study: Study): Promise<unknown> {
  return [await definedAlternations(study), study.repairing, HEAD_TABLES, NEIGHBOUR_STAGES];
}

/** The scores of all verbs for all alternations of the study's language. */
export async function alternationScores(study: Study): Promise<AlternationScore[]> {
  return study.keep("alternation scores", await inputsOf(study), async () =>
    scoreAlternations(await study.repairedCounts(tablesFor(study)), await definedAlternations(study), study.context),
  );
}

/** Searches the corpus for the sentences of these rows. From a store, only the clauses of their verbs are read. */
async function searchSentences(study: Study, rows: readonly AlternationScore[]): Promise<Candidates> {
  const nouns = new Map<string, string[]>();
  for (const { verb, fillers } of rows) nouns.set(verb, [...(nouns.get(verb) ?? []), ...fillers]);
  const verbs = [...nouns.keys()];
  const learning = learningAbout(await learningOf(study), verbs);
  const search = { alternations: await definedAlternations(study), learning, nouns };
  const lemmas = storedLemmas(study, lemmasBehind(verbs, learning.repairs));
  // The pass that counted the corpus has given its summary already.
  const quiet = await study.with({ onNote: undefined });
  const needs = { lemmas, byVerb: true, ...(verbs.length > FEW_VERBS && { jobs: study.context.jobs }) };
  const { finals } = await drain(quiet.scan(alternationSentencesJob, search, needs));
  const candidates: Candidates = new Map();
  for (const found of finals) for (const [key, candidate] of found) offerCandidate(candidates, key, candidate);
  return candidates;
}

/** The sentences to choose from for these rows, from the clauses if they can be read again and else from the counts. */
async function candidatesFor(study: Study, rows: readonly AlternationScore[]): Promise<Candidates> {
  if (study.store) return searchSentences(study, rows);
  if (canSearch(study)) {
    // Files must be read whole whatever is asked, so they are searched once for all verbs.
    const search = async () => searchSentences(study, await alternationScores(study));
    return study.keep("alternation sentences", await inputsOf(study), search);
  }
  study.context.note("a store would give more pairs of sentences with a shared filler");
  const counts = await study.repairedCounts(tablesFor(study));
  const defined = new Map((await definedAlternations(study)).map((alternation) => [alternation.name, alternation]));
  const candidates: Candidates = new Map();
  for (const { verb, alternation } of counts.has("examples") ? rows : [])
    offerExamples(candidates, counts.table("examples"), verb, defined.get(alternation)!);
  return candidates;
}

/** The rows with their sentences, which a store keeps. */
export async function withSentences(study: Study, rows: readonly AlternationScore[]): Promise<AlternationRow[]> {
  const keys = rows.map(({ verb, alternation }) => `${verb}\t${alternation}`);
  const byKey = new Map(keys.map((key, place) => [key, rows[place]]));
  const pairs = await study.keepEach("alternation pairs", await inputsOf(study), keys, async (missing) => {
    const wanted = missing.map((key) => byKey.get(key)!);
    const candidates = await candidatesFor(study, wanted);
    return wanted.map((row) => pairAmong(candidates, row));
  });
  return rows.map((row, place) => ({ ...row, sentences: pairs[place] }));
}
