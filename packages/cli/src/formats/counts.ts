import { type Cell, type Counts, countsLines, type Pieces, ranked } from "@verbclass/core";
import type { OutputFormat } from "../command.ts";
import { alignedLines, jsonArray, tsvLines } from "../tabulate.ts";

const VERBS_SHOWN = 20;

function* rows(counts: Counts): Generator<Cell[]> {
  for (const name of counts.sources.keys()) {
    const table = counts.table(name);
    for (const verb of table.verbs) {
      const own: Cell[][] = [];
      table.forEach(verb, (feature, count, context) => own.push([verb, name, context, feature, count]));
      yield* own;
    }
  }
}

function summary(counts: Counts): string[] {
  const frequencies = counts.frequencies();
  return [
    `${counts.totals.clauses} clauses of ${frequencies.size} verbs, in the tables ${[...counts.sources.keys()].join(", ")}\n\n`,
    ...alignedLines(ranked(frequencies, VERBS_SHOWN)),
    "\nKeep the counts with -o FILE, or pipe them to the next stage.\n",
  ];
}

export function formatCounts(counts: Counts, format: OutputFormat): Pieces {
  if (format === "tsv") return tsvLines(["verb", "table", "context", "feature", "count"], rows(counts));
  if (format === "text") return summary(counts);
  return format === "json" ? jsonArray(countsLines(counts)) : countsLines(counts);
}
