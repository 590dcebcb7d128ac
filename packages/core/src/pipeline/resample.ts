// Resamples a corpus, to show how much a result owes to the texts that happen to be in it.
import { VerbclassError } from "../base/errors.ts";
import { seededRandom, shuffled } from "../base/random.ts";
import type { Vectors } from "../records/vectors.ts";
import { fitVectors } from "./fit.ts";
import { countFolds, sumOfFolds } from "./folds.ts";
import { settleCounts } from "./settle.ts";
import type { Study } from "./study.ts";
import { referenceVectors } from "./study-vectors.ts";
import { tablesOf } from "./tables.ts";

/** Fewer documents than this have too few different halves. */
const LEAST_DOCUMENTS = 8;
/** A block should be as long as a document, so that it holds a topic, but a small corpus still needs many of them. */
const [LONGEST_BLOCK, LEAST_BLOCKS] = [200, 100];

/** Refuses an input that cannot be resampled. It is asked before the corpus is read for the first time. */
export function requireResampling(study: Study): void {
  const { kind } = study.source;
  const isCorpus = kind === "parser output" || kind === "clauses";
  if (isCorpus && study.canReadTwice) return;
  throw new VerbclassError(
    `--stability reads the corpus's sentences a second time, but the input is ${isCorpus ? "a stream" : kind}`,
    "Give the corpus as files, or as a store made by verbclass index",
  );
}

async function foldsOf(study: Study, { settings: { stages = [] }, counts }: Vectors) {
  const { context } = study;
  const settings = await study.settings(tablesOf(stages, context.registry));
  const blockSize = Math.min(Math.ceil((counts?.totals.sentences || 1) / LEAST_BLOCKS), LONGEST_BLOCK);
  // The first reading has said all that there is to say about the corpus.
  const quiet = await study.with({ onNote: undefined });
  const count = (byDocument: boolean) => countFolds(quiet, settings, { blockSize, byDocument });
  const marked = await count(true);
  const areTooFew = marked.documents > 0 && marked.documents + marked.blocks < LEAST_DOCUMENTS;
  const { folds, documents, blocks } = areTooFew ? await count(false) : marked;
  if (folds.length < 2) throw new VerbclassError("one sentence cannot be resampled", "Leave out --stability");
  const units = [documents > 0 && `${documents} documents`, blocks > 0 && `${blocks} blocks of ${blockSize} sentences`];
  context.note(`stability is measured on random halves of ${units.filter(Boolean).join(" and ")}`);
  return folds;
}

/**
 * The study's vectors, fitted anew on each of some random halves of its corpus. A half varies as much as a bootstrap
 * sample does, and repeats no sentence, which would make a word seen once look well attested. Lemmas are repaired and
 * doubts are settled as in the whole corpus, so the verbs are the same.
 */
export async function* resampledVectors(study: Study, resamples: number): AsyncGenerator<Vectors> {
  const whole = await study.vectors();
  const { stages = [], preset, minFrequency = 1, tables } = whole.settings;
  const folds = await foldsOf(study, whole);
  const [repairs, decisions] = [await study.repairs(), await study.decisions(tables)];
  const context = { ...study.context, note() {} };
  const random = seededRandom(context.seed);
  const verbs = whole.selected.map((row) => whole.verbs[row]);
  const fit = {
    stages,
    preset,
    minFrequency: Math.ceil(minFrequency / 2),
    reference: await referenceVectors(study, stages),
  };
  for (let resample = 0; resample < resamples; resample++) {
    const half = sumOfFolds(shuffled(folds, random).slice(0, Math.ceil(folds.length / 2)));
    const counts = settleCounts(half, decisions, context, repairs);
    const seen = counts.frequencies();
    const present = verbs.filter((verb) => seen.has(verb));
    yield present.length > 0
      ? await fitVectors(counts, { ...fit, verbs: present }, context)
      : { ...whole, selected: [] };
  }
}
