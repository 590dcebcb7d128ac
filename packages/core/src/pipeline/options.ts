// The options of a study, in groups by the step that they belong to. A command lists the groups that concern it.
import { type GivenOptions, type Options, orObject } from "../plugins/options.ts";
import type { Plugin } from "../plugins/registry.ts";
import { EXTRACTION_OPTIONS } from "../records/settings.ts";
import type { Correction } from "./corrections.ts";

export const COMMON_OPTIONS = {
  plugin: {
    type: "path",
    value: "module",
    list: true,
    ...orObject<Plugin>(),
    summary: "a file or package with plugins",
  },
  jobs: { type: "integer", short: "j", min: 1, summary: "threads to use (default: all cores)" },
  seed: { type: "integer", min: 0, default: 1, summary: "the seed of all random choices" },
} as const satisfies Options;

export const METHOD_OPTIONS = {
  preset: { type: "string", summary: "a whole method: default, d1, d2, d3 or sass" },
  use: { type: "string", value: "stage", list: true, summary: "a feature stage, as NAME or NAME:OPTION=VALUE,…" },
  table: { type: "string", list: true, rare: true, summary: "also count this counter's or observer's table" },
  wordnet: { type: "path", value: "path", list: true, rare: true, summary: "a wordnet's file or folder" },
} as const satisfies Options;

export const REPAIR_OPTIONS = {
  corrections: { type: "path", list: true, ...orObject<Correction>(), summary: "a table of wrong and right lemmas" },
  repair: { type: "string", rare: true, summary: "how to repair the parser's lemmas; none keeps them" },
} as const satisfies Options;

export const VERB_OPTIONS = {
  verbs: {
    type: "path",
    ...orObject<readonly string[]>(),
    summary: "the verbs of this table, whatever their frequency; siw2006 is a built-in list",
  },
  minFrequency: {
    type: "integer",
    min: 1,
    summary: "the fewest occurrences of a verb (default: 20, less in a small corpus)",
  },
} as const satisfies Options;

/** The options of every step up to vectors. */
export const VECTOR_OPTIONS = {
  ...EXTRACTION_OPTIONS,
  ...METHOD_OPTIONS,
  ...VERB_OPTIONS,
  ranks: { type: "range", value: "from-to", rare: true, summary: "the verbs of these frequency ranks" },
  reference: {
    type: "path",
    value: "corpus",
    rare: true,
    summary: "a large store, counts or builtin:de, which lends a small corpus what it knows of the words",
  },
  ...REPAIR_OPTIONS,
} as const satisfies Options;

export const CLUSTER_OPTIONS = {
  k: { type: "integer", min: 1, summary: "the number of classes (default: chosen from the data)" },
  method: { type: "string", value: "clusterer", list: true, summary: "a clusterer; each starts from the one before" },
  distance: { type: "string", rare: true, summary: "the distance between verbs" },
  start: { type: "path", rare: true, summary: "a table of classes to start from" },
} as const satisfies Options;

export const STUDY_OPTIONS = { ...COMMON_OPTIONS, ...VECTOR_OPTIONS, ...CLUSTER_OPTIONS } as const satisfies Options;

/** What a program passes to hear what the command would show on standard error. */
export interface Listeners {
  /** Receives summaries and warnings. */
  onNote?: ((message: string) => void) | undefined;
  /** Receives the name of each phase as it starts, such as "clustering". */
  onPhase?: ((name: string) => void) | undefined;
  /** Called while a corpus is read, with the bytes read so far and, where it is known, their total. */
  onProgress?: ((bytes: number, total: number | undefined) => void) | undefined;
}

/** The options of a library function whose command declares these. Each means what its flag means. */
export type OptionsOf<Specs extends Options> = GivenOptions<Specs & typeof COMMON_OPTIONS> & Listeners;

export type StudyOptions = OptionsOf<typeof STUDY_OPTIONS>;
