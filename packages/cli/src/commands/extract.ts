import {
  type Clause,
  CORPUS_KINDS,
  EXTRACTION_OPTIONS,
  headerLine,
  METHOD_OPTIONS,
  type OptionsOf,
  ROW_FORMATS,
  recordLine,
  type Study,
} from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { CLAUSE_COLUMNS, type ClauseFormat, writeClausesJob } from "../terminal/clause-lines.ts";
import { defineCommand } from "../terminal/command.ts";

const { preset, use, table } = METHOD_OPTIONS;
const OPTIONS = { ...EXTRACTION_OPTIONS, preset, use, table };

export type ExtractOptions = OptionsOf<typeof OPTIONS>;

/** The clauses of a corpus, in batches and in corpus order. */
export async function* extract(given: Given, options: ExtractOptions = {}): AsyncGenerator<Clause[]> {
  yield* (await open(given, options, CORPUS_KINDS)).clauses();
}

async function* clauseLines(study: Study, format: ClauseFormat): AsyncGenerator<string | Uint8Array> {
  const settings = format === "ndjson" ? await study.streamSettings() : await study.settings();
  if (format === "ndjson") yield headerLine("clauses", settings);
  else if (format !== "text") yield ROW_FORMATS[format](CLAUSE_COLUMNS);
  const totals = { sentences: 0, tokens: 0, clauses: 0 };
  for await (const block of study.scan(writeClausesJob, format, format === "ndjson" ? settings : {})) {
    for (const unit of ["sentences", "tokens", "clauses"] as const) totals[unit] += block.totals[unit];
    yield block.output;
  }
  if (format === "ndjson") yield recordLine({ end: "clauses", totals });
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
    "verbclass extract corpus/ --lang de | verbclass count -o de.counts",
  ],
  run: (inputs, options) => open(inputs, options, CORPUS_KINDS),
  output: {
    ndjson: (study) => clauseLines(study, "ndjson"),
    text: (study) => clauseLines(study, "text"),
    rows: clauseLines,
  },
});
