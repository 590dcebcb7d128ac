// The part of a new store's cache that another thread can derive.
import { type Context, defineJob, type Installation, Study, VerbclassError } from "@verbclass/core";
import { neighbourhoodOf, rareVerbs } from "./neighbourhood.ts";

/** A store may be too small for a step, or lack its observations. That is said when someone asks for the result. */
export async function ifPossible(step: Promise<unknown>): Promise<void> {
  await step.catch((error) => {
    if (!(error instanceof VerbclassError)) throw error;
  });
}

/** A study of its own for one step, so that what the step holds in memory is let go after it. */
export function openAgain(store: string, { registry, jobs, phase }: Context, installation: Installation) {
  return Study.open(store, { jobs, onPhase: phase }, ["store"], { ...installation, createRegistry: () => registry });
}

/** The rare verbs come first, since the fit that describes them describes the others too. */
export const prepareVectors = (study: Study) => ifPossible(rareVerbs(study).then(() => neighbourhoodOf(study, [])));

/** @param installation Is asked late, since it lists this job among its plugins. */
export const prepareVectorsJob = (installation: () => Installation) =>
  defineJob({
    name: "prepare-vectors",
    summary: "Fits the default vectors of a store, and keeps them in its cache",
    start: (_: undefined, context) => ({
      run: async (store: string) => prepareVectors(await openAgain(store, context, installation())),
    }),
  });
