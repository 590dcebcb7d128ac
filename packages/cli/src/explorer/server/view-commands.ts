import type { Vectors } from "@verbclass/core";
import { evalCommand } from "../../commands/eval.ts";
import { reportCommand } from "../../commands/report.ts";
import { runCommand } from "../../commands/run.ts";
import { commandLineOf } from "../command-line.ts";
import type { Workbench } from "../contents.ts";
import type { Subject, SubjectOptions } from "../subject.ts";

/** The commands that give what the views of the classes show. Only the list of classes follows the edits. */
export function commandsFor(
  { store, classes, edits }: { store: string; classes: string | undefined; edits: string },
  subject: Subject,
  vectors: Vectors,
  options: SubjectOptions,
): Workbench["commands"] {
  const { gold, seed, plugin } = options;
  // These options of `serve` mean something else to the other commands.
  const method = { ...options, gold: undefined, output: undefined, format: undefined };
  const inputs = classes === undefined ? [store] : [classes, store];
  const run = (more: object = {}) =>
    classes === undefined
      ? commandLineOf(runCommand, [store], { ...method, ...more })
      : commandLineOf(runCommand, [classes], more);
  const score = commandLineOf(evalCommand, classes === undefined ? [] : [classes], { gold, seed, plugin });
  // A report's map has only the verbs of the classes.
  const hasAllVerbs = vectors.selected.length === vectors.verbs.length;
  return {
    classes: commandLineOf(runCommand, inputs, { ...method, edits }),
    map: hasAllVerbs ? commandLineOf(reportCommand, inputs, { ...method, output: "report.html" }) : undefined,
    dendrogram: subject.classes.tree && run({ format: "newick" }),
    gold: gold && (classes === undefined ? `${run()} | ${score}` : score),
  };
}
