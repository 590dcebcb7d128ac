import { isDeepStrictEqual } from "node:util";
import { describeClasses } from "@verbclass/cluster";
import {
  type Choice,
  type Classes,
  classify,
  matchStart,
  nameOf,
  type Preset,
  type Registry,
  type Settings,
  type Vectors,
} from "@verbclass/core";
import { readGold } from "@verbclass/eval";
import { type CommonOptions, createContext } from "./context.ts";
import { features, type VerbOptions } from "./features.ts";
import { type Given, load } from "./load.ts";

export interface ClusterOptions extends CommonOptions, Pick<VerbOptions, "verbs"> {
  k?: number | undefined;
  /** The clusterers to run in turn; by default the preset's. */
  method?: readonly Choice[] | undefined;
  distance?: Choice | undefined;
  /** A table of classes to start from. */
  start?: string | undefined;
}

/** A preset's own k is lowered for few verbs, so that its classes have this many on average. */
const LEAST_MEAN_SIZE = 4;

/** The preset that made the vectors or has the same stages, or else one that suits their values. */
export function presetFor({ settings, views }: Vectors, registry: Registry): Preset {
  if (settings.preset !== undefined) return registry.get("preset", settings.preset);
  const same = registry.all("preset").findLast(({ stages }) => isDeepStrictEqual(stages, settings.stages));
  if (same) return same;
  return registry.get(
    "preset",
    views.every(({ unit }) => unit === "count" || unit === "probability") ? "d2" : "default",
  );
}

/** Which tables happened to be counted says nothing about the classes, unless they were given options. */
function methodOf({ observers, tables, ...settings }: Settings): Settings {
  const adjusted = tables?.filter((table) => table !== nameOf(table));
  return adjusted?.length ? { ...settings, tables: adjusted } : settings;
}

/** Clusters vectors. */
export async function cluster(given: Given, options: ClusterOptions = {}): Promise<Classes> {
  const context = await createContext(options);
  const start = options.start === undefined ? undefined : await readGold(options.start);
  const vectors = await features(await load(given, ["vectors"]), { ...options, preset: undefined });
  const preset =
    options.preset === undefined
      ? presetFor(vectors, context.registry)
      : context.registry.get("preset", options.preset);
  const { preset: madeBy = preset.name } = vectors.settings;
  if (madeBy !== preset.name) {
    context.note(
      `the vectors are those of preset ${madeBy}, so --preset ${preset.name} only chooses how they are clustered; give it to features for the whole method`,
    );
  }
  const continuing = preset.clusterers.filter((choice) => !context.registry.get("clusterer", choice).ignoresStart);
  const usual = !start ? preset.clusterers : continuing.length > 0 ? continuing : ["kmeans"];
  const classes = await classify(
    { ...vectors, settings: { ...methodOf(vectors.settings), preset: vectors.settings.preset ?? preset.name } },
    {
      clusterers: options.method?.length ? options.method : usual,
      distance: options.distance ?? preset.distance,
      k: options.k ?? (preset.k && Math.min(preset.k, Math.ceil(vectors.selected.length / LEAST_MEAN_SIZE))),
      start:
        start &&
        matchStart(
          start,
          vectors.selected.map((row) => vectors.verbs[row]),
          context,
        ),
    },
    context,
  );
  return { ...classes, descriptions: describeClasses(vectors, classes) };
}
