import { newick } from "@verbclass/cluster";
import {
  type Cell,
  type Classes,
  classesLines,
  classificationOf,
  type Pieces,
  VerbclassError,
  verbsByClass,
} from "@verbclass/core";
import { jsonLines, tsvLines } from "../tabulate.ts";

export const CLASS_FORMATS = ["ndjson", "text", "tsv", "json", "newick"] as const;

/** A verb has a row for each of its classes. */
function* rows({ members, descriptions }: Classes): Generator<Cell[]> {
  const labels = new Map(descriptions.map((description) => [description.class, description.label]));
  for (const { verb, class: name, frequency, confidence, also = [] } of members) {
    yield [verb, name, frequency, confidence, labels.get(name ?? "")];
    for (const other of also) yield [verb, other.class, frequency, other.weight, labels.get(other.class)];
  }
}

function* text(classes: Classes): Generator<string> {
  const features = new Map(classes.descriptions.map((description) => [description.class, description.features]));
  for (const [name, verbs] of verbsByClass(classificationOf(classes))) {
    yield `${name.padStart(4)}  ${verbs.join(", ")}\n`;
    if (features.get(name)?.length) yield `      [${features.get(name)!.join(", ")}]\n`;
  }
  const unassigned = classes.members.filter((member) => member.class === null);
  if (unassigned.length > 0) yield `unassigned: ${unassigned.map(({ verb }) => verb).join(", ")}\n`;
}

export function formatClasses(classes: Classes, format: (typeof CLASS_FORMATS)[number]): Pieces {
  if (format === "tsv") return tsvLines(["verb", "class", "frequency", "confidence", "label"], rows(classes));
  if (format === "newick") {
    if (classes.tree) return [newick(classes.tree)];
    throw new VerbclassError("these classes have no tree to write as Newick", "Cluster with --method ward");
  }
  if (format === "text") return text(classes);
  return format === "json" ? jsonLines(classes) : classesLines(classes);
}
