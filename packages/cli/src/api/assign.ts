import { type AssignedClasses, extendClasses } from "@verbclass/cluster";
import { VerbclassError } from "@verbclass/core";
import { readGold } from "@verbclass/eval";
import { presetFor } from "./cluster.ts";
import { createContext } from "./context.ts";
import { listedVerbs } from "./lists.ts";
import type { Given } from "./load.ts";
import { type RunOptions, vectorise } from "./run.ts";

export interface AssignOptions extends Omit<RunOptions, "k" | "method" | "start" | "ranks"> {
  /** A table of verbs and their classes, or a built-in gold standard. */
  classes: string;
  /** Gives every verb its likeliest class, even where none suits. */
  all?: boolean | undefined;
}

/** Puts new verbs into the user's classes: those in `verbs`, or else all frequent verbs that have none. */
export async function assign(given: Given, options: AssignOptions): Promise<AssignedClasses> {
  const context = await createContext(options);
  const table = [...(await readGold(options.classes))].filter(([, names]) => names.length > 0);
  const listed = await listedVerbs(options);
  const vectors = await vectorise(given, { ...options, verbs: [...table.map(([verb]) => verb), ...(listed ?? [])] });
  const fitted = new Set(vectors.verbs);
  const known = new Map(table.map(([verb, names]) => [fitted.has(verb) ? verb : verb.toLowerCase(), names]));
  if (!vectors.verbs.some((verb) => known.has(verb))) {
    throw new VerbclassError("none of the verbs of the classes is in the input", "Check --classes and the language", {
      file: options.classes,
    });
  }
  const selected = listed ? vectors.selected : [...vectors.verbs.keys()];
  const distance = options.distance ?? presetFor(vectors, context.registry).distance;
  return extendClasses({ ...vectors, selected }, known, { distance, all: options.all }, context);
}
