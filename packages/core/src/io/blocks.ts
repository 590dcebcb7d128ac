import { VerbclassError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { allocate, BLOCK_BYTES, COPIED_BYTES, recycle, release } from "./block-memory.ts";

/** A piece of an input that can be parsed alone, on any thread. */
export interface Block {
  bytes: Uint8Array;
}

const LINE_FEED = 10;
const RETURN = 13;

/** The offset just past the last whole line, or 0. */
export function lastLineEnd(bytes: Buffer): number {
  return bytes.lastIndexOf(LINE_FEED) + 1;
}

/** The offset just past the last blank line, or 0. */
export function lastBlankLine(bytes: Buffer): number {
  for (let at = bytes.lastIndexOf(LINE_FEED); at > 1; at = bytes.lastIndexOf(LINE_FEED, at - 1)) {
    if (bytes[at - 1] === LINE_FEED || (bytes[at - 1] === RETURN && bytes[at - 2] === LINE_FEED)) return at + 1;
  }
  return 0;
}

/** The same memory, with a Buffer's methods. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function countLines(bytes: Uint8Array): number {
  const buffer = asBuffer(bytes);
  let lines = 0;
  for (let at = buffer.indexOf(LINE_FEED); at >= 0; at = buffer.indexOf(LINE_FEED, at + 1)) lines++;
  return lines;
}

/**
 * Gathers chunks into blocks that end at a boundary. Where they are cut depends on the bytes alone, not on the
 * chunks. Each block owns its memory, so that it can be handed to a thread without a copy.
 */
export async function* cutBlocks(
  chunks: AsyncIterable<Uint8Array>,
  lastBoundary: (bytes: Buffer) => number,
): AsyncGenerator<Block> {
  let buffer = allocate(BLOCK_BYTES);
  let size = 0;
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length; ) {
      const piece = chunk.subarray(taken, taken + buffer.length - size);
      buffer.set(piece, size);
      taken += piece.length;
      size += piece.length;
      if (size < buffer.length) continue;
      const full = buffer;
      const cut = lastBoundary(full);
      if (size - cut >= LIMITS.unitBytes) {
        throw new VerbclassError(
          `a line or sentence is longer than ${LIMITS.unitBytes >> 20} MB`,
          "Check the format of the file",
        );
      }
      buffer = allocate(Math.max(BLOCK_BYTES, 2 * (size - cut)));
      size = full.copy(buffer, 0, cut);
      if (cut > 0) yield { bytes: full.subarray(0, cut) };
    }
    release(chunk);
  }
  if (size > COPIED_BYTES) return yield { bytes: buffer.subarray(0, size) };
  // A short block is copied to its thread with all the memory that it lies in, so it gets no more than it fills.
  const bytes = allocate(size);
  buffer.copy(bytes);
  recycle([buffer.buffer as ArrayBuffer]);
  if (size > 0) yield { bytes };
}
