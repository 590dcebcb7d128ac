import {
  COUNT_KINDS,
  EXTRACTION_OPTIONS,
  leading,
  type OptionsOf,
  REPAIR_OPTIONS,
  ranked,
  VERB_OPTIONS,
} from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, editable } from "../terminal/rows.ts";

const OPTIONS = {
  minFrequency: { ...VERB_OPTIONS.minFrequency, summary: "the fewest occurrences of a lemma (default: 1)" },
  ...EXTRACTION_OPTIONS,
  ...REPAIR_OPTIONS,
};

export type ListRepairsOptions = OptionsOf<typeof OPTIONS>;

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
  const study = await open(given, options, COUNT_KINDS);
  const counts = await study.counts(["forms"]);
  const names = await study.repairs();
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

const COLUMNS: Columns<LemmaRepair> = {
  lemma: ({ lemma }) => lemma,
  correction: ({ correction }) => correction ?? "-",
  frequency: ({ frequency }) => frequency,
  forms: ({ forms }) => forms.join(" "),
};

export const repairsCommand = defineCommand({
  name: "repairs",
  summary: "list the parser's lemmas that are repaired or dropped; edit the table and give it to --corrections",
  reads: "a store, parser output, clauses or counts",
  group: "more",
  options: OPTIONS,
  examples: ["verbclass repairs de.counts --min-frequency 20", "verbclass repairs news.conllu --lang de -o lemmas.tsv"],
  run: repairs,
  output: editable(COLUMNS),
});
