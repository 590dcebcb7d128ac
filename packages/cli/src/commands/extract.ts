import {
  type Clause,
  CORPUS_KINDS,
  checkOptions,
  clauseRepairer,
  EXTRACTION_OPTIONS,
  headerLine,
  METHOD_OPTIONS,
  type OptionsOf,
  REPAIR_OPTIONS,
  ROW_FORMATS,
  recordLine,
  type Study,
  VerbclassError,
} from "@verbclass/core";
import { selectionOf } from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { type ClauseFormat, clauseColumns, writeClausesJob } from "../terminal/clause-lines.ts";
import { defineCommand } from "../terminal/command.ts";

const { preset, use, table } = METHOD_OPTIONS;
const OPTIONS = {
  verb: { type: "string", value: "lemma", list: true, summary: "only the clauses of this verb" },
  ...EXTRACTION_OPTIONS,
  preset,
  use,
  table,
  ...REPAIR_OPTIONS,
} as const;

export type ExtractOptions = OptionsOf<typeof OPTIONS>;

/** A study, and the verbs that the user has typed, if any. */
interface Extracting {
  study: Study;
  typed: readonly string[] | undefined;
}

async function openExtracting(given: Given, options: ExtractOptions): Promise<Extracting> {
  const { verb } = checkOptions(OPTIONS, options);
  return { study: await open(given, options, CORPUS_KINDS), typed: verb?.length ? verb : undefined };
}

/** The clauses of a corpus, in batches and in corpus order. They have the parser's lemmas, also with `verb`. */
export async function* extract(given: Given, options: ExtractOptions = {}): AsyncGenerator<Clause[]> {
  const { study, typed } = await openExtracting(given, options);
  if (!typed) return yield* study.clauses();
  const { verbs = [], learning, reading } = await selectionOf(study, typed);
  const repair = clauseRepairer(learning, study.context);
  yield* study.clauses({ lemmas: reading.lemmas, passes: (clause) => verbs.includes(repair(clause)?.verb ?? "") });
}

/**
 * Rows and text are repaired where a store has done the learning, or where the user's options ask for it. Otherwise parser
 * output is written in one pass as it comes.
 */
function isRepaired({ store, source, options }: Study): boolean {
  return [store, source.settings.learned, options.corrections, options.repair].some((reason) => reason !== undefined);
}

async function* clauseLines({ study, typed }: Extracting, format: ClauseFormat): AsyncGenerator<string | Uint8Array> {
  const isRecords = format === "ndjson";
  if (isRecords && study.options.corrections && !typed) {
    throw new VerbclassError(
      "clause records keep the parser's lemmas, so --corrections would be lost",
      "Give it to the stage that repairs them, such as features or lexicon, or ask for --format tsv",
    );
  }
  const settings = isRecords ? await study.streamSettings() : await study.settings();
  const selection = typed || (!isRecords && isRepaired(study)) ? await selectionOf(study, typed) : undefined;
  // The first key is `file`, which has a column whatever the input.
  const keys = study.store && !isRecords ? [...(await study.store.keys()).keys()].slice(1) : [];
  const writing = { format, learning: selection?.learning, verbs: selection?.verbs, keys };
  if (isRecords) yield headerLine("clauses", settings);
  else if (format !== "text") yield ROW_FORMATS[format](clauseColumns(writing));
  const totals = { sentences: 0, tokens: 0, clauses: 0 };
  const needs = { ...(isRecords && settings), ...selection?.reading };
  for await (const block of study.scan(writeClausesJob, writing, needs)) {
    totals.sentences += block.totals.sentences;
    totals.tokens += block.totals.tokens;
    totals.clauses += block.output.clauses;
    yield block.output.bytes;
  }
  if (isRecords) yield recordLine({ end: "clauses", totals });
}

export const extractCommand = defineCommand({
  name: "extract",
  summary: "find each verb's clause: its slots and frame",
  group: "stages",
  reads: "a store, parser output or clauses",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass extract news.conllu --lang de --format tsv",
    "verbclass extract de.store --verb geben -o geben.csv",
    "verbclass extract corpus/ --lang de | verbclass count -o de.counts",
  ],
  run: openExtracting,
  output: {
    ndjson: (extracting) => clauseLines(extracting, "ndjson"),
    text: (extracting) => clauseLines(extracting, "text"),
    rows: clauseLines,
  },
});
