import { CsvError, Parser } from "csv-parse";
import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { lineBatches } from "../../io/text.ts";
import { MOST_COLUMNS } from "../sentence/token-rows.ts";
import type { TableHeader } from "./table-header.ts";

export interface Row {
  cells: string[];
  /** The line on which the row starts. */
  line: number;
}

/** A cell as pandas and data.table quote it where they must, in a table that is otherwise unquoted. */
const QUOTED_CELL = /^"((?:[^"]|"")+)"$/;

/** In tab-separated text without quoting, a lone quotation mark is a word like any other. */
async function* plainRows(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Row[]> {
  const unquoted = (cell: string) =>
    cell[0] === '"' && cell.length < LIMITS.quotedBytes
      ? (QUOTED_CELL.exec(cell)?.[1].replaceAll('""', '"') ?? cell)
      : cell;
  for await (const { bytes, linesBefore } of lineBatches(chunks)) {
    const lines = bytes.toString().replace(/\n$/, "").split("\n");
    yield lines.map((text, index) => ({
      cells: text.split("\t", MOST_COLUMNS + 1).map(unquoted),
      line: linesBefore + index + 1,
    }));
  }
}

async function* quotedRows(
  chunks: AsyncIterable<Uint8Array>,
  delimiter: string,
  escaper: string,
): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  let line = 1;
  const parser = new Parser({
    delimiter,
    escape: escaper,
    bom: true,
    record_delimiter: ["\r\n", "\n"],
    relax_quotes: true,
    relax_column_count: true,
    // No token's row comes near this size, so a quotation mark that is never closed is noticed early.
    max_record_size: LIMITS.unitBytes >> 4,
    on_record(cells: string[]) {
      rows.push({ cells, line: line++ });
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
      return null;
    },
  });
  // Errors reach the callbacks below.
  parser.on("error", () => {});
  const settle = (done: () => void, fail: (error: Error) => void) => (error?: Error | null) =>
    error ? fail(error) : done();
  try {
    for await (const { bytes } of lineBatches(chunks)) {
      await new Promise<void>((done, fail) => parser.write(bytes, settle(done, fail)));
      yield rows.splice(0);
    }
    await new Promise<void>((done, fail) => parser.end(settle(done, fail)));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new VerbclassError("a row does not end, as if a quotation mark were not closed", "Check the row", { line });
  }
  yield rows;
}

/** The rows of a table, in batches. Its header and the rest of its `head` show how cells are quoted. */
export function tableRows(
  chunks: AsyncIterable<Uint8Array>,
  { delimiter, quoted }: TableHeader,
  head: string,
): AsyncGenerator<Row[]> {
  if (delimiter === "\t" && !quoted && !/\t" *\r?\n\s*"\t/.test(head)) return plainRows(chunks);
  // R's write.table puts a backslash before a quotation mark within a cell, where write.csv doubles the mark.
  const doubles = !quoted || /[^\t \n\\]""|""""/.test(head) || (/[,;]/.test(delimiter) && !head.includes('"\\""'));
  return quotedRows(chunks, delimiter, doubles ? '"' : "\\");
}
