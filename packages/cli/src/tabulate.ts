import { type Cell, type Pieces, tsvLine } from "@verbclass/core";

const textOf = (piece: string | Uint8Array) => (typeof piece === "string" ? piece : Buffer.from(piece).toString());

export function* tsvLines(header: readonly string[], rows: Iterable<readonly Cell[]>): Generator<string> {
  yield tsvLine(header);
  for (const row of rows) yield tsvLine(row);
}

/** Whole lines of TSV as CSV. Both quote a cell in the same way. */
export async function* asCsv(tsv: Pieces): AsyncGenerator<string> {
  for await (const lines of tsv) {
    yield textOf(lines).replace(/"[^"]*"|[^"\t\n]+|\t/g, (part) => {
      if (part === "\t") return ",";
      return part.startsWith('"') || !/[,;]/.test(part) ? part : `"${part}"`;
    });
  }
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
        .map((text, column) => text.padEnd(widths[column]))
        .join("  ")
        .trimEnd()}\n`,
  );
}

export function jsonLines(value: unknown): string[] {
  return [`${JSON.stringify(value, null, 2)}\n`];
}

/** NDJSON lines as one JSON array, without holding them. */
export async function* jsonArray(pieces: Pieces): AsyncGenerator<string> {
  let separator = "[\n";
  for await (const piece of pieces) {
    const lines = textOf(piece).trimEnd();
    if (!lines) continue;
    yield separator + lines.replaceAll("\n", ",\n");
    separator = ",\n";
  }
  yield separator === "[\n" ? "[]\n" : "\n]\n";
}
