import {
  addTotals,
  type Input,
  isStore,
  kindOf,
  nameSome,
  type OptionsOf,
  type Pieces,
  type RowFormat,
  ranked,
  readRecords,
  type Settings,
  type Source,
  Study,
  singleInput,
  type Totals,
  VerbclassError,
} from "@verbclass/core";
import { open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { alignedLines, jsonLines, rowLines } from "../terminal/rows.ts";

export interface StoreKey {
  key: string;
  /** The commonest first. */
  values: { value: string; sentences: number }[];
  /** The number of sentences whose values are not listed, because the key has more than 10,000. */
  unlisted: number;
}

/** What any stored result says about how it was made. */
export interface Info extends Partial<Totals> {
  kind: string;
  /** The version of verbclass that wrote it. */
  release: string;
  settings: Settings;
}

export interface StoreInfo extends Info {
  files: number;
  /** The size on disk, without the cache. */
  bytes: number;
  cacheBytes: number;
  /** The observers whose observations are stored. */
  observations: readonly string[];
  /** What `where` can ask for. */
  keys: StoreKey[];
}

/** Reads a file of records to its end, which shows that it is whole and gives the size of its corpus. */
async function recordsInfo(input: Input): Promise<Info> {
  const kind = await kindOf(input);
  if (kind === undefined) {
    const problem = "found no stored result of verbclass. Tables and text do not record how they were made";
    throw new VerbclassError(problem, "Name a store, or a result in NDJSON", { file: input.name });
  }
  const { headers, ends } = await readRecords(input, kind, {
    // Only the first and last record matter here, so no other is parsed.
    raw(bytes, start) {
      const end = bytes.indexOf("\n", start) + 1 || bytes.length;
      const line = bytes.subarray(start, end);
      return line.includes('"version"') || line.includes('"end"') ? undefined : { lines: 1, end };
    },
    record() {},
  });
  const totals = ends.flatMap((end) => end.totals ?? []);
  const { release = "0.1.0", settings } = headers[0];
  return { kind, release, ...(totals.length > 0 && totals.reduce(addTotals)), settings };
}

/**
 * Tells how a stored result was made: the release, the settings and the size of the corpus. For a store it also checks
 * every part, and lists the keys of its subcorpora.
 */
export async function info(
  given: Source | Study,
  options: OptionsOf<Record<never, never>> = {},
): Promise<Info | StoreInfo> {
  if (!(given instanceof Study) && !(typeof given === "string" && isStore(given)))
    return recordsInfo(await singleInput(given));
  const { store, source, context } = await open(given, options);
  if (!store) throw new VerbclassError(`found ${source.kind}, expected a store`, "Make one with verbclass index");
  store.verify();
  const strays = store.strayParts();
  if (strays.length > 0) {
    context.note(`a killed run has left files that other tools would read too; delete ${strays.join(", ")}`);
  }
  const { totals, settings, holds, release } = store.manifest;
  const keys = [...(await store.keys())].map(([key, { values, unlisted }]) => {
    return { key, values: ranked(values).map(([value, sentences]) => ({ value, sentences })), unlisted };
  });
  const size = { files: store.files().length, ...totals, bytes: store.bytes, cacheBytes: store.cache.bytes };
  return { kind: "store", release, ...size, settings, observations: holds.observers, keys };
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

function settingText(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  const items = value.map((item) => (Array.isArray(item) ? item.map((part) => part ?? "-").join(" → ") : String(item)));
  return nameSome(items);
}

/** The facts that a methods section needs, by name. */
function facts({ kind, release, settings: { learned: _, ...settings }, ...size }: Info): [string, string][] {
  const units = (["sentences", "tokens", "clauses"] as const).flatMap((unit) =>
    size[unit] === undefined ? [] : [[unit, figure(size[unit])]],
  );
  const chosen = Object.entries(settings).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, settingText(value)]],
  );
  return [["kind", kind], ["verbclass", release], ...units, ...chosen] as [string, string][];
}

function text(result: Info | StoreInfo): string[] {
  if (!("keys" in result)) return alignedLines(facts(result));
  return [
    ...alignedLines([
      ...facts(result),
      ["files", figure(result.files)],
      ["on disk", `${megabytes(result.bytes)}, and ${megabytes(result.cacheBytes)} of cache`],
    ]),
    "\n",
    ...alignedLines([["key", "values", "the commonest (sentences)"], ...result.keys.map(keyRow)]),
    "\nChoose a subcorpus with --where KEY=VALUE. All values are listed with --format tsv.\n",
  ];
}

function rows(result: Info | StoreInfo, format: RowFormat): Pieces {
  if (!("keys" in result)) return rowLines(["setting", "value"], facts(result), format);
  const values = result.keys.flatMap(({ key, values }) =>
    values.map(({ value, sentences }) => [key, value, sentences]),
  );
  return rowLines(["key", "value", "sentences"], values, format);
}

export const infoCommand = defineCommand({
  name: "info",
  summary: "show how a stored result was made; for a store, check it and list the keys for --where",
  group: "ask",
  reads: "a store, or any result in NDJSON",
  options: {},
  examples: ["verbclass info de.store", "verbclass info de.classes"],
  run(inputs, options) {
    if (inputs.length === 1) return info(inputs[0], options);
    throw new VerbclassError(`expected one input, found ${inputs.length}`, "Name them one at a time");
  },
  output: {
    ndjson: (result) => [`${JSON.stringify(result)}\n`],
    text,
    json: jsonLines,
    rows,
  },
});
