import {
  type Cell,
  EXTRACTION_OPTIONS,
  entriesOf,
  METHOD_OPTIONS,
  type OptionsOf,
  REPAIR_OPTIONS,
  ranked,
  VECTOR_OPTIONS,
  VERB_OPTIONS,
  type Vectors,
  vectorsLines,
} from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { jsonArray, rowLines } from "../terminal/rows.ts";

const { preset, use, wordnet } = METHOD_OPTIONS;
const { where, reflexives, multiwords, transform } = EXTRACTION_OPTIONS;
const OPTIONS = {
  preset,
  use,
  ...VERB_OPTIONS,
  ranks: VECTOR_OPTIONS.ranks,
  reference: VECTOR_OPTIONS.reference,
  ...REPAIR_OPTIONS,
  wordnet,
  ...{ where, reflexives, multiwords, transform },
  counts: {
    type: "boolean",
    default: true,
    summary: "do not hand the counts on; no stage can follow, and classes get no labels",
  },
} as const;

export type FeatureOptions = OptionsOf<typeof OPTIONS>;

/** Turns counts into vectors, or runs further stages on vectors. */
export async function features(given: Given, options: FeatureOptions = {}): Promise<Vectors> {
  const study = await open(given, options, ["counts", "vectors", "store"]);
  // All of a store's tables are handed on, as all of those in counts are.
  const whole =
    study.store && options.counts !== false ? await study.with({ table: study.source.settings.tables }) : study;
  const vectors = await whole.vectors();
  return options.counts === false ? { ...vectors, counts: undefined } : vectors;
}

const FEATURES_SHOWN = 6;

function* rows({ verbs, selected, views }: Vectors): Generator<Cell[]> {
  for (const row of selected) {
    for (const view of views) for (const entry of entriesOf(view, row)) yield [verbs[row], view.name, ...entry];
  }
}

function* text({ verbs, frequencies, selected, views }: Vectors): Generator<string> {
  for (const row of selected) {
    yield `${verbs[row]} (${frequencies[row]})\n`;
    for (const view of views) {
      const top = ranked(entriesOf(view, row), FEATURES_SHOWN);
      yield `  ${view.name}: ${top.map(([feature, value]) => `${feature} ${Number(value.toPrecision(3))}`).join(", ")}\n`;
    }
  }
}

export const featuresCommand = defineCommand({
  name: "features",
  summary: "describe each verb as a vector",
  group: "stages",
  reads: "counts, vectors or a store",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass features de.counts --use frames --use pp:top=20",
    "verbclass features de.counts --preset d1 --verbs verbs.txt --format tsv",
  ],
  run: features,
  output: {
    ndjson: vectorsLines,
    text,
    rows: (vectors, format) => rowLines(["verb", "view", "feature", "value"], rows(vectors), format),
    json: (vectors) => jsonArray(vectorsLines({ ...vectors, counts: undefined })),
  },
});
