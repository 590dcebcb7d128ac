import { CLUSTER_OPTIONS, type OptionsOf, VECTOR_OPTIONS, VerbclassError } from "@verbclass/core";
import { EDITS_OPTION } from "../explorer/edits/option.ts";
import type { Report, ReportInput } from "../explorer/report.ts";
import { defineCommand } from "../terminal/command.ts";
import { EVAL_OPTIONS } from "./eval.ts";

const { gold, judgements } = EVAL_OPTIONS;
const OPTIONS = { ...VECTOR_OPTIONS, ...CLUSTER_OPTIONS, gold, judgements, ...EDITS_OPTION };

export type ReportOptions = OptionsOf<typeof OPTIONS>;

/**
 * Makes a page for exploring and correcting classes.
 * @param given Whatever `run` takes; or classes, alone or in a list with the corpus, counts or vectors behind them.
 */
export async function report(
  given: ReportInput | readonly ReportInput[],
  options: ReportOptions = {},
): Promise<Report> {
  const { makeReport } = await import("../explorer/report.ts");
  return makeReport([given].flat(), options);
}

export const reportCommand = defineCommand({
  name: "report",
  summary: "write an HTML page for exploring and correcting classes",
  reads: "whatever run reads; or classes, and what they came from",
  group: "classes",
  options: OPTIONS,
  examples: [
    "verbclass report corpus/ --lang de -k 100 -o classes.html",
    "verbclass report classes.tsv de.counts --gold siw2006 -o classes.html",
  ],
  run(inputs, options) {
    if (options.output !== undefined || !process.stdout.isTTY) return report(inputs, options);
    throw new VerbclassError(
      "the report is an HTML page, not text for a terminal",
      "Name a file, as in -o report.html",
    );
  },
  output: { html: ({ html }) => [html] },
});
