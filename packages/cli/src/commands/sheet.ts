import { verbsByMainClass } from "@verbclass/core";
import { load } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { rowLines } from "../terminal/rows.ts";

export const sheetCommand = defineCommand({
  name: "sheet",
  summary: "write a sheet in which a person judges each class; eval --judgements tallies it",
  reads: "classes, or any table of verbs and classes",
  group: "classes",
  options: { maxSize: { type: "integer", min: 2, summary: "leave out classes of more verbs" } },
  examples: [
    "verbclass sheet classes.ndjson --max-size 6 -o sheet.tsv",
    "verbclass eval classes.ndjson --judgements sheet.tsv",
  ],
  async run(inputs, { maxSize = Number.POSITIVE_INFINITY, onNote }) {
    const classes = verbsByMainClass(await load(inputs, ["classes"]));
    onNote?.("in the column judgement, write coherent, more or less, or not (c, m or n will do)");
    return [...classes].filter(([, verbs]) => verbs.length >= 2 && verbs.length <= maxSize);
  },
  output: {
    rows: (classes, format) =>
      rowLines(
        ["class", "verbs", "judgement"],
        classes.map(([name, verbs]) => [name, verbs.join(", "), ""]),
        format,
      ),
  },
});
