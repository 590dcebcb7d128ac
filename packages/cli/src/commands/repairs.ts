import { type LemmaRepair, type ListRepairsOptions, repairs } from "../api/repairs.ts";
import { defineCommand } from "../command.ts";
import { flags, wholeNumber } from "../flags.ts";
import { type Columns, formatRows } from "../formats/rows.ts";
import { jsonLines } from "../tabulate.ts";

const COLUMNS: Columns<LemmaRepair> = {
  lemma: ({ lemma }) => lemma,
  correction: ({ correction }) => correction ?? "-",
  frequency: ({ frequency }) => frequency,
  forms: ({ forms }) => forms.join(" "),
};

export const repairsCommand = defineCommand<ListRepairsOptions>({
  name: "repairs",
  summary: "list the parser's lemmas that are repaired or dropped; edit the table and give it to --corrections",
  reads: "parser output, clauses or counts",
  flags: () => [flags.corpus(), flags.repair(), wholeNumber("--min-frequency <n>", "fewest occurrences of a lemma", 1)],
  formats: ["tsv", "text", "ndjson", "json"],
  examples: ["verbclass repairs de.counts --min-frequency 20", "verbclass repairs news.conllu --lang de -o lemmas.tsv"],
  async run(inputs, options) {
    const listed = await repairs(inputs, options);
    return options.format === "json" ? jsonLines(listed) : formatRows(listed, COLUMNS, options.format);
  },
});
