// Brings together how an input's clauses were extracted and how the user asks for them now.
import { isDeepStrictEqual } from "node:util";
import { VerbclassError } from "../base/errors.ts";
import { fileChunks } from "../io/block-memory.ts";
import { replacedPaths } from "../io/destinations.ts";
import { Input } from "../io/input.ts";
import { type Choice, flagOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import {
  EXTRACTION_OPTIONS,
  type Extraction,
  type ExtractionSettings,
  extractionSettings,
  STORED_OPTIONS,
  settingsOf,
} from "../records/settings.ts";
import type { Corpus } from "./corpus-tasks.ts";
import { type Material, nothingToRead } from "./material.ts";
import { transformsOf } from "./transformer.ts";

export interface ExtractionPlan {
  /** The extraction options alone, so that they can be sent to other threads. */
  options: Extraction;
  /** What the results will say about their clauses. */
  settings: ExtractionSettings;
  /** The clause transforms that the input has not been through yet. */
  transforms: readonly Choice[];
}

/** Refuses options that contradict how the clauses behind an input were extracted, or that come too late for it. */
export function requireAgreement(material: Material, options: Extraction): void {
  const { kind, settings } = material;
  if (options.where && !("store" in material)) {
    throw new VerbclassError(
      `--where needs a store, but the input is ${kind}`,
      `Make one with: verbclass index CORPUS --lang ${settings.lang ?? options.lang ?? "CODE"} -o NAME.store`,
    );
  }
  const asked = settingsOf(options);
  for (const name of STORED_OPTIONS) {
    if (asked[name] === undefined || isDeepStrictEqual(asked[name], settings[name])) continue;
    const flag = flagOf(name);
    if (settings[name] !== undefined) {
      const difference =
        name === "lang" ? `are in language ${settings.lang}, not ${asked.lang}` : `have another ${flag}`;
      throw new VerbclassError(`the ${kind} ${difference}`, `Leave out ${flag}`);
    }
    if (name !== "lang" && kind !== "parser output" && kind !== "clauses") {
      throw new VerbclassError(`${flag} needs single clauses, but the input is ${kind}`, "Give it to extract or count");
    }
  }
}

/** These say how parser output is read. */
export const READING_OPTIONS = ["from", "columns", "encoding", "scheme"] as const;

/** Names the options that have no effect on this input. They are not refused, since a script may give them to every stage. */
export function noteUnused(material: Material, options: Extraction, { note }: Context): void {
  const flags = READING_OPTIONS.filter((name) => options[name] !== undefined).map((name) => flagOf(name));
  if (flags.length === 0 || material.kind === "parser output") return;
  const kind = "store" in material ? "a store" : material.kind;
  note(`only parser output is read with ${flags.join(" and ")}, and the input is ${kind}`);
}

/** An empty input may be a shard, but it may also come from a program that failed. So it replaces no real result. */
async function refuseReplacing({ name }: Input): Promise<void> {
  for (const file of replacedPaths()) {
    const head = await new Input(file, () => fileChunks(file, 0)).head().catch(() => "");
    if (head.trim().split("\n").length <= 2) continue;
    const problem = `${name} is empty, and its result would replace this file`;
    throw new VerbclassError(problem, "Check that the program before finished, or delete the file", { file });
  }
}

export async function planExtraction(
  corpus: Corpus,
  asked: Extraction,
  { registry }: Context,
): Promise<ExtractionPlan> {
  const recorded = extractionSettings(corpus.settings);
  const settings = { ...settingsOf(asked), ...recorded };
  const [first, ...others] = corpus.inputs;
  if (!corpus.batches && !corpus.store && others.length === 0 && (await first.head()) === "") {
    if (settings.lang === undefined) throw nothingToRead(first);
    await refuseReplacing(first);
  }
  if (settings.lang === undefined) throw new VerbclassError("the language is not known", "Name it, as in --lang de");
  if (corpus.kind === "parser output") registry.get("language", settings.lang);
  const [done, all] = [transformsOf(recorded), transformsOf(settings)];
  if (done.some((transform, at) => transform !== all[at])) {
    const problem = `the clauses have been through ${done.join(" and ")}, and ${all[0]} must come before that`;
    throw new VerbclassError(problem, "Give all of these options to the same stage");
  }
  const names = Object.keys(EXTRACTION_OPTIONS) as (keyof Extraction)[];
  const options = Object.fromEntries(names.map((name) => [name, asked[name]])) as Extraction;
  return { options: { ...options, lang: settings.lang }, settings, transforms: all.slice(done.length) };
}
