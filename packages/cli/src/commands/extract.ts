import {
  CLAUSE_COLUMNS,
  type ClauseFormat,
  headerLine,
  recordLine,
  scanClauses,
  tsvLine,
  writeClausesJob,
} from "@verbclass/core";
import { createContext } from "../api/context.ts";
import { type CountOptions, corpusSettings } from "../api/count.ts";
import { load } from "../api/load.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags } from "../flags.ts";
import { jsonArray } from "../tabulate.ts";

async function* clauseLines(
  inputs: string[],
  options: CountOptions,
  format: ClauseFormat,
): AsyncGenerator<string | Uint8Array> {
  const context = await createContext(options);
  const corpus = await load(inputs, ["parser output"]);
  const settings = await corpusSettings(corpus, options, context);
  const observers = format === "ndjson" ? (settings.observers ?? []) : [];
  if (format === "ndjson") yield headerLine("clauses", settings);
  if (format === "tsv") yield tsvLine(CLAUSE_COLUMNS);
  const scan = { ...options, observers, own: format, numbered: true };
  const { totals } = yield* scanClauses(writeClausesJob, corpus.inputs, scan, context);
  if (format === "ndjson") yield recordLine({ end: "clauses", totals });
}

export const extractCommand = defineCommand<CountOptions>({
  name: "extract",
  summary: "find each verb's clause: its slots and frame",
  reads: "parser output",
  flags: () => [flags.corpus(), flags.preset(), flags.table()],
  formats: OUTPUT_FORMATS,
  passesFailureOn: true,
  examples: [
    "verbclass extract news.conllu --lang de --format tsv",
    "verbclass extract corpus/ --lang de | verbclass count -o de.counts",
  ],
  run: async (inputs, options) =>
    options.format === "json"
      ? jsonArray(clauseLines(inputs, options, "ndjson"))
      : clauseLines(inputs, options, options.format),
});
