// The step of a study that gives its vectors: from vectors that were opened, from a store's cache, or by fitting.
import { VerbclassError } from "../base/errors.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import { createPlugin } from "../plugins/registry.ts";
import { countsOf, type Vectors } from "../records/vectors.ts";
import { fitOptions, selectVerbs, viewsStand } from "./describe.ts";
import { extendVectors, fitVectors } from "./fit.ts";
import { isReferenceStage } from "./reference.ts";
import type { Study } from "./study.ts";
import { tablesBehind } from "./study-repairs.ts";
import { tablesOf } from "./tables.ts";

/** The tables that the stages read. Creating the stages shows a wrong option before the corpus has been counted. */
function stageTables({ options, context }: Study): string[] {
  const stages = options.use ?? context.registry.get("preset", options.preset ?? "default").stages;
  for (const stage of stages) createPlugin("stage", stage, context);
  return tablesOf(stages, context.registry);
}

/** Makes the function that runs stages. A store keeps their views, unless they depend on other files. */
function stageRunner(study: Study): typeof extendVectors {
  if (!study.store || study.readsOtherFiles) return extendVectors;
  return async (vectors, stages, context) => {
    const tables = tablesBehind(study, tablesOf(stages, context.registry), countsOf(vectors));
    const inputs = [study.repairing, tables, vectors.verbs, stages, context.seed];
    const { views, notes } = await study.keep("views", inputs, async () => {
      const said: string[] = [];
      const made = await extendVectors(vectors, stages, { ...context, note: (message) => said.push(message) });
      return { views: made.views, notes: said };
    });
    for (const note of notes) context.note(note);
    return { ...vectors, views, settings: { ...vectors.settings, stages } };
  };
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

export async function vectorsOf(study: Study): Promise<Vectors> {
  const { source, options, context } = study;
  if (source.kind === "vectors" && viewsStand(source, options)) {
    const vectors = options.verbs ? selectVerbs(source, options.verbs, context) : source;
    if (!options.use) return vectors;
    const extended = await extendVectors({ ...vectors, counts: await study.repairedCounts() }, options.use, context);
    return { ...extended, counts: source.counts };
  }
  // A wrong reference shows before the corpus has been counted.
  await checkedReference(study);
  const tables = source.kind === "parser output" || study.store ? stageTables(study) : undefined;
  const raw = await study.counts(tables);
  const fit = fitOptions(source.kind === "vectors" ? source : raw, options, context);
  fit.reference = await referenceVectors(study, fit.stages);
  const read = source.kind === "counts" ? tablesOf(fit.stages, context.registry) : tables;
  const vectors = await fitVectors(await study.repairedCounts(read), fit, context, stageRunner(study));
  const settings = { ...raw.settings, preset: fit.preset, ...study.repairing, ...vectors.settings };
  return { ...vectors, settings, counts: raw };
}
