// Leaves in a new store's cache what most questions need, so that the first is as quick as any other.
import { drain, learningOf, runJob, type Study, tablesOf } from "@verbclass/core";
import { DEFAULT_INDUCER, framePrepositions, prepareSenses } from "@verbclass/features";
import { lexicon } from "./commands/lexicon.ts";
import { installation } from "./installation.ts";
import { ifPossible, prepareVectors, prepareVectorsJob } from "./prepare-vectors.ts";

/** Below this many clauses, a second thread takes longer to start than it saves. */
const FEW_CLAUSES = 50_000;

export async function prepareStore(indexed: Study): Promise<void> {
  const study = await indexed.with({ onNote: undefined });
  const { store, context } = study;
  const { registry, jobs } = context;
  const { totals } = await study.counts(tablesOf(registry.get("preset", "default").stages, registry));
  // The vectors are fitted on another thread, from the tables that are now in the cache, while this one writes the lexicon.
  const isApart = jobs > 1 && registry.workerEntry && totals.clauses >= FEW_CLAUSES;
  const job = prepareVectorsJob(() => installation);
  const vectors = isApart ? drain(runJob(job, undefined, [store!.folder], context)) : prepareVectors(study);
  async function rest(): Promise<void> {
    await store!.keys();
    await study.counts();
    await learningOf(study);
    await ifPossible(lexicon(study));
    await framePrepositions(study);
    await prepareSenses(study, DEFAULT_INDUCER);
  }
  await Promise.all([vectors, rest()]);
}
