import { type Cell, type Pieces, type ResultTable, type RowFormat, recordLine } from "@verbclass/core";
import type { Presentation } from "./command.ts";
import { alignedLines, jsonLines, rowLines } from "./rows.ts";

function mapNumbers(table: ResultTable, show: (text: string) => Cell): Cell[][] {
  return table.rows.map((row) =>
    table.columns.map(({ decimals }, at) => {
      const cell = row[at];
      return typeof cell === "number" && decimals !== undefined ? show(cell.toFixed(decimals)) : (cell ?? null);
    }),
  );
}

const headings = ({ columns }: ResultTable) => columns.map(({ name }) => name);
const texts = (table: ResultTable) =>
  [headings(table), ...mapNumbers(table, String)].map((row) => row.map((cell) => String(cell ?? "")));
const numericColumns = ({ columns, rows }: ResultTable) =>
  columns.map((_, at) => rows.every((row) => typeof row[at] !== "string"));

function textLines(table: ResultTable): string[] {
  const rows = texts(table);
  const widths = numericColumns(table).map((numeric, at) =>
    numeric ? Math.max(...rows.map((row) => row[at].length)) : 0,
  );
  const lines = alignedLines(rows.map((row) => row.map((text, at) => text.padStart(widths[at]))));
  return [`${table.title}\n\n`, ...lines, ...(table.notes ?? []).map((note) => `${note}\n`)];
}

function markdownLines(table: ResultTable): string[] {
  const escaped = (text: string) => text.replace(/[\\`*_[\]<>|&]/g, "\\$&").replace(/\s+/g, " ");
  const [header = [], ...rows] = texts(table).map((row) => row.map(escaped));
  const rule = numericColumns(table).map((numeric) => (numeric ? "--:" : "---"));
  return [
    `### ${escaped(table.title)}\n\n`,
    ...[header, rule, ...rows].map((row) => `| ${row.join(" | ")} |\n`),
    ...(table.notes?.length ? [`\n${escaped(table.notes.join(" "))}\n`] : []),
  ];
}

function records(table: ResultTable) {
  return mapNumbers(table, Number).map((row) => Object.fromEntries(headings(table).map((name, at) => [name, row[at]])));
}

/** Several tables become one, with a first column that names the table and all the columns that any has. */
function joinedRows(tables: readonly ResultTable[], format: RowFormat): Pieces {
  const header = [...new Set(tables.flatMap(headings))];
  const named = <Value>(value: Value) => (tables.length > 1 ? [value] : []);
  const rows = tables.flatMap((table) =>
    records(table).map((record) => [...named(table.title), ...header.map((name) => record[name])]),
  );
  return rowLines([...named("Table"), ...header], rows, format);
}

const oneAfterAnother = (linesOf: (table: ResultTable) => string[]) => (tables: readonly ResultTable[]) =>
  tables.flatMap((table, at) => [...(at > 0 ? ["\n"] : []), ...linesOf(table)]);

/** How the tables of experiments are written. */
export const resultTables: Presentation<readonly ResultTable[]> = {
  text: oneAfterAnother(textLines),
  rows: joinedRows,
  markdown: oneAfterAnother(markdownLines),
  svg: async (tables) => (await import("./figure.ts")).figureLines(tables),
  ndjson: (tables) =>
    tables.flatMap((table) => records(table).map((record) => recordLine({ table: table.title, ...record }))),
  json: (tables) =>
    jsonLines(tables.map((table) => ({ title: table.title, rows: records(table), notes: table.notes ?? [] }))),
};
