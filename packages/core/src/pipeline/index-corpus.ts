import { join } from "node:path";
import type { Source } from "../io/sources.ts";
import { isStore, namesIn } from "../io/store-folder.ts";
import { nameOf } from "../plugins/options.ts";
import { extractionSettings } from "../records/settings.ts";
import type { Contents } from "../store/manifest.ts";
import { READING_OPTIONS } from "./extraction-plan.ts";
import { CORPUS_KINDS, type Supplied } from "./material.ts";
import type { StudyOptions } from "./options.ts";
import type { Installation } from "./request.ts";
import { cacheKey, requireHeld } from "./stored-corpus.ts";
import { Study } from "./study.ts";
import { planTables } from "./tables.ts";

/** The stores in a folder that holds nothing else, as the shards of a cluster's run are. Any other source stays itself. */
function storesIn(source: Source): Source[] {
  if (typeof source !== "string" || isStore(source)) return [source];
  const inner = namesIn(source)
    .filter((name) => !/^[._]/.test(name))
    .sort()
    .map((name) => join(source, name));
  return inner.length > 0 && inner.every(isStore) ? inner : [source];
}

/** The sources in order, each store alone and the others in runs. */
function runsOf(sources: readonly Source[]): (string | Source[])[] {
  const runs: (string | Source[])[] = [];
  for (const source of sources.flatMap(storesIn)) {
    const last = runs.at(-1);
    if (typeof source === "string" && isStore(source)) runs.push(source);
    else if (Array.isArray(last)) last.push(source);
    else runs.push([source]);
  }
  return runs;
}

/** What a new store says of itself. It is made like `model`, and holds what all of its parts can give. */
async function contentsFor(model: Study, parts: readonly Study[]): Promise<Pick<Contents, "settings" | "holds">> {
  const { registry } = model.context;
  const { observers = [], tables = [], ...rest } = await model.settings();
  const settings = { ...extractionSettings(rest), observers, tables };
  for (const { store } of parts) if (store) requireHeld(store, settings, registry);
  const lang = nameOf(settings.lang ?? "");
  const usual = registry.all("counter").flatMap(({ name, storedFor }) => (storedFor?.includes(lang) ? name : []));
  const gives = ({ store, source }: Study, table: string) =>
    source.kind === "parser output" || (store?.manifest.holds ?? source.settings).tables?.includes(table);
  const held = usual.filter((table) => parts.every((part) => gives(part, table)));
  for (const table of usual) {
    if (held.includes(table) || !model.store?.manifest.holds.tables.includes(table)) continue;
    model.context.note(`some clauses were extracted without --table ${table}, so the new store cannot give that table`);
  }
  return { settings, holds: planTables([...held, ...tables], registry) };
}

/**
 * Writes a store of parser output, clauses and other stores, and returns a study of it. Where a store is among the
 * inputs, the others are read with its language and for its tables.
 * @param prepare Fills the cache. It is not called where a plugin of the user's would keep all results out of it.
 */
export async function indexCorpus(
  supplied: Supplied,
  {
    output,
    metadata,
    cache,
    ...given
  }: StudyOptions & { output: string; metadata?: string | undefined; cache: boolean },
  installation: Installation,
  prepare: (study: Study) => Promise<void>,
): Promise<Study> {
  const [{ Indexing }, { readMetadataTable }] = await Promise.all([
    import("./indexing.ts"),
    import("../store/metadata-table.ts"),
  ]);
  const open = (input: Supplied, options: StudyOptions) => Study.open(input, options, CORPUS_KINDS, installation);
  const runs = typeof supplied === "string" || Array.isArray(supplied) ? runsOf([supplied].flat()) : [];
  const firstStore = runs.find((run) => typeof run === "string");
  // The options for reading are meant for the parser output among the inputs.
  const unread = Object.fromEntries(runs.some(Array.isArray) ? READING_OPTIONS.map((name) => [name, undefined]) : []);
  const model = firstStore === undefined ? undefined : await open(firstStore, { ...given, ...unread });
  const options = { ...given, lang: given.lang ?? model?.source.settings.lang };
  const parts: Study[] = [];
  for (const run of runs.length > 0 ? runs : [supplied])
    parts.push(await open(run, typeof run === "string" && isStore(run) ? { ...options, ...unread } : options));
  const [first] = parts;
  const about = await contentsFor(model ?? first, parts);
  const table = metadata === undefined ? undefined : await readMetadataTable(metadata);
  const isKept = cache && cacheKey(extractionSettings(about.settings), first.context.registry) !== undefined;
  let counted = await new Indexing(output, about, table, first.context).run(parts, isKept);

  const { plugin, jobs, onNote, onPhase, onProgress } = given;
  const study = await open(output, { plugin, jobs, onNote, onPhase, onProgress });
  study.store!.cache.trim();
  if (counted) (await study.storedTables()).offer(counted);
  // Each table is let go once it is in the cache, which this reference would prevent.
  counted = undefined;
  if (isKept) await prepare(study);
  return study;
}
