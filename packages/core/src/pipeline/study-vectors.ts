// The step of a study that gives its vectors: from vectors that were opened, from a store's cache, or by fitting.
import { createPlugin } from "../plugins/registry.ts";
import { countsOf, type Vectors } from "../records/vectors.ts";
import { fitOptions, selectVerbs, viewsStand } from "./describe.ts";
import { extendVectors, fitVectors } from "./fit.ts";
import type { Study } from "./study.ts";
import { tablesBehind } from "./study-repairs.ts";
import { tablesOf } from "./tables.ts";

/** The tables that the stages read. Creating the stages shows a wrong option before the corpus has been counted. */
function stageTables({ options, context }: Study): string[] {
  const stages = options.use ?? context.registry.get("preset", options.preset ?? "default").stages;
  for (const stage of stages) createPlugin("stage", stage, context);
  return tablesOf(stages, context.registry);
}

/** Makes the function that runs stages. A store keeps their views, unless a wordnet, whose files may change, has a part. */
function stageRunner(study: Study): typeof extendVectors {
  if (!study.store || study.context.wordnet.length > 0) return extendVectors;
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

export async function vectorsOf(study: Study): Promise<Vectors> {
  const { source, options, context } = study;
  if (source.kind === "vectors" && viewsStand(source, options)) {
    const vectors = options.verbs ? selectVerbs(source, options.verbs, context) : source;
    if (!options.use) return vectors;
    const extended = await extendVectors({ ...vectors, counts: await study.repairedCounts() }, options.use, context);
    return { ...extended, counts: source.counts };
  }
  const tables = source.kind === "parser output" || study.store ? stageTables(study) : undefined;
  const raw = await study.counts(tables);
  const fit = fitOptions(source.kind === "vectors" ? source : raw, options, context);
  const vectors = await fitVectors(await study.repairedCounts(tables), fit, context, stageRunner(study));
  const settings = { ...raw.settings, preset: fit.preset, ...study.repairing, ...vectors.settings };
  return { ...vectors, settings, counts: raw };
}
