import { writeFile } from "@verbclass/core";
import { Option } from "commander";
import { type ExperimentOptions, experiment } from "../api/experiment.ts";
import { defineCommand } from "../command.ts";
import { flags, repeatable } from "../flags.ts";
import { formatResults, type ResultFormat } from "../formats/results.ts";

export const experimentCommand = defineCommand<ExperimentOptions & { figure?: string }, ResultFormat | "svg">({
  name: "experiment",
  summary: "compare settings, or repeat a paper's experiments",
  reads: "counts or parser output",
  flags: () => [
    repeatable("--grid <name>", "an experiment that verbclass plugins lists, or a JSON file (default: siw2006)"),
    flags.gold(),
    flags.wordnet(),
    flags.corpus(),
    flags.repair(),
    flags.selection().filter(({ long }) => long === "--min-frequency"),
    new Option("--figure <file>", "also draw the figure, as SVG"),
  ],
  formats: ["text", "tsv", "markdown", "svg", "ndjson", "json"],
  examples: [
    "verbclass experiment de.counts --wordnet pwn30 --wordnet wn-wikt-deu.tab --figure figure1.svg",
    "verbclass experiment de.counts --grid table5 --grid mine.json --format markdown",
  ],
  async run(inputs, { format, figure, ...options }) {
    const tables = await experiment(inputs, options);
    const draw = async () => (await import("../formats/figure.ts")).figureLines(tables);
    if (figure !== undefined) await writeFile(await draw(), figure);
    return format === "svg" ? draw() : formatResults(tables, format);
  },
});
