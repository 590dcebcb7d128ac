import { type Pieces, recordLine, type Scores } from "@verbclass/core";
import type { OutputFormat } from "../command.ts";
import { alignedLines, jsonLines, tsvLines } from "../tabulate.ts";

export function formatScores(scores: Scores, format: OutputFormat): Pieces {
  if (format === "json") return jsonLines(scores);
  if (format === "ndjson") return [recordLine(scores)];
  const rows = Object.entries(scores).map(([name, value]) => [
    name,
    typeof value === "number" ? Number(value.toFixed(3)) : value.join(", "),
  ]);
  return format === "tsv" ? tsvLines(["measure", "value"], rows) : alignedLines(rows);
}
