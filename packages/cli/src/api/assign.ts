import { describeClasses } from "@verbclass/cluster";
import {
  type Classes,
  type Classification,
  classify,
  type Member,
  VerbclassError,
  verbsByClass,
} from "@verbclass/core";
import { readGold } from "@verbclass/eval";
import { presetFor } from "./cluster.ts";
import { createContext } from "./context.ts";
import { listedVerbs } from "./lists.ts";
import type { Given } from "./load.ts";
import { type RunOptions, vectorise } from "./run.ts";

export interface AssignOptions extends Omit<RunOptions, "k" | "method" | "start" | "ranks"> {
  /** A table of verbs and their classes, or a built-in gold standard. */
  classes: string;
}

/** Each verb of the given classes is taken out in turn and assigned again. */
export interface Validation {
  /** How many were tested: those that share a class with another. */
  verbs: number;
  /** The percentage that came back to a class of theirs. */
  accuracy: number;
  /** The percentage in the largest class, which guessing would reach. */
  baseline: number;
}

function validate(tested: readonly Member[], known: Classification): Validation {
  const classes = [...verbsByClass(new Map(tested.map(({ verb }) => [verb, known.get(verb)!]))).values()];
  const inCompany = new Set(classes.filter(({ length }) => length > 1).flat());
  const right = tested.filter(
    (member) => inCompany.has(member.verb) && known.get(member.verb)!.includes(member.class!),
  );
  const percent = (count: number) => (inCompany.size > 0 ? Math.round((1000 * count) / inCompany.size) / 10 : 0);
  return {
    verbs: inCompany.size,
    accuracy: percent(right.length),
    baseline: percent(Math.max(...classes.map(({ length }) => length))),
  };
}

/** Gives new verbs the best of the user's classes: those in `verbs`, or else all frequent verbs that have none. */
export async function assign(given: Given, options: AssignOptions): Promise<Classes & { validation: Validation }> {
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
  const { members, settings } = await classify(
    listed ? vectors : { ...vectors, selected: [...vectors.verbs.keys()] },
    {
      clusterers: ["assign:members"],
      distance: options.distance ?? presetFor(vectors, context.registry).distance,
      start: known,
    },
    context,
  );
  const old = members.filter(({ verb }) => known.has(verb));
  return {
    kind: "classes",
    settings,
    members: members.filter(({ verb }) => !known.has(verb)),
    descriptions: describeClasses(vectors, { members: old.map(({ verb }) => ({ verb, class: known.get(verb)![0] })) }),
    validation: validate(old, known),
  };
}
