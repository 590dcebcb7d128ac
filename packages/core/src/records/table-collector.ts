import { VerbclassError } from "../base/errors.ts";
import { asBuffer } from "../io/blocks.ts";
import type { TableSource } from "./counts/counts.ts";
import { type Example, offerExample } from "./counts/examples.ts";
import type { Table } from "./counts/table.ts";
import { TableBuilder } from "./counts/table-builder.ts";
import { malformed, parseRecord, recordLine } from "./envelope.ts";
import { isTableRow } from "./schemas.ts";

const PREFIX = Buffer.from('{"table":"');
/** Past this, a table's records are added up and let go, so that merging many shards needs room only for the sum. */
const HELD_BYTES = 256 << 20;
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

/** Lines that follow one another in a file. */
export interface Run {
  bytes: Uint8Array;
  file: string;
  line: number;
}

/** A table's records as they were read. Most commands use few of the tables, so none is parsed before it is needed. */
export class StoredTable implements TableSource {
  private runs: Run[] = [];
  private size = 0;
  /** The sum of the records that are no longer held. */
  private builder: TableBuilder | undefined;
  private table: Table | undefined;

  get stored(): Uint8Array[] | undefined {
    return this.builder ? undefined : this.runs.map(({ bytes }) => bytes);
  }

  add(bytes: Buffer, file: string, line: number): void {
    const run = this.runs.at(-1);
    if (run?.bytes.buffer === bytes.buffer && run.bytes.byteOffset + run.bytes.length === bytes.byteOffset) {
      run.bytes = Buffer.from(bytes.buffer, run.bytes.byteOffset, run.bytes.length + bytes.length);
    } else this.runs.push({ bytes, file, line });
    this.size += bytes.length;
    if (this.size < HELD_BYTES) return;
    this.builder = parseRuns(this.runs, this.builder);
    this.runs = [];
    this.size = 0;
  }

  load(): Table {
    this.table ??= parseRuns(this.runs, this.builder).build();
    return this.table;
  }

  /** The lines that another thread could make the table from. There are none once parsing has begun. */
  get unparsed(): { runs: readonly Run[]; size: number } | undefined {
    return this.table || this.builder ? undefined : { runs: this.runs, size: this.size };
  }

  /** Takes the table that another thread has made from `unparsed`. */
  adopt(table: Table): void {
    this.table ??= table;
  }
}

export function parseRuns(runs: readonly Run[], builder = new TableBuilder()): TableBuilder {
  for (const run of runs) {
    const bytes = asBuffer(run.bytes);
    try {
      for (let start = 0, end = 0, line = run.line; start < bytes.length; start = end, line++) {
        end = bytes.indexOf(LINE_FEED, start) + 1;
        addRecord(builder, parseRecord(bytes.toString("utf8", start, end), line) as unknown as TableRecord, line);
      }
    } catch (error) {
      throw error instanceof VerbclassError ? error.within(run.file) : error;
    }
  }
  return builder;
}

function addRecord(builder: TableBuilder, record: TableRecord, line: number): void {
  if (!isTableRow(record) || record.features?.length !== record.counts?.length) throw malformed("table row", line);
  const { verb, context = "", features = [], counts = [], examples = [] } = record;
  const row = builder.row(verb, context);
  for (let at = 0; at < features.length; at++) builder.add(row, features[at], counts[at]);
  for (const example of examples) offerExample(builder.examples, row, example);
}

/** Sorts the table records of a stream by table. */
export class TableCollector {
  private readonly tables = new Map<string, StoredTable>();

  /** @param file The file being read. */
  constructor(public file: string) {}

  /** Takes a line that starts as we write table records. */
  raw(bytes: Buffer, line: number): boolean {
    for (let at = 0; at < PREFIX.length; at++) if (bytes[at] !== PREFIX[at]) return false;
    if (bytes.at(-1) !== LINE_FEED) return false;
    this.table(bytes.toString("utf8", PREFIX.length, bytes.indexOf(QUOTE, PREFIX.length))).add(bytes, this.file, line);
    return true;
  }

  /** Takes a table record that another program has rewritten. */
  record(record: Record<string, unknown>, line: number): void {
    if (typeof record.table !== "string") throw malformed("table row", line);
    this.table(record.table).add(Buffer.from(recordLine({ table: record.table, ...record })), this.file, line);
  }

  /** The named tables, empty ones included. */
  sources(names: readonly string[]): Map<string, TableSource> {
    return new Map(names.map((name) => [name, this.table(name)]));
  }

  private table(name: string): StoredTable {
    const table = this.tables.get(name) ?? new StoredTable();
    this.tables.set(name, table);
    return table;
  }
}
