// Leaves in a new store's cache what most questions need, so that the first is as quick as any other.
import { drain, learningOf, runJob, type Study, tablesOf } from "@verbclass/core";
import { DEFAULT_INDUCER, framePrepositions, prepareSenses } from "@verbclass/features";
import { lexicon } from "./commands/lexicon.ts";
import { installation } from "./installation.ts";
import { ifPossible, openAgain, prepareVectors, prepareVectorsJob } from "./prepare-vectors.ts";

/** Below this many clauses, a second thread takes longer to start than it saves. */
const FEW_CLAUSES = 50_000;

async function prepareLexicon(study: Study): Promise<void> {
  await learningOf(study);
  await ifPossible(lexicon(study));
  await framePrepositions(study);
}

/** @param study It holds the counts that were made while the store was written. */
export async function prepareStore(study: Study): Promise<void> {
  const { context } = study;
  const { registry, jobs } = context;
  const store = study.store!;
  const again = () => openAgain(store.folder, context, installation);
  await ifPossible(study.counts(tablesOf(registry.get("preset", "default").stages, registry)));
  // Another thread fits the vectors from the tables that are now in the cache, while this one goes on with the others.
  const isApart = jobs > 1 && registry.workerEntry && store.manifest.totals.clauses >= FEW_CLAUSES;
  const job = prepareVectorsJob(() => installation);
  await Promise.all([
    isApart ? drain(runJob(job, undefined, [store.folder], context)) : again().then(prepareVectors),
    study.counts().then(again).then(prepareLexicon),
    store.keys(),
  ]);
  await ifPossible(prepareSenses(await again(), DEFAULT_INDUCER));
}
