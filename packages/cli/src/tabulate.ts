import { type Cell, tsvLine } from "@verbclass/core";

export function* tsvLines(header: readonly string[], rows: Iterable<readonly Cell[]>): Generator<string> {
  yield tsvLine(header);
  for (const row of rows) yield tsvLine(row);
}

/** Rows in aligned columns, for a person to read. */
export function alignedLines(rows: readonly (readonly Cell[])[]): string[] {
  const texts = rows.map((row) => row.map((cell) => String(cell ?? "")));
  const widths: number[] = [];
  for (const row of texts)
    for (const [column, text] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, text.length);
  return texts.map(
    (row) =>
      `${row
        .map((text, column) => text.padEnd(widths[column]!))
        .join("  ")
        .trimEnd()}\n`,
  );
}

export function jsonLines(value: unknown): string[] {
  return [`${JSON.stringify(value, null, 2)}\n`];
}

/** NDJSON lines as one JSON array, without holding them. */
export async function* jsonArray(
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): AsyncGenerator<string> {
  let separator = "[\n";
  for await (const piece of pieces) {
    const lines = (typeof piece === "string" ? piece : Buffer.from(piece).toString()).trimEnd();
    if (!lines) continue;
    yield separator + lines.replaceAll("\n", ",\n");
    separator = ",\n";
  }
  yield separator === "[\n" ? "[]\n" : "\n]\n";
}
