import {
  checkOptions,
  EXTRACTION_OPTIONS,
  indexCorpus,
  type OptionsOf,
  type Study,
  type Supplied,
} from "@verbclass/core";
import { installation } from "../installation.ts";
import { prepareStore } from "../prepare-store.ts";
import { defineCommand } from "../terminal/command.ts";
import { tidyOnSignals } from "../terminal/ending.ts";

// A store keeps clauses as they were extracted. What changes or selects them applies when it is asked.
const { multiwords: _, reflexives: _reflexives, transform: _transform, where: _where, ...READING } = EXTRACTION_OPTIONS;
const OPTIONS = {
  output: { type: "output", short: "o", value: "folder", required: true, summary: "the store to write or replace" },
  ...READING,
  metadata: {
    type: "path",
    summary: "a table with a row for each file or document, whose columns --where can ask for",
  },
  table: { type: "string", list: true, summary: "also store what this counter's or observer's table needs" },
  cache: {
    type: "boolean",
    default: true,
    rare: true,
    summary: "leave counts, vectors and the lexicon to the first query",
  },
} as const;

export type IndexOptions = OptionsOf<typeof OPTIONS>;

/** Writes a store of parser output, clauses and other stores, and returns a study of it. */
export async function index(given: Supplied, options: IndexOptions): Promise<Study> {
  const { output, metadata, cache } = checkOptions(OPTIONS, options);
  return indexCorpus(given, { ...options, output, metadata, cache }, installation, prepareStore);
}

export const indexCommand = defineCommand({
  name: "index",
  summary: "index a corpus once, as a store that every other command reads quickly",
  group: "ask",
  reads: "parser output, clauses or stores",
  options: OPTIONS,
  examples: [
    "verbclass index corpus/ --lang de -o de.store",
    "verbclass index de.store new/ -o de.store",
    "verbclass index de.store --metadata files.tsv -o de.store",
  ],
  run: (inputs, options) => tidyOnSignals(() => index(inputs, options)),
});
