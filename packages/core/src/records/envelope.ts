import { RELEASE } from "../base/build.ts";
import { quote, VerbclassError } from "../base/errors.ts";
import { isEnd, isHeader } from "./schemas.ts";
import type { Settings } from "./settings.ts";

export const FORMAT_VERSION = 2;

/** The size of the corpus. */
export interface Totals {
  sentences: number;
  tokens: number;
  clauses: number;
}

export const NO_TOTALS: Totals = { sentences: 0, tokens: 0, clauses: 0 };

/** The first record of a stream. */
export interface Header {
  kind: string;
  version: number;
  /** The version of verbclass that wrote the stream. Release 0.1.0 did not record it. */
  release?: string;
  settings: Settings;
}

/** The last record of a stream. */
export interface End {
  end: string;
  totals?: Totals;
}

export function headerLine(kind: string, settings: Settings): string {
  // Sorted, so that the bytes do not depend on the order in which stages added their settings.
  const sorted = Object.fromEntries(Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1)));
  return recordLine({ kind, version: FORMAT_VERSION, release: RELEASE, settings: sorted });
}

export function recordLine(record: object): string {
  return `${JSON.stringify(record)}\n`;
}

/** Whether an input holds classes as one JSON value, as `--format json` writes them. */
export function isClassesDocument(head: string): boolean {
  return /^\s*\{\s*"kind": ?"classes",\s*"settings":/.test(head) && !/^.*"version": ?\d/.test(head);
}

/** The kind of records that an input holds, going by its start; nothing if it holds none of ours. */
export function recordKind(head: string): string | undefined {
  if (isClassesDocument(head)) return "classes";
  const first = head.split("\n", 1)[0];
  const versioned = /^\s*\{.*"version": ?\d/.test(first) && !first.includes('"tokens":');
  return versioned ? /"kind": ?"([^"]+)"/.exec(first)?.[1] : undefined;
}

/** What a stage that fails before its first record writes into a pipe, so that it is not taken for an empty shard. */
export const FAILURE_LINE = recordLine({ kind: "failure", version: FORMAT_VERSION });

/** Refuses records that cannot be read from their start on: those of a failed stage, a newer release or a filter. */
export function requireHeader(head: string): void {
  const kind = recordKind(head);
  // A header with many corrections is longer than the head, and is checked when it is read.
  const end = head.indexOf("\n");
  if (kind && end >= 0 && !isClassesDocument(head))
    new Envelope(kind).pass(parseRecord(head.slice(0, end), 1) as unknown as Header, 1);
  const listed = /^\[\s*\{\s*"kind": ?"(clauses|counts|vectors)"/.exec(head)?.[1];
  if (listed) {
    throw new VerbclassError(
      `found ${listed} as a JSON list, expected one record on each line`,
      "Write them without --format json, or pass them through jq -c '.[]'",
    );
  }
  if (!kind && /^\s*\{\s*"(kind|verb|table|view|end)":/.test(head)) {
    throw new VerbclassError(
      "found records that do not start with their header on one line",
      "Let filters keep the first and last record, and give jq the option -c",
      { line: 1 },
    );
  }
}

export function parseRecord(text: string, line: number): Record<string, unknown> {
  try {
    const record: unknown = JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
    if (typeof record === "object" && record !== null) return record as Record<string, unknown>;
  } catch {
    // Reported below, like any other line that is no object.
  }
  throw new VerbclassError(
    `found ${quote(text)}, expected one JSON record on each line`,
    "Check that the stage before finished, and give jq the option -c",
    { line },
  );
}

export function isEnvelope(record: object): record is Header | End {
  return "end" in record || ("kind" in record && "version" in record);
}

export function malformed(what: string, line: number): VerbclassError {
  return new VerbclassError(`the record is no ${what}`, "See docs/records.md for its fields", { line });
}

/** Checks that records lie between a header and an end. Streams that were concatenated follow one another. */
export class Envelope {
  readonly headers: Header[] = [];
  readonly ends: End[] = [];

  constructor(private readonly kind: string) {}

  pass(record: Header | End, line: number): void {
    if ("end" in record) {
      this.requireOpen(line);
      if (!isEnd(record)) throw malformed("end record", line);
      this.ends.push(record);
      return;
    }
    if (this.isOpen) throw this.cutShort(line);
    if (record.kind === "failure") throw new VerbclassError("a stage before failed", "See its message", { line });
    if (record.kind !== this.kind) {
      throw new VerbclassError(`found ${record.kind}, expected ${this.kind}`, "Check the order of the stages", {
        line,
      });
    }
    if (!(record.version <= FORMAT_VERSION)) {
      throw new VerbclassError(
        `the ${this.kind} have format version ${record.version}, and this release reads up to ${FORMAT_VERSION}`,
        "Upgrade verbclass",
        { line },
      );
    }
    if (!isHeader(record)) throw malformed("header", line);
    this.headers.push({ ...record, settings: record.settings ?? {} });
  }

  /** Call before each record of the body. */
  requireOpen(line: number): void {
    if (this.isOpen) return;
    throw new VerbclassError(
      `found a record outside any stream of ${this.kind}`,
      "Let filters keep the first and last record",
      { line },
    );
  }

  close(): void {
    if (this.isOpen || this.headers.length === 0) throw this.cutShort();
  }

  private get isOpen(): boolean {
    return this.headers.length > this.ends.length;
  }

  private cutShort(line?: number): VerbclassError {
    return new VerbclassError(
      `the ${this.kind} were cut short: their end record is missing`,
      "Check that the stage before finished, and let filters keep the first and last record",
      { line },
    );
  }
}
