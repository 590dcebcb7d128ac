import {
  type Choice,
  type Context,
  type Counts,
  countsOf,
  extendVectors,
  type FitOptions,
  fitVectors,
  matchVerbs,
  type Settings,
  type Vectors,
} from "@verbclass/core";
import { DEFAULT_REPAIR } from "../presets.ts";
import { type CommonOptions, createContext } from "./context.ts";
import { givenCorrections, listedVerbs } from "./lists.ts";
import { type Given, load } from "./load.ts";

/** Which verbs are described, and under which lemmas. */
export interface VerbOptions {
  /** A file whose first column lists the verbs, a built-in gold standard, or the verbs themselves. */
  verbs?: string | readonly string[] | undefined;
  minFrequency?: number | undefined;
  ranks?: readonly [number, number] | undefined;
  repair?: Choice | undefined;
  /** A file of lemma corrections. */
  corrections?: string | undefined;
}

export interface FeatureOptions extends CommonOptions, VerbOptions {
  /** The stages to run; by default the preset's. */
  use?: readonly Choice[] | undefined;
}

/** The options, with the files that they name read. */
interface Request extends Omit<FeatureOptions, "use" | "verbs" | "corrections"> {
  use: readonly Choice[];
  verbs: string[] | undefined;
  corrections: Settings["corrections"];
}

/** Whether the preset's stages run from the start. Otherwise those in `use` follow any that have run. */
function startsAfresh({ kind, settings }: Counts | Vectors, { use, preset }: Request): boolean {
  return use.length === 0 && (kind === "counts" || (preset !== undefined && preset !== settings.preset));
}

/** Whether the views are what fitting again would give: nothing changes the verbs that they were fitted on. */
function viewsStand(vectors: Vectors, request: Request): boolean {
  const { minFrequency, ranks, repair, corrections, verbs = [] } = request;
  if (startsAfresh(vectors, request)) return false;
  if ([minFrequency, ranks, repair, corrections].some((option) => option !== undefined)) return false;
  const fitted = new Set(vectors.verbs);
  // Without counts no verb can be added, so the list selects what it can.
  return !vectors.counts || verbs.every((verb) => fitted.has(verb));
}

function select(vectors: Vectors, verbs: readonly string[], context: Context): Vectors {
  const chosen = new Set(matchVerbs(verbs, vectors.verbs, context));
  return { ...vectors, selected: vectors.verbs.flatMap((verb, row) => (chosen.has(verb) ? [row] : [])) };
}

/** The verbs that an earlier stage selected, unless it took all. */
function selectionOf(material: Counts | Vectors): string[] | undefined {
  if (material.kind === "counts" || material.selected.length === material.verbs.length) return undefined;
  return material.selected.map((row) => material.verbs[row]);
}

/** What is not asked for stays as the input had it. */
function fitOptions(material: Counts | Vectors, request: Request, { registry }: Context): FitOptions {
  const { settings } = material;
  const { use, verbs, ranks } = request;
  // Stages that are chosen for counts owe nothing to the preset that those were counted for.
  const named = request.preset ?? (material.kind === "counts" && use.length > 0 ? undefined : settings.preset);
  const preset = registry.get("preset", named ?? "default");
  const afresh = startsAfresh(material, request);
  return {
    preset: afresh ? preset.name : named,
    stages: afresh ? preset.stages : [...(settings.stages ?? []), ...use],
    repair: request.repair ?? settings.repair ?? DEFAULT_REPAIR,
    corrections: request.corrections ?? settings.corrections,
    minFrequency: request.minFrequency ?? settings.minFrequency,
    verbs: verbs ?? (ranks ? undefined : selectionOf(material)),
    ranks: ranks ?? preset.ranks,
  };
}

/** Turns counts into vectors, or runs further stages on vectors. */
export async function features(given: Given, options: FeatureOptions = {}): Promise<Vectors> {
  const context = await createContext(options);
  const use = options.use ?? [];
  const request = { ...options, use, verbs: await listedVerbs(options), corrections: await givenCorrections(options) };
  const material = await load(given, ["counts", "vectors"]);
  const fit = fitOptions(material, request, context);
  if (material.kind === "counts") return fitVectors(material, fit, context);
  if (!viewsStand(material, request)) return fitVectors(countsOf(material), fit, context);
  const vectors = request.verbs ? select(material, request.verbs, context) : material;
  return use.length > 0 ? extendVectors(vectors, use, context) : vectors;
}
