// Leaves in a new store's cache what most questions need, so that the first is as quick as any other.
import { drain, learningOf, runJob, type Study, stagesOf, tablesOf } from "@verbclass/core";
import { framePrepositions } from "@verbclass/features";
import { lexicon } from "./commands/lexicon.ts";
import { installation } from "./installation.ts";
import { ifPossible, openAgain, prepareJob } from "./prepare-job.ts";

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
  const store = study.store!;
  await ifPossible(study.counts(tablesOf(stagesOf(study), context.registry)));
  // Another thread works with the tables that are now in the cache, while this one goes on with the others.
  const job = prepareJob(() => installation);
  await Promise.all([
    drain(runJob(job, undefined, [store.folder], context, store.manifest.totals.clauses < FEW_CLAUSES)),
    study
      .counts()
      .then(() => openAgain(store.folder, context, installation))
      .then(prepareLexicon),
    store.keys(),
  ]);
}
