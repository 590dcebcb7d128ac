import { judgementSheet } from "@verbclass/eval";
import { load } from "../api/load.ts";
import { defineCommand } from "../command.ts";
import { wholeNumber } from "../flags.ts";

export const sheetCommand = defineCommand<{ maxSize?: number }, "tsv">({
  name: "sheet",
  summary: "write a sheet in which a person judges each class; eval --judgements tallies it",
  reads: "classes, or any table of verbs and classes",
  flags: () => [wholeNumber("--max-size <n>", "leave out classes of more verbs", 2)],
  formats: ["tsv"],
  examples: [
    "verbclass sheet classes.ndjson --max-size 6 -o sheet.tsv",
    "verbclass eval classes.ndjson --judgements sheet.tsv",
  ],
  async run(inputs, { maxSize, onNote }) {
    const classes = await load(inputs, ["classes"]);
    onNote?.("in the column judgement, write coherent, more or less, or not (c, m or n will do)");
    return judgementSheet(classes, maxSize);
  },
});
