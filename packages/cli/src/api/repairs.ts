import { type CorpusOptions, leading, ranked } from "@verbclass/core";
import { type CommonOptions, createContext } from "./context.ts";
import { CORPUS_KINDS } from "./count.ts";
import { type Given, load } from "./load.ts";
import { countsWith, type RepairOptions, repairer } from "./repaired-counts.ts";

export interface ListRepairsOptions extends CommonOptions, CorpusOptions, RepairOptions {
  /** Leaves out lemmas with fewer occurrences. */
  minFrequency?: number | undefined;
}

export interface LemmaRepair {
  /** As the parser wrote it. */
  lemma: string;
  /** The verb that gets its counts, or `null` if it is dropped. */
  correction: string | null;
  frequency: number;
  /** Its commonest word forms, where they were counted. */
  forms: string[];
}

const FORMS_SHOWN = 3;

/** What lemma repair and the user's corrections do to each lemma that they change, the most frequent first. */
export async function repairs(given: Given, options: ListRepairsOptions = {}): Promise<LemmaRepair[]> {
  const context = await createContext(options);
  const repair = await repairer(options, context);
  const counts = await countsWith(await load(given, [...CORPUS_KINDS, "counts"]), ["forms"], options, context);
  const names = repair(counts);
  const forms = counts.has("forms") ? counts.table("forms") : undefined;
  const changed = [...counts.frequencies()].filter(
    ([lemma, frequency]) => names.has(lemma) && names.get(lemma) !== lemma && frequency >= (options.minFrequency ?? 1),
  );
  return ranked(changed).map(([lemma, frequency]) => ({
    lemma,
    correction: names.get(lemma) ?? null,
    frequency,
    forms: leading(forms?.features(lemma) ?? [], FORMS_SHOWN),
  }));
}
