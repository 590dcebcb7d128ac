import { VerbclassError } from "@verbclass/core";
import { Option } from "commander";
import { type ReportOptions, report } from "../api/report.ts";
import { defineCommand } from "../command.ts";
import { flags } from "../flags.ts";
import { runFlags } from "./run.ts";

export const reportCommand = defineCommand<ReportOptions & { output?: string }, "html">({
  name: "report",
  summary: "write an HTML page for exploring and correcting classes",
  reads: "whatever run reads; or classes, and what they came from",
  flags: () => [...runFlags(), flags.gold(), new Option("--judgements <file>", "a filled sheet from verbclass sheet")],
  formats: ["html"],
  examples: [
    "verbclass report corpus/ --lang de -k 100 -o classes.html",
    "verbclass report classes.tsv de.counts --gold siw2006 -o classes.html",
  ],
  async run(inputs, options) {
    if (options.output === undefined && process.stdout.isTTY) {
      throw new VerbclassError(
        "the report is an HTML page, not text for a terminal",
        "Name a file, as in -o report.html",
      );
    }
    return [(await report(inputs, options)).html];
  },
});
