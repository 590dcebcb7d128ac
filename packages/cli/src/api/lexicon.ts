import {
  type Context,
  type CorpusOptions,
  type Counts,
  defaultMinFrequency,
  type Lexicon,
  learnDecisions,
  matchVerbs,
  mergeCounts,
  settleCounts,
  settled,
  VerbclassError,
} from "@verbclass/core";
import {
  compareVerbs,
  EVIDENCE_TABLES,
  FRAME_TABLES,
  type InductionOptions,
  induceLexicon,
  ownPrepositions,
  type VerbComparison,
} from "@verbclass/features";
import { type CommonOptions, createContext } from "./context.ts";
import { CORPUS_KINDS } from "./count.ts";
import type { VerbOptions } from "./features.ts";
import { listedVerbs } from "./lists.ts";
import { type Given, load } from "./load.ts";
import { countsWith, repairer, repairTables } from "./repaired-counts.ts";

export interface LexiconOptions extends CommonOptions, CorpusOptions, Omit<VerbOptions, "ranks">, InductionOptions {}

function chooseVerbs(
  counts: Counts,
  listed: string[] | undefined,
  options: LexiconOptions,
  context: Context,
): string[] {
  const frequencies = counts.frequencies();
  const { minFrequency = defaultMinFrequency(counts.totals.clauses) } = options;
  const verbs = listed
    ? matchVerbs(listed, frequencies.keys(), context).sort()
    : [...frequencies.keys()].filter((verb) => frequencies.get(verb)! >= minFrequency);
  if (verbs.length > 0) return verbs;
  throw new VerbclassError(
    `there are no verbs to list: the input has ${frequencies.size}, and none is chosen`,
    "Check the input and --verbs, or lower --min-frequency",
  );
}

/** Induces a valency lexicon from parser output, clauses or counts, or reads one that exists. */
export async function lexicon(given: Given, options: LexiconOptions = {}): Promise<Lexicon> {
  const context = await createContext(options);
  const listed = await listedVerbs(options);
  const repairs = await repairer(options, context);
  const material = await load(given, [...CORPUS_KINDS, "counts", "lexicon"]);
  if (material.kind === "lexicon") {
    const known = material.entries.map(({ verb }) => verb);
    const chosen = new Set(listed ? matchVerbs(listed, known, context) : known);
    return { ...material, entries: material.entries.filter(({ verb }) => chosen.has(verb)) };
  }
  const raw = await countsWith(material, [...FRAME_TABLES, ...EVIDENCE_TABLES], options, context);
  const missing = EVIDENCE_TABLES.filter((table) => !raw.has(table));
  if (missing.length > 0) context.note(`the counts lack ${missing.join(" and ")}; count without --preset to get them`);
  const counts = settled(raw.renamed(repairs(raw)), context);
  return induceLexicon(counts, chooseVerbs(counts, listed, options, context), options);
}

/** Compares two corpora, or their counts, verb by verb. Lemmas and own prepositions are learned from both together. */
export async function compare(first: Given, second: Given, options: LexiconOptions = {}): Promise<VerbComparison[]> {
  const context = await createContext(options);
  const listed = await listedVerbs(options);
  const repairs = await repairer(options, context);
  const read = async (given: Given) => {
    const counts = await countsWith(await load(given, [...CORPUS_KINDS, "counts"]), FRAME_TABLES, options, context);
    for (const table of [...FRAME_TABLES, ...repairTables(options, context)]) counts.table(table);
    return counts;
  };
  const [a, b] = [await read(first), await read(second)];
  const merged = mergeCounts([a, b]);
  const names = repairs(merged);
  const decisions = learnDecisions(merged.renamed(names), context);
  const [both, ...parts] = [merged, a, b].map((counts) => settleCounts(counts.renamed(names), decisions, context));
  const verbs = chooseVerbs(both, listed, options, context);
  return compareVerbs([parts[0], parts[1]], verbs, ownPrepositions(both, options.prepositionRatio));
}
