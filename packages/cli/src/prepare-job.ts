// The part of a new store's cache that another thread can derive.
import { type Context, defineJob, type Installation, Study, VerbclassError } from "@verbclass/core";
import { DEFAULT_INDUCER, prepareSenses } from "@verbclass/features";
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

const STEPS: ((study: Study) => Promise<unknown>)[] = [
  // The rare verbs come first, since the fit that describes them describes the others too.
  (study) => rareVerbs(study).then(() => neighbourhoodOf(study, [])),
  (study) => prepareSenses(study, DEFAULT_INDUCER),
];

/** @param installation Is asked late, since it lists this job among its plugins. */
export const prepareJob = (installation: () => Installation) =>
  defineJob({
    name: "prepare-store",
    summary: "Derives the default vectors of a store and what senses are found by, and keeps them in its cache",
    start: (_: undefined, context) => ({
      async run(store: string) {
        for (const step of STEPS) await ifPossible(step(await openAgain(store, context, installation())));
      },
    }),
  });
