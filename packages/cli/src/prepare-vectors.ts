// The part of a new store's cache that another thread can derive.
import { defineJob, type Installation, Study, VerbclassError } from "@verbclass/core";
import { rareVerbs } from "./neighbourhood.ts";

/** A corpus may be too small to have vectors or a lexicon. That is said when someone asks for them. */
export async function ifPossible(step: Promise<unknown>): Promise<void> {
  await step.catch((error) => {
    if (!(error instanceof VerbclassError) || error.place.file !== undefined) throw error;
  });
}

export const prepareVectors = (study: Study) => ifPossible(rareVerbs(study));

/** @param installation Is asked late, since it lists this job among its plugins. */
export const prepareVectorsJob = (installation: () => Installation) =>
  defineJob({
    name: "prepare-vectors",
    summary: "Fits the default vectors of a store, and keeps them in its cache",
    start: (_: undefined, { registry }) => ({
      async run(store: string) {
        const withPlugins = { ...installation(), createRegistry: () => registry };
        await prepareVectors(await Study.open(store, { jobs: 1 }, ["store"], withPlugins));
      },
    }),
  });
