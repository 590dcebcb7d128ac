import { type Cell, entriesOf, type Pieces, ranked, type Vectors, vectorsLines } from "@verbclass/core";
import type { OutputFormat } from "../command.ts";
import { jsonArray, tsvLines } from "../tabulate.ts";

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

export function formatVectors(vectors: Vectors, format: OutputFormat): Pieces {
  if (format === "tsv") return tsvLines(["verb", "view", "feature", "value"], rows(vectors));
  if (format === "text") return text(vectors);
  return format === "json" ? jsonArray(vectorsLines({ ...vectors, counts: undefined })) : vectorsLines(vectors);
}
