import type { ConcordanceLine } from "@verbclass/features";
import { Option } from "commander";
import { type ConcordanceOptions, concordance } from "../api/concordance.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags, repeatable } from "../flags.ts";
import { streamRows } from "../formats/rows.ts";

const COLUMNS = Object.fromEntries(
  (["sentence", "verb", "frame", "preps", "left", "form", "right"] as const).map((name) => [
    name,
    (line: ConcordanceLine) => String(line[name]),
  ]),
);
/** Characters to each side of the verb in readable text. */
const CONTEXT = 48;

function centred({ sentence, frame, left, form, right }: ConcordanceLine): string {
  return `${sentence.padEnd(18)} ${frame.padEnd(8)} ${left.slice(-CONTEXT).padStart(CONTEXT)} [${form}] ${right.slice(0, CONTEXT)}\n`;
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
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass concordance corpus/ --lang de --verb warten --preposition auf",
    "verbclass concordance corpus/ --lang de --frame nds-dass --format tsv",
  ],
  run: async (inputs, options) => streamRows(concordance(inputs, options), COLUMNS, centred, options.format),
});
