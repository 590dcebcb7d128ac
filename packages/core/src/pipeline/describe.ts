// Decides which verbs are described by which stages. What the user does not ask for stays as the input had it.
import type { Context } from "../plugins/plugin.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Vectors } from "../records/vectors.ts";
import type { FitOptions } from "./fit.ts";
import { matchVerbs } from "./matching.ts";
import { isReferenceStage, REFERENCE_STAGE } from "./reference.ts";
import type { Request } from "./request.ts";

/** Whether the preset's stages run from the start. Otherwise those in `use` follow any that have run. */
function startsAfresh({ kind, settings }: Counts | Vectors, { use, preset }: Request): boolean {
  return !use && (kind === "counts" || (preset !== undefined && preset !== settings.preset));
}

/** Whether the views are what fitting again would give, because nothing changes the verbs that they were fitted on. */
export function viewsStand(vectors: Vectors, request: Request): boolean {
  const { minFrequency, ranks, repair, corrections, reference, verbs = [] } = request;
  if (startsAfresh(vectors, request)) return false;
  if ([minFrequency, ranks, repair, corrections, reference].some((option) => option !== undefined)) return false;
  const fitted = new Set(vectors.verbs);
  // Without counts no verb can be added, so the list selects what it can.
  return !vectors.counts || verbs.every((verb) => fitted.has(verb));
}

/** The same vectors with the listed verbs selected. */
export function selectVerbs(vectors: Vectors, verbs: readonly string[], context: Context): Vectors {
  const chosen = new Set(matchVerbs(verbs, vectors.verbs, context));
  return { ...vectors, selected: vectors.verbs.flatMap((verb, row) => (chosen.has(verb) ? [row] : [])) };
}

/** The verbs that an earlier stage selected, unless it took all. */
function selectionOf(material: Counts | Vectors): string[] | undefined {
  if (material.kind === "counts" || material.selected.length === material.verbs.length) return undefined;
  return material.selected.map((row) => material.verbs[row]);
}

/** How to fit vectors to counts, or anew to the counts behind earlier vectors. */
export function fitOptions(material: Counts | Vectors, request: Request, { registry }: Context): FitOptions {
  const { settings } = material;
  const { use = [], verbs, ranks } = request;
  // Stages that are chosen for counts owe nothing to the preset that those were counted for.
  const named = request.preset ?? (material.kind === "counts" && use.length > 0 ? undefined : settings.preset);
  const preset = registry.get("preset", named ?? "default");
  const afresh = startsAfresh(material, request);
  const stages = afresh ? preset.stages : [...(settings.stages ?? []), ...use];
  const lends = request.reference !== undefined && !stages.some(isReferenceStage);
  return {
    preset: afresh ? preset.name : named,
    stages: lends ? [...stages, REFERENCE_STAGE] : stages,
    minFrequency: request.minFrequency ?? settings.minFrequency,
    verbs: verbs ?? (ranks ? undefined : selectionOf(material)),
    ranks: ranks ?? preset.ranks,
  };
}
