import { VerbclassError } from "../base/errors.ts";
import { leading } from "../base/order.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import { countView } from "../records/counts/count-view.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Settings } from "../records/envelope.ts";
import type { Vectors, View } from "../records/vectors.ts";
import { countsOf } from "../records/vectors.ts";
import { matchCorrections } from "./corrections.ts";
import { matchVerbs } from "./matching.ts";
import { settled } from "./settle.ts";

export interface FitOptions extends Pick<Settings, "preset" | "repair" | "corrections" | "minFrequency"> {
  stages: readonly Choice[];
  /** These are fitted whatever their frequency, and they alone are selected. */
  verbs?: readonly string[] | undefined;
  /** Without `verbs`: the first and last frequency rank to select, from 1. */
  ranks?: readonly [number, number] | undefined;
}

/** 20 from about 90,000 clauses on, and less for a smaller corpus. */
export function defaultMinFrequency(clauses: number): number {
  return Math.max(1, Math.min(20, Math.round(Math.sqrt(clauses) / 15)));
}

/** What each repaired lemma becomes. The user's corrections win, and apply to the results of the learned ones too. */
export function lemmaRepairs(
  counts: Counts,
  { repair, corrections = [] }: Pick<Settings, "repair" | "corrections">,
  context: Context,
): Map<string, string | null> {
  const names = repair ? createPlugin("repair", repair, context)(counts) : new Map<string, string | null>();
  // A multi-word verb has the forms of its base verb, so a repair would take it for a wrong lemma.
  for (const unit of counts.settings.multiwords ?? []) names.delete(unit);
  const known = corrections.length > 0 ? [...counts.frequencies().keys(), ...names.values()] : [];
  const own = matchCorrections(
    corrections,
    known.filter((lemma) => lemma !== null),
    context,
  );
  for (const target of own.values()) if (target !== null) names.delete(target);
  for (const [lemma, target] of names)
    if (target !== null && own.has(target)) names.set(lemma, own.get(target) ?? null);
  return new Map([...names, ...own]);
}

/** The counts with their lemmas repaired as the settings say, and their doubts settled. */
export function repairCounts(
  counts: Counts,
  settings: Pick<Settings, "repair" | "corrections">,
  context: Context,
): Counts {
  return settled(counts.renamed(lemmaRepairs(counts, settings, context)), context);
}

/** Repairs the lemmas, chooses the verbs and runs the stages. */
export async function fitVectors(raw: Counts, options: FitOptions, context: Context): Promise<Vectors> {
  const { preset, repair, corrections, stages, ranks } = options;
  const counts = repairCounts(raw, options, context);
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
  const vectors: Vectors = {
    kind: "vectors",
    settings: { ...raw.settings, preset, repair, corrections, minFrequency, stages: [] },
    verbs,
    frequencies: verbs.map((verb) => frequency.get(verb)!),
    selected: verbs.flatMap((verb, row) => (chosen.has(verb) ? [row] : [])),
    views: [],
    counts: raw,
  };
  return runStages(vectors, counts, stages, context);
}

/** Runs further stages on vectors that were fitted before. */
export function extendVectors(vectors: Vectors, stages: readonly Choice[], context: Context): Promise<Vectors> {
  // Corrections that match nothing were named when the vectors were fitted.
  const counts = repairCounts(countsOf(vectors), vectors.settings, { ...context, note() {} });
  return runStages(vectors, counts, stages, context);
}

async function runStages(
  vectors: Vectors,
  counts: Counts,
  stages: readonly Choice[],
  context: Context,
): Promise<Vectors> {
  const { verbs, frequencies, settings } = vectors;
  let views: readonly View[] = vectors.views;
  for (const stage of stages.map((choice) => createPlugin("stage", choice, context))) {
    views = await stage({ counts, verbs, frequencies, views, countView });
  }
  return { ...vectors, views, settings: { ...settings, stages: [...(settings.stages ?? []), ...stages] } };
}
