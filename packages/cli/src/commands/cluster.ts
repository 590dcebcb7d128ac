import { newick } from "@verbclass/cluster";
import {
  type Cell,
  CLUSTER_OPTIONS,
  type Classes,
  classesLines,
  classificationOf,
  METHOD_OPTIONS,
  type OptionsOf,
  VERB_OPTIONS,
  VerbclassError,
  verbsByClass,
} from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand, type Presentation } from "../terminal/command.ts";
import { jsonLines, rowLines } from "../terminal/rows.ts";

const { preset, wordnet } = METHOD_OPTIONS;
const OPTIONS = { preset, ...CLUSTER_OPTIONS, verbs: VERB_OPTIONS.verbs, wordnet };

export type ClusterOptions = OptionsOf<typeof OPTIONS>;

/** Clusters vectors. A preset chooses only how they are clustered, since their features are settled. */
export async function cluster(given: Given, options: ClusterOptions = {}): Promise<Classes> {
  const study = await open(given, options, ["vectors"]);
  return study.classesOf(await (await study.with({ preset: undefined })).vectors());
}

/** The stability of each class, where it was measured. */
function stabilitiesOf({ descriptions }: Pick<Classes, "descriptions">): Map<string | null, number> {
  return new Map(descriptions.flatMap((one) => (one.stability === undefined ? [] : [[one.class, one.stability]])));
}

/** A verb has a row for each of its classes. */
function* rows({ members, descriptions }: Classes): Generator<Cell[]> {
  const labels = new Map(descriptions.map((description) => [description.class, description.label]));
  const stabilities = stabilitiesOf({ descriptions });
  for (const { verb, sense, class: name, frequency, confidence, also = [] } of members) {
    const last = (own: string | null) =>
      stabilities.size > 0 ? [stabilities.get(own)] : sense === undefined ? [] : [sense];
    yield [verb, name, frequency, confidence, labels.get(name ?? ""), ...last(name)];
    for (const other of also)
      yield [verb, other.class, frequency, other.weight, labels.get(other.class), ...last(other.class)];
  }
}

function header(classes: Classes): string[] {
  const last =
    stabilitiesOf(classes).size > 0 ? ["stability"] : classes.members[0]?.sense === undefined ? [] : ["sense"];
  return ["verb", "class", "frequency", "confidence", "label", ...last];
}

function* text(given: Classes): Generator<string> {
  const members = given.members.map((one) => (one.sense ? { ...one, verb: `${one.verb}#${one.sense}` } : one));
  const classes = { ...given, members };
  const features = new Map(classes.descriptions.map((description) => [description.class, description.features]));
  const stabilities = stabilitiesOf(classes);
  for (const [name, verbs] of verbsByClass(classificationOf(classes))) {
    const stability = stabilities.has(name) ? `  (stability ${stabilities.get(name)!.toFixed(2)})` : "";
    yield `${name.padStart(4)}  ${verbs.join(", ")}${stability}\n`;
    if (features.get(name)?.length) yield `      [${features.get(name)!.join(", ")}]\n`;
  }
  const unassigned = classes.members.filter((member) => member.class === null);
  if (unassigned.length > 0) yield `unassigned: ${unassigned.map(({ verb }) => verb).join(", ")}\n`;
}

export const classesOutput: Presentation<Classes> = {
  ndjson: classesLines,
  text,
  rows: (classes, format) => rowLines(header(classes), rows(classes), format),
  json: jsonLines,
  newick({ tree }) {
    if (tree) return [newick(tree)];
    throw new VerbclassError("these classes have no tree to write as Newick", "Cluster with --method ward");
  },
};

export const clusterCommand = defineCommand({
  name: "cluster",
  summary: "group verb vectors into classes",
  group: "stages",
  reads: "vectors",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass features de.counts --preset d2 | verbclass cluster -k 43",
    "verbclass cluster de.vectors --method ward --distance euclidean -k 100",
  ],
  run: cluster,
  output: classesOutput,
});
