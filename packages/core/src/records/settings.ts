import { isDeepStrictEqual } from "node:util";
import { VerbclassError } from "../base/errors.ts";
import type { Choice, Options, OptionValues } from "../plugins/options.ts";
import type { Decision } from "./doubts.ts";

/** A verb with a fixed complement, which together count as one verb. */
export interface Multiword {
  /** The name of the whole. */
  verb: string;
  base: string;
  /** The complement's preposition and case or, where it has neither, its function. */
  position: string;
  head: string;
}

/**
 * The options that say how a corpus is read and what its clauses are. Every command that reads a corpus has them, and
 * the reader, the extractor and the clause transforms receive them on every thread.
 */
export const EXTRACTION_OPTIONS = {
  lang: { type: "string", value: "code", stored: true, summary: "the language of parser output, such as de" },
  multiwords: {
    type: "path",
    list: true,
    stored: true,
    object: {} as { type?: Multiword },
    summary: "a table of verbs with a fixed complement, which become verbs of their own",
  },
  reflexives: {
    type: "boolean",
    default: false,
    stored: true,
    summary: "make the reflexive uses of a verb a verb of their own, as in vorstellen+refl",
  },
  where: {
    type: "string",
    value: "key=value",
    list: true,
    summary: "the part of a store with this file or metadata, as in file=news* or year=1900..1920",
  },
  transform: { type: "string", list: true, stored: true, rare: true, summary: "a clause transform of a plugin" },
  from: { type: "string", value: "reader", rare: true, summary: "the format of parser output (default: recognised)" },
  columns: {
    type: "string",
    value: "names",
    rare: true,
    summary: "the columns of a file without a header, as in word,pos,lemma,id,head,deprel",
  },
  encoding: { type: "string", rare: true, summary: "the encoding of parser output that is not UTF-8, such as latin1" },
  scheme: { type: "string", rare: true, summary: "the label scheme of the trees (default: recognised)" },
  langCheck: { type: "boolean", default: true, rare: true, summary: "read text that does not look like the language" },
  skipInvalid: { type: "boolean", default: false, rare: true, summary: "skip damaged sentences and report them" },
} as const satisfies Options;

type Declared = typeof EXTRACTION_OPTIONS;
type StoredName = { [Name in keyof Declared]: Declared[Name] extends { stored: true } ? Name : never }[keyof Declared];

/** The values of the extraction options, with the tables of multi-word verbs read. */
export type Extraction = Omit<OptionValues<Declared>, "multiwords"> & { multiwords: readonly Multiword[] | undefined };

/** What records keep of the extraction options. Multi-word verbs are kept by name. */
export type ExtractionSettings = {
  [Name in StoredName]?: (Name extends "multiwords" ? readonly string[] : Extraction[Name]) | undefined;
};

/** What was learned from a whole store. Clauses from it carry this along, and so do the counts of a part of them. */
export interface Learned {
  repair: Choice;
  /** The size of the whole store. */
  clauses: number;
  /** What each wrong lemma becomes, before any corrections of the user's. */
  repairs: readonly (readonly [string, string | null])[];
  decisions: readonly Decision[];
}

/** What all of these parts have learned, or nothing if they differ, in which case it is learned anew from their sum. */
export function sharedLearning([first, ...others]: readonly Pick<Settings, "learned">[]): Learned | undefined {
  return others.every(({ learned }) => isDeepStrictEqual(learned, first.learned)) ? first.learned : undefined;
}

/** What has been decided so far. It holds no paths of inputs, times or job numbers. */
export interface Settings extends ExtractionSettings {
  preset?: string | undefined;
  observers?: readonly Choice[] | undefined;
  tables?: readonly Choice[] | undefined;
  repair?: Choice | undefined;
  /** The user's own lemma corrections. */
  corrections?: readonly (readonly [string, string | null])[] | undefined;
  learned?: Learned | undefined;
  minFrequency?: number | undefined;
  stages?: readonly Choice[] | undefined;
  clusterers?: readonly Choice[] | undefined;
  distance?: Choice | undefined;
  k?: number | undefined;
  seed?: number | undefined;
}

export const STORED_OPTIONS = Object.entries(EXTRACTION_OPTIONS).flatMap(([name, spec]) =>
  "stored" in spec ? [name as StoredName] : [],
);

/** The part of some settings that says how the clauses were extracted. */
export function extractionSettings(settings: ExtractionSettings): ExtractionSettings {
  return Object.fromEntries(STORED_OPTIONS.flatMap((name) => (settings[name] ? [[name, settings[name]]] : [])));
}

/** The settings that these options give. */
export function settingsOf(extraction: Extraction): ExtractionSettings {
  return extractionSettings({ ...extraction, multiwords: extraction.multiwords?.map(({ verb }) => verb) });
}

/** Refuses records that were made with other settings and so cannot be added to the first. */
export function requireSameSettings(first: Settings, other: Settings): void {
  for (const key of [...STORED_OPTIONS, "observers", "tables"] as const) {
    if (isDeepStrictEqual(first[key], other[key])) continue;
    throw new VerbclassError(
      `inputs made with different settings cannot be added up: ${key} is ${first[key]} in one and ${other[key]} in another`,
      "Make every part with the same options",
    );
  }
}
