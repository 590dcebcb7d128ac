import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";

/** Output, piece by piece. */
export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const BATCH_CHARACTERS = 1 << 16;

/** Joins short lines, because a write for each of them would be slow. */
function* batched(pieces: Iterable<string | Uint8Array>): Generator<string | Uint8Array> {
  let batch = "";
  for (const piece of pieces) {
    if (typeof piece === "string") batch += piece;
    if (typeof piece === "string" && batch.length < BATCH_CHARACTERS) continue;
    yield batch;
    batch = "";
    if (typeof piece !== "string") yield piece;
  }
  yield batch;
}

export async function* outputBytes(pieces: Pieces): AsyncGenerator<Uint8Array> {
  for await (const batch of Symbol.asyncIterator in pieces ? pieces : batched(pieces)) {
    yield typeof batch === "string" ? Buffer.from(batch) : batch;
  }
}

/** Writes to a stream, no faster than it takes the pieces. */
export function writeStream(pieces: Pieces, destination: Writable, end = true): Promise<void> {
  return pipeline(outputBytes(pieces), destination, { end });
}
