// Counts and lemma repair for the commands that list what was counted and fit no vectors.

import {
  type Context,
  type CorpusOptions,
  Counts,
  countCorpus,
  FREQUENCY_TABLE,
  lemmaRepairs,
  planTables,
  type Settings,
} from "@verbclass/core";
import { DEFAULT_REPAIR } from "../presets.ts";
import { corpusSettings, refuseLateExtraction } from "./count.ts";
import type { VerbOptions } from "./features.ts";
import { givenCorrections } from "./lists.ts";
import type { Corpus } from "./load.ts";

export type RepairOptions = Pick<VerbOptions, "repair" | "corrections">;

export function repairTables({ repair = DEFAULT_REPAIR }: RepairOptions, context: Context): readonly string[] {
  return context.registry.get("repair", repair).tables ?? [];
}

/** Reads the corrections at once, so that a fault in them shows before a corpus is read. */
export async function repairer(options: RepairOptions, context: Context) {
  const corrections = await givenCorrections(options);
  return (counts: Counts) => lemmaRepairs(counts, { repair: options.repair ?? DEFAULT_REPAIR, corrections }, context);
}

/** Counts with no more than these tables and those that repair lemmas. */
export async function countsWith(
  material: Corpus | Counts,
  wanted: readonly string[],
  options: CorpusOptions & RepairOptions,
  context: Context,
): Promise<Counts> {
  const tables = [...wanted, ...repairTables(options, context)];
  // Which further tables were counted is no reason to refuse comparing two counts.
  const extraction = ({ lang, multiwords, reflexives }: Settings) => ({ lang, multiwords, reflexives });
  if (material.kind === "counts") {
    refuseLateExtraction(material, options);
    const kept = [...material.sources].filter(([name]) => name === FREQUENCY_TABLE || tables.includes(name));
    return new Counts(extraction(material.settings), material.totals, new Map(kept));
  }
  const settings = extraction(await corpusSettings(material, options, context));
  const counts = await countCorpus(
    material.inputs,
    { ...settings, ...planTables(tables, context.registry) },
    options,
    context,
  );
  return new Counts(settings, counts.totals, counts.sources);
}
