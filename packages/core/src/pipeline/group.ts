// Decides how vectors are clustered: as their preset says, unless the user asks for something else.
import { isDeepStrictEqual } from "node:util";
import { VerbclassError } from "../base/errors.ts";
import { flagOf, nameOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Preset } from "../plugins/preset.ts";
import type { Registry } from "../plugins/registry.ts";
import type { Classes } from "../records/classes.ts";
import type { Settings } from "../records/settings.ts";
import type { Vectors } from "../records/vectors.ts";
import { classify } from "./classify.ts";
import { matchStart } from "./matching.ts";
import { CLUSTER_OPTIONS } from "./options.ts";
import type { Request } from "./request.ts";

/** A preset's own k is lowered for few verbs, so that its classes have this many on average. */
const LEAST_MEAN_SIZE = 4;

/** The preset that made the vectors or has the same stages, or else one that suits their values. */
export function presetFor({ settings, views }: Vectors, registry: Registry): Preset {
  if (settings.preset !== undefined) return registry.get("preset", settings.preset);
  const same = registry.all("preset").findLast(({ stages }) => isDeepStrictEqual(stages, settings.stages));
  const counted = views.every(({ unit }) => unit === "count" || unit === "probability");
  return same ?? registry.get("preset", counted ? "d2" : "default");
}

/** Which tables happened to be counted says nothing about the classes, unless they were given options. */
function methodOf({ observers, tables, learned, ...settings }: Settings): Settings {
  const adjusted = tables?.filter((table) => table !== nameOf(table));
  return adjusted?.length ? { ...settings, tables: adjusted } : settings;
}

/** The options that change vectors. Classes that come alone have none. */
const DESCRIBING = ["where", "corrections", "repair", "preset", "use", "minFrequency", "reference"];

/**
 * Refuses options that would have no effect on an input that holds classes already.
 * @param hasSource Whether the corpus or counts behind the classes were given too.
 */
export function refuseClustering(options: object, hasSource = false): void {
  const names = [...Object.keys(CLUSTER_OPTIONS), "verbs", "ranks", ...(hasSource ? [] : DESCRIBING)];
  const given = names.find((name) => Reflect.get(options, name) !== undefined);
  if (given === undefined) return;
  const flag = flagOf(given);
  throw new VerbclassError(
    `${flag} is for clustering, but the input holds classes already`,
    `Leave out ${flag} or the classes`,
  );
}

/** Clusters the selected verbs of the vectors as the request says. */
export function groupVerbs(vectors: Vectors, request: Request, context: Context): Promise<Classes> {
  const { registry } = context;
  const preset = request.preset === undefined ? presetFor(vectors, registry) : registry.get("preset", request.preset);
  const { preset: madeBy = preset.name } = vectors.settings;
  if (madeBy !== preset.name) {
    context.note(
      `the vectors are those of preset ${madeBy}, so --preset ${preset.name} only chooses how they are clustered; give it to features for the whole method`,
    );
  }
  const verbs = vectors.selected.map((row) => vectors.verbs[row]);
  const continuing = preset.clusterers.filter((choice) => !registry.get("clusterer", choice).ignoresStart);
  const usual = !request.start ? preset.clusterers : continuing.length > 0 ? continuing : ["kmeans"];
  context.phase?.("clustering");
  return classify(
    { ...vectors, settings: { ...methodOf(vectors.settings), preset: madeBy } },
    {
      clusterers: request.method ?? usual,
      distance: request.distance ?? preset.distance,
      k: request.k ?? (preset.k && Math.min(preset.k, Math.ceil(verbs.length / LEAST_MEAN_SIZE))),
      start: request.start && matchStart(request.start, verbs, context),
    },
    context,
  );
}
