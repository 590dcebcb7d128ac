import { recordLine, tsvLine } from "@verbclass/core";
import type { ConcordanceLine } from "@verbclass/features";
import { Option } from "commander";
import { type ConcordanceOptions, concordance } from "../api/concordance.ts";
import { defineCommand } from "../command.ts";
import { flags, repeatable } from "../flags.ts";
import { jsonArray } from "../tabulate.ts";

const COLUMNS = ["sentence", "verb", "frame", "preps", "left", "form", "right"] as const;
/** Characters to each side of the verb in readable text. */
const CONTEXT = 48;

const WRITERS = {
  ndjson: recordLine,
  tsv: (line: ConcordanceLine) => tsvLine(COLUMNS.map((column) => String(line[column]))),
  text: ({ sentence, frame, left, form, right }: ConcordanceLine) =>
    `${sentence.padEnd(18)} ${frame.padEnd(8)} ${left.slice(-CONTEXT).padStart(CONTEXT)} [${form}] ${right.slice(0, CONTEXT)}\n`,
};

async function* lines(inputs: string[], options: ConcordanceOptions, format: keyof typeof WRITERS) {
  let header = format === "tsv" ? tsvLine(COLUMNS) : "";
  for await (const batch of concordance(inputs, options)) {
    yield header + batch.map((line) => WRITERS[format](line)).join("");
    header = "";
  }
  yield header;
}

export const concordanceCommand = defineCommand<ConcordanceOptions>({
  name: "concordance",
  summary: "list the sentences with a verb, frame or preposition",
  reads: "parser output or clauses",
  flags: () => [
    repeatable("--verb <lemma>", "a verb to look for"),
    new Option("--frame <frame>", "a frame, as in nad or np.auf:Acc"),
    new Option("--preposition <mark>", "a preposition, as in auf or auf:Acc"),
    flags.corpus(),
    flags.repair(),
  ],
  formats: ["ndjson", "text", "tsv", "json"],
  examples: [
    "verbclass concordance corpus/ --lang de --verb warten --preposition auf",
    "verbclass concordance corpus/ --lang de --frame nds-dass --format tsv",
  ],
  run: async (inputs, options) =>
    options.format === "json" ? jsonArray(lines(inputs, options, "ndjson")) : lines(inputs, options, options.format),
});
