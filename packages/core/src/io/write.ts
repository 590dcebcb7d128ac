import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { objectTransform } from "through2";

/** Output, piece by piece. */
export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const BATCH_CHARACTERS = 1 << 16;

/** Joins short lines, so that the streams carry batches and not lines. */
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

/** Writes to a stream, no faster than it takes them. */
export async function writeStream(pieces: Pieces, destination: Writable, end = true): Promise<void> {
  const encode = objectTransform({ highWaterMark: 2 }, async (batch: string | Uint8Array) =>
    typeof batch === "string" ? Buffer.from(batch) : batch,
  );
  await pipeline(Symbol.asyncIterator in pieces ? pieces : batched(pieces), encode, destination, { end });
}
