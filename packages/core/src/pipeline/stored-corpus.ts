// What a study must know about a store: which tables it can give, and which results may be kept in its cache.
import { BUILD } from "../base/build.ts";
import { VerbclassError } from "../base/errors.ts";
import type { Choice } from "../plugins/options.ts";
import type { Registry } from "../plugins/registry.ts";
import type { Settings } from "../records/settings.ts";
import type { Store } from "../store/store.ts";
import { planTables } from "./tables.ts";

/**
 * The key of a result in a store's cache. There is none for a result that a plugin of the user's may have had a hand
 * in, since nothing tells when the plugin, or a file that it reads, has changed.
 * @param inputs All that the result depends on, with the names of the plugins that make it.
 */
export function cacheKey(inputs: unknown, { added }: Registry): string | undefined {
  const key = JSON.stringify([BUILD, inputs]);
  const isNamed = (name: string) => key.includes(JSON.stringify(name)) || key.includes(`"${name}:`);
  return added.some(({ name, replaces }) => replaces || isNamed(name)) ? undefined : key;
}

/** Refuses tables that need observations or further occurrences which the store was not given. */
export function requireHeld(store: Store, needs: Pick<Settings, "observers" | "tables">, registry: Registry): void {
  const { holds, settings } = store.manifest;
  const { observers = [], tables = [] } = needs;
  const lacks = (observer: Choice) => !holds.observers.includes(observer);
  const isMissing = (table: Choice) =>
    planTables([table], registry).observers.some(lacks) ||
    (registry.find("counter", table)?.occurrences !== undefined && !holds.tables.includes(table));
  const missing = tables.find(isMissing) ?? observers.find(lacks);
  if (missing === undefined) return;
  const plugin = registry.added.length > 0 ? " --plugin MODULE" : "";
  throw new VerbclassError(
    `the store lacks the observations for "${missing}", which need the parsed sentences`,
    `Add them with: verbclass index CORPUS --lang ${settings.lang}${plugin} --table ${missing} -o ${store.folder}`,
    { file: store.folder },
  );
}
