import {
  type Choice,
  type Clause,
  type Context,
  type CorpusOptions,
  type Counts,
  collectClausesJob,
  countCorpus,
  type Header,
  type Preset,
  parseRecord,
  planTables,
  type Settings,
  scanClauses,
  tablesOf,
  VerbclassError,
} from "@verbclass/core";
import { DEFAULT_REPAIR } from "../presets.ts";
import { type CommonOptions, createContext } from "./context.ts";
import { type Corpus, type Given, load, nothingToRead } from "./load.ts";

export interface CountOptions extends CommonOptions, CorpusOptions {
  /** Further tables to count, by the name of a counter or an observer. */
  table?: readonly Choice[] | undefined;
  /** Count what these stages need. */
  use?: readonly Choice[] | undefined;
  repair?: Choice | undefined;
}

export const CORPUS_KINDS = ["parser output", "clauses"] as const;

/** Refuses options that contradict how the clauses behind an input were extracted. */
export function refuseLateExtraction(
  { kind, settings }: { kind: string; settings?: Settings },
  { lang, multiwords, reflexives }: CorpusOptions,
): void {
  if (lang !== undefined && settings?.lang !== undefined && lang !== settings.lang) {
    throw new VerbclassError(`the ${kind} are in language ${settings.lang}, not ${lang}`, "Leave out --lang");
  }
  if (!(multiwords || reflexives) || kind === "parser output") return;
  throw new VerbclassError(
    `--${multiwords ? "multiwords" : "reflexives"} needs parser output, but the input is ${kind}`,
    "Give it to extract or count",
  );
}

/** What a corpus is to be counted with. Without a preset or stages, the tables serve every preset. */
export async function corpusSettings(corpus: Corpus, options: CountOptions, { registry }: Context): Promise<Settings> {
  const recorded = corpus.kind === "clauses" ? await headerSettings(corpus) : {};
  const lang = recorded.lang ?? options.lang;
  if (lang === undefined && (await corpus.inputs[0].head()) === "") throw nothingToRead(corpus.inputs[0]);
  if (lang === undefined) throw new VerbclassError("the language is not known", "Name it, as in --lang de");
  refuseLateExtraction({ kind: corpus.kind, settings: recorded }, options);
  if (corpus.kind !== "clauses") registry.get("language", lang);
  const preset = options.preset ?? recorded.preset;
  const needs = ({ stages, tables = [] }: Preset) => [...tablesOf(stages, registry), ...tables];
  const chosen = options.use?.length
    ? tablesOf(options.use, registry)
    : options.preset !== undefined
      ? needs(registry.get("preset", options.preset))
      : (recorded.tables ?? registry.all("preset").flatMap(needs));
  const repairTables = registry.get("repair", options.repair ?? DEFAULT_REPAIR).tables ?? [];
  const plan = planTables([...repairTables, ...chosen, ...(options.table ?? [])], registry);
  const multiwords = recorded.multiwords ?? options.multiwords?.map(({ verb }) => verb);
  return { lang, multiwords, reflexives: recorded.reflexives ?? (options.reflexives || undefined), preset, ...plan };
}

async function headerSettings({ inputs }: Corpus): Promise<Settings> {
  const [line = ""] = (await inputs[0].head()).split("\n", 1);
  return (parseRecord(line, 1) as Partial<Header>).settings ?? {};
}

/** The clauses of a corpus, in batches and in corpus order. */
export async function* extract(given: Given, options: CountOptions = {}): AsyncGenerator<Clause[]> {
  const context = await createContext(options);
  const corpus = await load(given, ["parser output"]);
  const { lang, observers = [] } = await corpusSettings(corpus, options, context);
  const scan = { ...options, lang, observers, own: undefined, numbered: true };
  // Copying clause objects between threads costs more than making them.
  yield* scanClauses(collectClausesJob, corpus.inputs, scan, { ...context, jobs: 1 });
}

/** Counts parser output or clauses. */
export async function count(given: Given, options: CountOptions = {}): Promise<Counts> {
  const context = await createContext(options);
  const corpus = await load(given, CORPUS_KINDS);
  return countCorpus(corpus.inputs, await corpusSettings(corpus, options, context), options, context);
}

/** Adds up counts files. */
export function merge(given: Given): Promise<Counts> {
  return load(given, ["counts"]);
}
