import { type OptionsOf, ranked, type Settings, type Totals, VerbclassError } from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { alignedLines, jsonLines, rowLines } from "../terminal/rows.ts";

export interface StoreKey {
  key: string;
  /** The commonest first. */
  values: { value: string; sentences: number }[];
  /** The number of sentences whose values are not listed, because the key has more than 10,000. */
  unlisted: number;
}

export interface StoreInfo extends Totals {
  files: number;
  /** The size on disk, without the cache. */
  bytes: number;
  cacheBytes: number;
  settings: Settings;
  /** The observers whose observations are stored. */
  observations: readonly string[];
  /** What `where` can ask for. */
  keys: StoreKey[];
}

/** Checks every part of a store, and tells its size, its settings and the keys of its subcorpora. */
export async function info(given: Given, options: OptionsOf<Record<never, never>> = {}): Promise<StoreInfo> {
  const { store, source, context } = await open(given, options);
  if (!store) throw new VerbclassError(`found ${source.kind}, expected a store`, "Make one with verbclass index");
  store.verify();
  const strays = store.strayParts();
  if (strays.length > 0) {
    context.note(`a killed run has left files that other tools would read too; delete ${strays.join(", ")}`);
  }
  const { totals, settings, holds } = store.manifest;
  const keys = [...(await store.keys())].map(([key, { values, unlisted }]) => {
    return { key, values: ranked(values).map(([value, sentences]) => ({ value, sentences })), unlisted };
  });
  const size = { files: store.files().length, ...totals, bytes: store.bytes, cacheBytes: store.cache.bytes };
  return { ...size, settings, observations: holds.observers, keys };
}

const VALUES_SHOWN = 6;
const LONGEST_VALUE = 40;

const figure = (value: number) => value.toLocaleString("en");
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function keyRow({ key, values, unlisted }: StoreKey): string[] {
  const shown = values.slice(0, VALUES_SHOWN).map(({ value, sentences }) => {
    return `${value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value} (${figure(sentences)})`;
  });
  const count = `${unlisted > 0 ? "over " : ""}${figure(values.length)}`;
  return [key, count, `${shown.join(", ")}${values.length > VALUES_SHOWN ? ", …" : ""}`];
}

function text({ settings, observations, keys, ...size }: StoreInfo): string[] {
  return [
    ...alignedLines([
      ["language", settings.lang],
      ...(["files", "sentences", "tokens", "clauses"] as const).map((unit) => [unit, figure(size[unit])]),
      ["on disk", `${megabytes(size.bytes)}, and ${megabytes(size.cacheBytes)} of cache`],
      ["observations", observations.join(", ")],
      ["tables", settings.tables?.join(", ")],
    ]),
    "\n",
    ...alignedLines([["key", "values", "the commonest (sentences)"], ...keys.map(keyRow)]),
    "\nChoose a subcorpus with --where KEY=VALUE. All values are listed with --format tsv.\n",
  ];
}

function rows({ keys }: StoreInfo) {
  return keys.flatMap(({ key, values }) => values.map(({ value, sentences }) => [key, value, sentences]));
}

export const infoCommand = defineCommand({
  name: "info",
  summary: "check a store, and show its size, its settings and the keys for --where",
  group: "ask",
  reads: "a store",
  options: {},
  examples: ["verbclass info de.store", "verbclass info de.store --format tsv"],
  run: info,
  output: {
    ndjson: (result) => [`${JSON.stringify(result)}\n`],
    text,
    json: jsonLines,
    rows: (result, format) => rowLines(["key", "value", "sentences"], rows(result), format),
  },
});
