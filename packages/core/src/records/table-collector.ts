import type { TableSource } from "./counts/counts.ts";
import type { Table } from "./counts/table.ts";
import type { TableBuilder } from "./counts/table-builder.ts";
import { malformed, recordLine } from "./envelope.ts";
import { parseRuns, type Run } from "./table-parser.ts";

const PREFIX = Buffer.from('{"table":"');
/** Past this, a table's records are added up and let go, so that merging many shards needs room only for the sum. */
const HELD_BYTES = 256 << 20;
const PAGE_BYTES = 16 << 20;
const QUOTE = 34;
const LINE_FEED = 10;

/** A table's records as they were read. Most commands use few of the tables, so none is parsed before it is needed. */
export class StoredTable implements TableSource {
  private runs: Run[] = [];
  private size = 0;
  private room: Uint8Array = new Uint8Array(0);
  /** The sum of the records that are no longer held. */
  private builder: TableBuilder | undefined;
  private table: Table | undefined;

  get stored(): Uint8Array[] | undefined {
    return this.builder ? undefined : this.runs.map(({ bytes }) => bytes);
  }

  add(bytes: Buffer, file: string, line: number): void {
    this.runs.push({ bytes: this.copyOf(bytes), file, line });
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

  /** The lines are kept in memory that threads share, so that handing them to one copies nothing. */
  private copyOf(bytes: Buffer): Uint8Array {
    if (bytes.length > this.room.length)
      this.room = new Uint8Array(new SharedArrayBuffer(Math.max(bytes.length, Math.min(this.size, PAGE_BYTES))));
    const copy = this.room.subarray(0, bytes.length);
    copy.set(bytes);
    this.room = this.room.subarray(bytes.length);
    return copy;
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

function hasAt(bytes: Buffer, start: number, prefix: Buffer): boolean {
  for (let at = 0; at < prefix.length; at++) if (bytes[start + at] !== prefix[at]) return false;
  return true;
}

/** Sorts the table records of a stream by table. */
export class TableCollector {
  private readonly tables = new Map<string, StoredTable>();

  /** @param file The file being read. */
  constructor(public file: string) {}

  /** Takes the lines from `start` on that begin as we write one table's records. Returns their number and their end. */
  raw(bytes: Buffer, start: number, line: number): { lines: number; end: number } | undefined {
    if (!hasAt(bytes, start, PREFIX)) return undefined;
    const prefix = bytes.subarray(start, bytes.indexOf(QUOTE, start + PREFIX.length) + 1);
    let [lines, end] = [0, start];
    for (let feed = 0; hasAt(bytes, end, prefix); end = feed + 1, lines++) {
      feed = bytes.indexOf(LINE_FEED, end);
      if (feed < end + prefix.length) break;
    }
    if (lines === 0 || prefix.length === 0) return undefined;
    this.table(prefix.toString("utf8", PREFIX.length, prefix.length - 1)).add(
      bytes.subarray(start, end),
      this.file,
      line,
    );
    return { lines, end };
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
