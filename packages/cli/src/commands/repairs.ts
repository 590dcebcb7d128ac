import { recordLine } from "@verbclass/core";
import { type ListRepairsOptions, repairs } from "../api/repairs.ts";
import { defineCommand } from "../command.ts";
import { flags, wholeNumber } from "../flags.ts";
import { alignedLines, jsonLines, tsvLines } from "../tabulate.ts";

const COLUMNS = ["lemma", "correction", "frequency", "forms"];

export const repairsCommand = defineCommand<ListRepairsOptions>({
  name: "repairs",
  summary: "list the parser's lemmas that are repaired or dropped; edit the table and give it to --corrections",
  reads: "parser output, clauses or counts",
  flags: () => [flags.corpus(), flags.repair(), wholeNumber("--min-frequency <n>", "fewest occurrences of a lemma", 1)],
  formats: ["tsv", "text", "ndjson", "json"],
  examples: ["verbclass repairs de.counts --min-frequency 20", "verbclass repairs news.conllu --lang de -o lemmas.tsv"],
  async run(inputs, options) {
    const listed = await repairs(inputs, options);
    if (options.format === "json") return jsonLines(listed);
    if (options.format === "ndjson") return listed.map((repair) => recordLine(repair));
    const rows = listed.map(({ lemma, correction, frequency, forms }) => [
      lemma,
      correction ?? "-",
      frequency,
      forms.join(" "),
    ]);
    return options.format === "tsv" ? tsvLines(COLUMNS, rows) : alignedLines([COLUMNS, ...rows]);
  },
});
