import { type CorpusOptions, settleCounts } from "@verbclass/core";
import { findMultiwords, type MultiwordCandidate, type MultiwordOptions } from "@verbclass/features";
import { type CommonOptions, createContext } from "./context.ts";
import { CORPUS_KINDS } from "./count.ts";
import { type Given, load } from "./load.ts";
import { countsWith, type RepairOptions, repairer } from "./repaired-counts.ts";

export interface FindMultiwordOptions extends CommonOptions, CorpusOptions, RepairOptions, MultiwordOptions {}

/** Finds verbs with a fixed complement. Given as the option `multiwords`, each is extracted as a verb of its own. */
export async function multiwords(given: Given, options: FindMultiwordOptions = {}): Promise<MultiwordCandidate[]> {
  const context = await createContext(options);
  const repairs = await repairer(options, context);
  const counts = await countsWith(await load(given, [...CORPUS_KINDS, "counts"]), ["heads"], options, context);
  // No decision is applied, since units are later matched against clauses as they are extracted.
  return findMultiwords(settleCounts(counts.renamed(repairs(counts)), [], context), options);
}
