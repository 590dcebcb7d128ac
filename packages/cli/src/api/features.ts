import { type Choice, extendVectors, fitVectors, matchVerbs, type Vectors, VerbclassError } from "@verbclass/core";
import { DEFAULT_REPAIR } from "../presets.ts";
import { type CommonOptions, createContext } from "./context.ts";
import { readCorrections, readVerbList } from "./lists.ts";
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

/** Turns counts into vectors, or runs further stages on vectors. */
export async function features(given: Given, options: FeatureOptions = {}): Promise<Vectors> {
  const context = await createContext(options);
  const verbs = options.verbs === undefined ? undefined : await readVerbList(options.verbs);
  const corrections = options.corrections === undefined ? undefined : await readCorrections(options.corrections);
  const material = await load(given, ["counts", "vectors"]);
  const { settings } = material;
  const use = options.use ?? [];
  const earlier = material.kind === "vectors" ? material : undefined;
  const presetName = options.preset ?? (use.length > 0 && !earlier ? undefined : settings.preset);
  const preset = context.registry.get("preset", presetName ?? "default");
  const anew = use.length === 0 && (!earlier || (options.preset !== undefined && options.preset !== settings.preset));
  const { minFrequency, ranks, repair } = options;
  if (earlier && !anew && [minFrequency, ranks, repair, corrections].every((option) => option === undefined)) {
    // The views stand if the list adds no verb to those that they were fitted on.
    const fitted = new Set(earlier.verbs);
    if (!verbs) return use.length > 0 ? extendVectors(earlier, use, context) : earlier;
    if (!earlier.counts || verbs.every((verb) => fitted.has(verb))) {
      const chosen = new Set(matchVerbs(verbs, fitted, context));
      const reselected = {
        ...earlier,
        selected: earlier.verbs.flatMap((verb, row) => (chosen.has(verb) ? [row] : [])),
      };
      return use.length > 0 ? extendVectors(reselected, use, context) : reselected;
    }
  }
  const counts = material.kind === "counts" ? material : material.counts;
  if (!counts)
    throw new VerbclassError("the vectors came without their counts", "Leave out --no-counts in the stage before");
  const kept = earlier && earlier.selected.length < earlier.verbs.length && !ranks ? earlier : undefined;
  return fitVectors(
    counts,
    {
      preset: anew ? preset.name : presetName,
      stages: anew ? preset.stages : [...(settings.stages ?? []), ...use],
      repair: repair ?? settings.repair ?? DEFAULT_REPAIR,
      corrections: corrections ?? settings.corrections,
      minFrequency: minFrequency ?? settings.minFrequency,
      verbs: verbs ?? kept?.selected.map((row) => kept.verbs[row]!),
      ranks: ranks ?? preset.ranks,
    },
    context,
  );
}
