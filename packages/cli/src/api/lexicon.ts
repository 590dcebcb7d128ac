import {
  type Context,
  type CorpusOptions,
  Counts,
  countCorpus,
  defaultMinFrequency,
  FREQUENCY_TABLE,
  type Lexicon,
  lemmaRepairs,
  matchVerbs,
  mergeCounts,
  planTables,
  type Settings,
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
import { DEFAULT_REPAIR } from "../presets.ts";
import { type CommonOptions, createContext } from "./context.ts";
import { CORPUS_KINDS, corpusSettings, refuseLateExtraction } from "./count.ts";
import type { VerbOptions } from "./features.ts";
import { readCorrections, readVerbList } from "./lists.ts";
import { type Corpus, type Given, load } from "./load.ts";

export type RepairOptions = Pick<VerbOptions, "repair" | "corrections">;

export interface LexiconOptions extends CommonOptions, CorpusOptions, Omit<VerbOptions, "ranks">, InductionOptions {}

export function repairTables({ repair = DEFAULT_REPAIR }: RepairOptions, context: Context): readonly string[] {
  return context.registry.get("repair", repair).tables ?? [];
}

/** Reads the corrections at once, so that a fault in them shows before a corpus is read. */
export async function repairer(options: RepairOptions, context: Context) {
  const corrections = options.corrections === undefined ? undefined : await readCorrections(options.corrections);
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
  const listed = options.verbs === undefined ? undefined : await readVerbList(options.verbs);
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
  const counts = raw.renamed(repairs(raw));
  return induceLexicon(counts, chooseVerbs(counts, listed, options, context), options);
}

/** Compares two corpora, or their counts, verb by verb. Lemmas and own prepositions are learned from both together. */
export async function compare(first: Given, second: Given, options: LexiconOptions = {}): Promise<VerbComparison[]> {
  const context = await createContext(options);
  const listed = options.verbs === undefined ? undefined : await readVerbList(options.verbs);
  const repairs = await repairer(options, context);
  const read = async (given: Given) => {
    const counts = await countsWith(await load(given, [...CORPUS_KINDS, "counts"]), FRAME_TABLES, options, context);
    for (const table of [...FRAME_TABLES, ...repairTables(options, context)]) counts.table(table);
    return counts;
  };
  const [a, b] = [await read(first), await read(second)];
  const merged = mergeCounts([a, b]);
  const names = repairs(merged);
  const both = merged.renamed(names);
  const verbs = chooseVerbs(both, listed, options, context);
  return compareVerbs([a.renamed(names), b.renamed(names)], verbs, ownPrepositions(both, options.prepositionRatio));
}
