import { VerbclassError } from "../base/errors.ts";
import { leading } from "../base/order.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import { countView } from "../records/counts/count-view.ts";
import type { Counts } from "../records/counts/counts.ts";
import { guestsAmong } from "../records/guests.ts";
import type { Settings } from "../records/settings.ts";
import type { Vectors, View } from "../records/vectors.ts";
import { countsOf } from "../records/vectors.ts";
import { matchVerbs } from "./matching.ts";

export interface FitOptions extends Pick<Settings, "preset" | "minFrequency"> {
  stages: readonly Choice[];
  /** These are fitted whatever their frequency, and they alone are selected. */
  verbs?: readonly string[] | undefined;
  /** Without `verbs`: the first and last frequency rank to select, from 1. */
  ranks?: readonly [number, number] | undefined;
  /** The vectors of a larger corpus, for the stages that read them. */
  reference?: Vectors | undefined;
}

/** 20 from about 90,000 clauses on, and less for a smaller corpus. */
export function defaultMinFrequency(clauses: number): number {
  return Math.max(1, Math.min(20, Math.round(Math.sqrt(clauses) / 15)));
}

/** Chooses the verbs and runs the stages. The counts are taken as they are, so their lemmas should be repaired. */
export async function fitVectors(counts: Counts, options: FitOptions, context: Context): Promise<Vectors> {
  return extendVectors(chosenVerbs(counts, options, context), options.stages, context, options.reference);
}

/** Vectors that have their verbs, and no views yet. */
export function chosenVerbs(counts: Counts, options: FitOptions, context: Context): Vectors {
  const { preset, ranks } = options;
  const frequency = counts.frequencies();
  const minFrequency = options.minFrequency ?? defaultMinFrequency(counts.totals.clauses);
  const frequent = [...frequency.keys()].filter((verb) => frequency.get(verb)! >= minFrequency);
  const byRank = ranks && leading(frequency, ranks[1]).slice(ranks[0] - 1);
  const chosen = new Set(options.verbs ? matchVerbs(options.verbs, frequency.keys(), context) : (byRank ?? frequent));
  if (frequency.size === 0)
    throw new VerbclassError("there are no verbs to describe: the input has none", "Check the input");
  if (chosen.size === 0) {
    const [wanted, remedy] = options.verbs
      ? ["is listed", "Check --verbs"]
      : ranks
        ? [`has a rank from ${ranks[0]} to ${ranks[1]}`, "Choose others with --ranks or --verbs"]
        : [`is seen ${minFrequency} times`, "Check the input, or lower --min-frequency"];
    throw new VerbclassError(
      `there are no verbs to describe: the input has ${frequency.size}, and none ${wanted}`,
      remedy,
    );
  }
  const verbs = [...new Set([...frequent, ...chosen])].sort();
  return {
    kind: "vectors",
    settings: { ...counts.settings, preset, minFrequency, stages: [] },
    verbs,
    frequencies: verbs.map((verb) => frequency.get(verb)!),
    selected: verbs.flatMap((verb, row) => (chosen.has(verb) ? [row] : [])),
    views: [],
    counts,
  };
}

/** Runs further stages on vectors, which read the counts that the vectors carry. */
export async function extendVectors(
  vectors: Vectors,
  stages: readonly Choice[],
  context: Context,
  reference?: Vectors,
  guests = guestsAmong(vectors),
): Promise<Vectors> {
  const counts = countsOf(vectors);
  const { verbs, frequencies, settings } = vectors;
  let views: readonly View[] = vectors.views;
  for (const stage of stages.map((choice) => createPlugin("stage", choice, context))) {
    context.phase?.("describing verbs");
    views = await stage({ counts, verbs, frequencies, guests, views, reference, countView });
  }
  return { ...vectors, views, settings: { ...settings, stages: [...(settings.stages ?? []), ...stages] } };
}
