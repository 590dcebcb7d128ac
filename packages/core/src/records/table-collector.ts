import type { TableSource } from "../counts/counts.ts";
import { type Example, exampleRecord, offerExample } from "../counts/examples.ts";
import type { Table } from "../counts/table.ts";
import { TableBuilder } from "../counts/table-builder.ts";
import { VerbclassError } from "../errors.ts";
import { parseRecord, recordLine } from "./envelope.ts";
import { malformed } from "./read-records.ts";

const PREFIX = Buffer.from('{"table":"');
const QUOTE = 34;
const LINE_FEED = 10;

interface TableRecord {
  table: string;
  verb: string;
  context?: string | undefined;
  features?: string[];
  counts?: number[];
  examples?: readonly Example[];
}

/** A table's records as they were read. Most commands use few of the tables, so none is parsed before it is needed. */
class StoredTable implements TableSource {
  readonly stored: Buffer[] = [];
  private readonly firstLines: number[] = [];

  constructor(private readonly file: string) {}

  add(bytes: Buffer, line: number): void {
    const last = this.stored.at(-1);
    if (last?.buffer === bytes.buffer && last.byteOffset + last.length === bytes.byteOffset) {
      this.stored[this.stored.length - 1] = Buffer.from(last.buffer, last.byteOffset, last.length + bytes.length);
    } else {
      this.stored.push(bytes);
      this.firstLines.push(line);
    }
  }

  load(): Table {
    const builder = new TableBuilder();
    try {
      for (const [run, bytes] of this.stored.entries()) {
        let line = this.firstLines[run]!;
        for (let start = 0, end = 0; start < bytes.length; start = end, line++) {
          end = bytes.indexOf(LINE_FEED, start) + 1;
          addRecord(builder, parseRecord(bytes.toString("utf8", start, end), line) as unknown as TableRecord, line);
        }
      }
    } catch (error) {
      throw error instanceof VerbclassError ? error.within(this.file) : error;
    }
    return builder.build();
  }
}

function addRecord(builder: TableBuilder, record: TableRecord, line: number): void {
  const { verb, context = "", features = [], counts = [], examples = [] } = record;
  const lists = Array.isArray(features) && Array.isArray(counts) && Array.isArray(examples);
  if (typeof verb !== "string" || typeof context !== "string" || !lists || features.length !== counts.length) {
    throw malformed("table row", line);
  }
  const row = builder.row(verb, context);
  for (let at = 0; at < features.length; at++) {
    const feature = features[at];
    const count = counts[at];
    if (typeof feature !== "string" || typeof count !== "number" || count < 0) throw malformed("table row", line);
    builder.add(row, feature, count);
  }
  for (const example of examples) {
    if (typeof example?.text !== "string" || typeof example.rank !== "number") throw malformed("table row", line);
    offerExample(builder.examples, row, example.rank, exampleRecord(example));
  }
}

/** Sorts the table records of a stream by table. */
export class TableCollector {
  private readonly tables = new Map<string, StoredTable>();

  constructor(private readonly file: string) {}

  /** Takes a line that starts as we write table records. */
  raw(bytes: Buffer, line: number): boolean {
    for (let at = 0; at < PREFIX.length; at++) if (bytes[at] !== PREFIX[at]) return false;
    if (bytes.at(-1) !== LINE_FEED) return false;
    this.table(bytes.toString("utf8", PREFIX.length, bytes.indexOf(QUOTE, PREFIX.length))).add(bytes, line);
    return true;
  }

  /** Takes a table record that another program has rewritten. */
  record(record: Record<string, unknown>, line: number): void {
    if (typeof record.table !== "string") throw malformed("table row", line);
    this.table(record.table).add(Buffer.from(recordLine({ table: record.table, ...record })), line);
  }

  /** The named tables, empty ones included. */
  sources(names: readonly string[]): Map<string, TableSource> {
    return new Map(names.map((name) => [name, this.table(name)]));
  }

  private table(name: string): StoredTable {
    const table = this.tables.get(name) ?? new StoredTable(this.file);
    this.tables.set(name, table);
    return table;
  }
}
