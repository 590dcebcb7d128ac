// The files of a store, and reading pieces of them so that damage is noticed.
import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { causeOf, VerbclassError } from "../base/errors.ts";

const CHECKED_AT_ONCE = 1 << 20;

/** Files stay open until the event loop next turns, because a query reads thousands of small pieces from a few. */
const MOST_OPEN = 32;
const open = new Map<string, number>();

export function closeParts(): void {
  for (const descriptor of open.values()) closeSync(descriptor);
  open.clear();
}

function descriptorOf(path: string): number {
  if (!open.has(path)) {
    if (open.size >= MOST_OPEN) closeParts();
    if (open.size === 0) setImmediate(closeParts).unref();
    open.set(path, openSync(path, "r"));
  }
  return open.get(path)!;
}

/** The error for a part of a store that is not as it was written. */
export class DamagedPart extends VerbclassError {
  constructor(path: string, problem: string) {
    super(`the store is damaged: this part ${problem}`, "Copy the store again, or index the corpus anew", {
      file: path,
    });
  }
}

export function unreadablePart(path: string, error: unknown): DamagedPart {
  const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
  return new DamagedPart(path, isMissing ? "is missing" : `cannot be read (${causeOf(error).split(",", 1)[0]})`);
}

/** The bytes of a file from `start` up to `end`. They must have this CRC-32, if one is given. */
export function readPiece(path: string, start: number, end: number, checksum?: number): Buffer {
  return readInto(Buffer.allocUnsafeSlow(end - start), path, start, checksum);
}

/** Like `readPiece`, but it fills memory that the caller has. */
export function readInto(bytes: Buffer, path: string, start: number, checksum?: number): Buffer {
  let size: number;
  try {
    size = readSync(descriptorOf(path), bytes, 0, bytes.length, start);
  } catch (error) {
    throw unreadablePart(path, error);
  }
  if (size < bytes.length) throw new DamagedPart(path, "is cut short");
  if (checksum !== undefined && crc32(bytes) !== checksum >>> 0) throw new DamagedPart(path, "has a wrong checksum");
  return bytes;
}

/** The CRC-32 of a whole file of this size. */
export function checksumOf(path: string, size: number): number {
  let checksum = 0;
  for (let at = 0; at < size; at += CHECKED_AT_ONCE) {
    checksum = crc32(readPiece(path, at, Math.min(size, at + CHECKED_AT_ONCE)), checksum);
  }
  return checksum;
}

export function writePieces(path: string, pieces: readonly Uint8Array[]): void {
  const descriptor = openSync(path, "w");
  try {
    for (const piece of pieces) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}
