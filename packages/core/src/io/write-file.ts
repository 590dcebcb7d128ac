import {
  accessSync,
  constants,
  createWriteStream,
  fchmodSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { causeOf, VerbclassError } from "../base/errors.ts";
import { compress, compressionNamedBy } from "./compression.ts";
import { outputBytes, type Pieces, writeStream } from "./write.ts";

let drafts = 0;

/** An error of the system as one that names the output. Any other stays as it is. */
export function unwritable(file: string, error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error) || ("code" in error && error.code === "EPIPE")) return error;
  const cause = causeOf(error).split(",", 1)[0];
  return new VerbclassError(`cannot be written (${cause})`, "Check the folder and the free space", { file });
}

/** Refuses a path that cannot be written, so that no long run is wasted on it. */
export function requireWritable(path: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory())
      throw new VerbclassError("found a folder, expected a file", "Name one", { file: path });
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/**
 * Writes a whole file or nothing: an existing file is replaced only once the new one is complete.
 * A name such as `de.counts.gz` gets that compression.
 */
export async function writeFile(pieces: Pieces, path: string): Promise<void> {
  requireWritable(path);
  const compression = compressionNamedBy(path);
  const content = compression ? compress(outputBytes(pieces), compression) : pieces;
  const existing = statSync(path, { throwIfNoEntry: false });
  try {
    // A device or a named pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) await writeStream(content, createWriteStream(path));
    else await replace(content, existing ? realpathSync(path) : path, existing?.mode);
  } catch (error) {
    throw unwritable(path, error);
  }
}

async function replace(pieces: Pieces, target: string, mode: number | undefined): Promise<void> {
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}-${drafts++}.part`);
  const discard = () => rmSync(draft, { force: true });
  const fd = openSync(draft, "w", mode);
  process.once("exit", discard);
  try {
    if (mode !== undefined) fchmodSync(fd, mode);
    await writeStream(pieces, createWriteStream(draft, { fd }));
    renameSync(draft, target);
  } finally {
    discard();
    process.off("exit", discard);
  }
}
