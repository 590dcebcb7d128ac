import { Option } from "commander";
import { type AssignOptions, assign } from "../api/assign.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags } from "../flags.ts";
import { formatClasses } from "../formats/classes.ts";
import { fieldColumns, formatRows } from "../formats/rows.ts";

const COLUMNS = fieldColumns([
  "verb",
  "class",
  "confidence",
  "frequency",
  "label",
  "best",
  "runnerUp",
  "runnerUpConfidence",
]);

export const assignCommand = defineCommand<AssignOptions>({
  name: "assign",
  summary: "put new verbs into your own classes, and say how well that works on the verbs already in them",
  reads: "parser output, clauses, counts or vectors",
  flags: () => [
    new Option("--classes <file>", "a table of verbs and their classes").makeOptionMandatory(),
    new Option("--all", "give every verb its likeliest class, even where none suits"),
    flags.verbs(),
    flags.corpus(),
    flags.preset(),
    flags.table(),
    flags.use(),
    flags.selection().filter(({ long }) => long !== "--ranks"),
    flags.repair(),
    flags.wordnet(),
    flags.clustering().filter(({ long }) => long === "--distance"),
  ],
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass assign de.counts --classes mine.tsv --verbs new.txt --format tsv",
    "verbclass assign builtin:de --classes siw2006",
  ],
  async run(inputs, options) {
    const assigned = await assign(inputs, options);
    const { verbs, accuracy, baseline } = assigned.validation;
    options.onNote?.(
      verbs > 0
        ? `leave-one-out accuracy on ${verbs} verbs of the classes: ${accuracy}% (the largest class: ${baseline}%)`
        : "no class has two verbs in the input, so the accuracy is unknown",
    );
    const { members, descriptions } = assigned;
    const placed = members.filter((member) => member.class !== null).length;
    if (placed < members.length && !options.all)
      options.onNote?.(
        `a class suits ${placed} of ${members.length} new verbs; --all gives the others their likeliest`,
      );
    if (options.format !== "tsv") return formatClasses(assigned, options.format);
    const labels = new Map<string | null, string>(descriptions.map((one) => [one.class, one.label]));
    return formatRows(
      members.map((member) => ({ runnerUp: "", runnerUpConfidence: "", ...member, label: labels.get(member.class) })),
      COLUMNS,
      "tsv",
    );
  },
});
