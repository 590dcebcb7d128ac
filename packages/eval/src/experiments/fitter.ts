import {
  type Choice,
  type Context,
  type Counts,
  extendVectors,
  fitVectors,
  restrictVectors,
  seededRandom,
  shuffled,
  type Vectors,
} from "@verbclass/core";
import type { GridSetting } from "./grid.ts";

function furtherVerbs({ verbs }: GridSetting, counts: Counts, seed: number): string[] {
  if (!verbs) return [];
  const frequencies = counts.frequencies();
  if ("random" in verbs) return shuffled(frequencies.keys(), seededRandom(seed)).slice(0, verbs.random);
  const [least, most] = verbs.frequency;
  return [...frequencies].flatMap(([verb, frequency]) => (frequency >= least && frequency <= most ? [verb] : []));
}

/** Makes the function that gives a setting's vectors. Stages that several settings begin with are run once. */
export function fitter(counts: Counts, goldVerbs: readonly string[], usual: number | undefined, context: Context) {
  const fitted = new Map<string, Vectors>();
  async function fit(setting: GridSetting, stages: readonly Choice[]): Promise<Vectors> {
    const key = JSON.stringify([setting.verbs, setting.fit, stages]);
    const known = fitted.get(key);
    if (known) return known;
    const minFrequency = setting.fit === "clustered" ? Number.MAX_SAFE_INTEGER : usual;
    const verbs = () => [...goldVerbs, ...furtherVerbs(setting, counts, context.seed)];
    const vectors = await (stages.length > 0
      ? extendVectors(await fit(setting, stages.slice(0, -1)), stages.slice(-1), context)
      : fitVectors(counts, { stages, minFrequency, verbs: verbs() }, context));
    fitted.set(key, vectors);
    return vectors;
  }
  return async (setting: GridSetting, stages: readonly Choice[]): Promise<Vectors> => {
    const vectors = await fit(setting, stages);
    return { ...restrictVectors(vectors, vectors.selected), counts: undefined };
  };
}
