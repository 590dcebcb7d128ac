import { VerbclassError } from "../base/errors.ts";
import { recycle } from "../io/block-memory.ts";
import { asBuffer, cutBlocks, lastLineEnd } from "../io/blocks.ts";
import type { Input } from "../io/input.ts";
import { requireUtf8 } from "../io/text.ts";
import { Envelope, type Header, isEnvelope, malformed, parseRecord, recordKind, requireHeader } from "./envelope.ts";

const LINE_FEED = 10;

export interface RecordHandler {
  record(record: Record<string, unknown>, line: number): void;
  /** May take whole lines from `start` on before they are parsed. It returns their number and their end, and copies what it keeps. */
  raw?(bytes: Buffer, start: number, line: number): { lines: number; end: number } | undefined;
}

/** The kind of an input's records, or nothing if it holds none. Refuses records whose header cannot be read. */
export async function kindOf(input: Input): Promise<string | undefined> {
  const head = await input.head();
  try {
    requireHeader(head);
  } catch (error) {
    throw error instanceof VerbclassError ? error.within(input.name) : error;
  }
  return recordKind(head);
}

/** The header of an input's records. The input can still be read from its start afterwards. */
export async function readHeader(input: Input, kind: string): Promise<Header> {
  try {
    const envelope = new Envelope(kind);
    envelope.pass(parseRecord(await input.firstLine(), 1) as unknown as Header, 1);
    return envelope.headers[0];
  } catch (error) {
    throw error instanceof VerbclassError ? error.within(input.name) : error;
  }
}

/** Reads a whole stream of one kind, and refuses one that is cut short. */
export async function readRecords(input: Input, kind: string, handler: RecordHandler): Promise<Envelope> {
  const envelope = new Envelope(kind);
  let line = 0;
  try {
    for await (const block of cutBlocks(input.chunks(), lastLineEnd)) {
      const bytes = asBuffer(block.bytes);
      requireUtf8(bytes, line, "Check that the file is whole");
      for (let start = 0, end = 0; start < bytes.length; start = end) {
        line++;
        const taken = handler.raw?.(bytes, start, line);
        if (taken) {
          envelope.requireOpen(line);
          line += taken.lines - 1;
          end = taken.end;
          continue;
        }
        end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
        const text = bytes.toString("utf8", start, end).trim();
        if (text === "") continue;
        const record = parseRecord(text, line);
        if (isEnvelope(record)) envelope.pass(record, line);
        else {
          envelope.requireOpen(line);
          handler.record(record, line);
        }
      }
      recycle([bytes.buffer as ArrayBuffer]);
    }
    envelope.close();
  } catch (error) {
    if (error instanceof VerbclassError) throw error.within(input.name);
    // A handler stumbled over a field of the wrong type.
    throw error instanceof TypeError ? malformed(`record of ${kind}`, line).within(input.name) : error;
  }
  return envelope;
}
