// Says how the classes were made and how their verbs are described, for the page's settings.
import { basename, resolve } from "node:path";
import {
  type Classes,
  type Options,
  type Settings,
  STUDY_OPTIONS,
  type StudyOptions,
  type Totals,
} from "@verbclass/core";
import { manifest } from "../installation.ts";
import { commandLine } from "./command-line.ts";
import type { Origin } from "./contents.ts";
import { EDITS_OPTION } from "./edits/option.ts";
import type { Subject, SubjectOptions } from "./subject.ts";

const FILES_NAMED = 50;

/** The settings that are shown, with their names for a reader. */
const NAMES: Partial<Record<keyof Settings, string>> = {
  lang: "language",
  reflexives: "reflexive verbs apart",
  multiwords: "multi-word verbs",
  transform: "clause transforms",
  repair: "lemma repair",
  corrections: "lemma corrections",
  minFrequency: "least frequency",
  preset: "preset",
  stages: "feature stages",
  clusterers: "clusterers",
  distance: "distance",
  k: "number of classes",
  seed: "seed",
};

/** The number of threads changes no result, and so is no part of a command that repeats one. */
const { jobs: _, ...METHOD } = { ...STUDY_OPTIONS, ...EDITS_OPTION };

/** A report may be sent to others, so it names files without their folders. */
export function fileName(path: string): string {
  return basename(resolve(path));
}

function shown(value: unknown): string {
  if (!Array.isArray(value)) return value === true ? "yes" : String(value);
  return value
    .map((item) => (Array.isArray(item) ? item.map((part) => part ?? "–").join(" → ") : shown(item)))
    .join(" · ");
}

function factsOf(settings: Settings): Origin["facts"] {
  return Object.entries(NAMES).flatMap(([key, name]) => {
    const value = shown(settings[key as keyof Settings] ?? "");
    return value ? [[name, value] as const] : [];
  });
}

export interface Sources {
  /** The paths of the corpus, counts or vectors. */
  inputs: readonly string[];
  stored: Subject["stored"];
  options: SubjectOptions;
  /** How a path is shown. */
  named(path: string): string;
}

/** The options that make stored classes again. Their verbs are taken from the classes themselves. */
function recordedOptions(settings: Settings, { stored, options }: Sources): SubjectOptions {
  const { lang, reflexives, transform, repair, minFrequency, preset, stages, clusterers, distance, k, seed } = settings;
  const { plugin, wordnet, reference, multiwords, corrections, where, edits } = options;
  return {
    ...{ lang, reflexives, transform, plugin, wordnet, reference, where, table: settings.tables },
    multiwords: settings.multiwords && (multiwords ?? "MULTIWORDS"),
    corrections: settings.corrections && (corrections ?? "CORRECTIONS"),
    ...{ repair, minFrequency, preset, use: stages, verbs: stored?.path ?? "CLASSES" },
    ...{ method: clusterers, distance, k, seed, edits },
  };
}

function runCommand(options: StudyOptions, { inputs, named }: Sources): string {
  const withNames = Object.entries(options).map(([name, value]) => {
    const isPath = ((METHOD as Options)[name]?.type === "path" || name === "edits") && value !== undefined;
    // A list of verbs that a program passed is one table, and not several paths.
    if (name === "verbs" && Array.isArray(value)) return [name, "VERBS"];
    return [name, isPath ? [value].flat().map((path) => (typeof path === "string" ? named(path) : path)) : value];
  });
  return commandLine("run", inputs.length > 0 ? inputs.map(named) : ["CORPUS"], Object.fromEntries(withNames), METHOD);
}

function making({ settings }: Classes, sources: Sources): Origin {
  const heading = "How the classes were made";
  if (sources.stored && !settings.clusterers) {
    return { heading, remark: "They were read from a table, which does not say how they were made.", facts: [] };
  }
  const options = sources.stored ? recordedOptions(settings, sources) : sources.options;
  const remark = sources.stored && "Class records do not say whether --where, --start or --reference was given too.";
  return { heading, remark, command: runCommand(options, sources), facts: factsOf(settings) };
}

/** @param described The settings of the vectors from which the nearest verbs, the map and the features come. */
export function originOf(
  classes: Classes,
  described: Settings | undefined,
  totals: Totals | undefined,
  sources: Sources,
): Origin[] {
  const { inputs, stored, options, named } = sources;
  const files = {
    classes: stored?.path,
    source: inputs,
    "gold standard": options.gold,
    judgements: options.judgements,
    wordnet: options.wordnet,
    edits: options.edits,
  };
  const listed = Object.entries(files).flatMap(([role, given]) => {
    const paths = [given ?? []].flat().map((path) => (path === "-" ? "standard input" : named(path)));
    const more = paths.length > FILES_NAMED ? [`and ${paths.length - FILES_NAMED} more`] : [];
    return paths.length > 0 ? [[role, [...paths.slice(0, FILES_NAMED), ...more].join(", ")] as const] : [];
  });
  const sizes = Object.entries(totals ?? {}).map(([unit, count]) => [unit, count.toLocaleString("en")] as const);
  const origin = [making(classes, sources)];
  if (described && `${described.stages}` !== `${classes.settings.stages}`) {
    const remark = "The nearest verbs, the map and the features of each class come from this description.";
    origin.push({ heading: "How the verbs are described here", remark, facts: factsOf(described) });
  }
  return [...origin, { heading: "Inputs", facts: [...listed, ...sizes, ["verbclass", manifest.version]] }];
}
