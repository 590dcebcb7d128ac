// The step of a study that gives its vectors: from vectors that were opened, from a store's cache, or by fitting.
import { VerbclassError } from "../base/errors.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Vectors, View } from "../records/vectors.ts";
import { fitOptions, selectVerbs, viewsStand } from "./describe.ts";
import { chosenVerbs, extendVectors } from "./fit.ts";
import { isReferenceStage } from "./reference.ts";
import type { Study } from "./study.ts";
import { Fit } from "./study-fit.ts";
import { tablesOf } from "./tables.ts";

/** The stages that describe a corpus: those of `use`, or else the preset's. */
export function stagesOf({ options, context }: Study): readonly Choice[] {
  return options.use ?? context.registry.get("preset", options.preset ?? "default").stages;
}

/** The tables that the stages read. Creating the stages shows a wrong option before the corpus has been counted. */
function stageTables(study: Study): string[] {
  for (const stage of stagesOf(study)) createPlugin("stage", stage, study.context);
  return tablesOf(stagesOf(study), study.context.registry);
}

/** The study's reference, if it has one. A reference in another language is refused. */
async function checkedReference(study: Study): Promise<Study | undefined> {
  const reference = await study.reference();
  const [own, other] = [study.options.lang ?? study.source.settings.lang, reference?.source.settings.lang];
  if (!own || !other || nameOf(own) === nameOf(other)) return reference;
  throw new VerbclassError(
    `the reference is in the language ${nameOf(other)}, but the input is in ${nameOf(own)}`,
    "Give --reference a corpus of the same language",
  );
}

/** The verbs of the study's reference, described by those of the stages that come before the one that reads it. */
export async function referenceVectors(study: Study, stages: readonly Choice[]): Promise<Vectors | undefined> {
  const reference = await checkedReference(study);
  return (await reference?.with({ use: stages.slice(0, stages.findIndex(isReferenceStage)) }))?.vectors();
}

/** Counts what the study's stages read, and chooses its verbs. */
function fitOf(study: Study): Promise<{ fit: Fit; raw: Counts }> {
  return study.derive("fit", study.describing, async () => {
    const { source, options, context } = study;
    // A wrong reference shows before the corpus has been counted.
    await checkedReference(study);
    const tables = source.kind === "parser output" || study.store ? stageTables(study) : undefined;
    const raw = await study.counts(tables);
    const chosen = fitOptions(source.kind === "vectors" ? source : raw, options, context);
    const { stages } = chosen;
    const reference = await referenceVectors(study, stages);
    const read = source.kind === "counts" ? tablesOf(stages, context.registry) : tables;
    const vectors = chosenVerbs(await study.repairedCounts(read), chosen, context);
    return { fit: new Fit(study, vectors, stages, reference), raw };
  });
}

export async function vectorsOf(study: Study): Promise<Vectors> {
  const { source, options, context } = study;
  if (source.kind === "vectors" && viewsStand(source, options)) {
    const vectors = options.verbs ? selectVerbs(source, options.verbs, context) : source;
    if (!options.use) return vectors;
    const extended = await extendVectors({ ...vectors, counts: await study.repairedCounts() }, options.use, context);
    return { ...extended, counts: source.counts };
  }
  const { fit, raw } = await fitOf(study);
  const { vectors, stages } = fit;
  const settings = {
    ...raw.settings,
    preset: vectors.settings.preset,
    ...study.repairing,
    ...vectors.settings,
    stages,
  };
  return { ...vectors, views: await fit.views(), settings, counts: raw };
}

/**
 * The study, or for vectors that were opened, one that fits them again from their counts. Those may come from another
 * release, so new rows would not suit them. Naming the threshold is what calls for a new fit; see `viewsStand`.
 */
export async function refitted(study: Study): Promise<Study> {
  const { source, options } = study;
  if (source.kind !== "vectors") return study;
  return study.with({ minFrequency: options.minFrequency ?? source.settings.minFrequency ?? 1 });
}

/** All verbs that are too rare for the vectors of a `refitted` study, as guests, unless a stage takes none. */
export async function rareViews(study: Study): Promise<{ verbs: string[]; views: View[] } | undefined> {
  const { fit } = await fitOf(study);
  if (!fit.takesGuests) return undefined;
  const { verbs, matrices } = await fit.rare();
  const { views } = await study.vectors();
  return { verbs, views: views.map((view, place) => ({ ...view, matrix: matrices[place] })) };
}
