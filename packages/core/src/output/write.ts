import { createWriteStream, existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { objectTransform } from "through2";
import { causeOf, VerbclassError } from "../errors.ts";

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

/** Writes to a stream, no faster than it takes them. */
export async function writeStream(pieces: Pieces, destination: Writable, end = true): Promise<void> {
  const encode = objectTransform({ highWaterMark: 2 }, async (batch: string | Uint8Array) =>
    typeof batch === "string" ? Buffer.from(batch) : batch,
  );
  await pipeline(Symbol.asyncIterator in pieces ? pieces : batched(pieces), encode, destination, { end });
}

/** Writes a whole file or nothing: an existing file is replaced only once the new one is complete. */
export async function writeFile(pieces: Pieces, path: string): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existsSync(path) && existing?.isFile() ? realpathSync(path) : path;
  // A device or a named pipe cannot be replaced, only written to.
  const draft =
    existing && !existing.isFile() ? target : join(dirname(target), `.${basename(target)}.${process.pid}.part`);
  const discard = () => draft !== target && rmSync(draft, { force: true });
  process.once("exit", discard);
  try {
    await writeStream(pieces, createWriteStream(draft, { mode: existing?.mode }));
    if (draft !== target) renameSync(draft, target);
  } catch (error) {
    discard();
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new VerbclassError(
      `cannot be written (${causeOf(error).split(",", 1)[0]})`,
      "Check the folder and the free space",
      { file: path },
    );
  } finally {
    process.off("exit", discard);
  }
}
