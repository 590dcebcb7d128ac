import { fstatSync, statSync } from "node:fs";
import {
  FAILURE_LINE,
  type Pieces,
  requireWritable,
  unwritable,
  VerbclassError,
  writeFile,
  writeStream,
} from "@verbclass/core";
import { tidyOnSignals } from "./ending.ts";

function identityOf(path: unknown): string | undefined {
  try {
    const found = statSync(path as string, { bigint: true });
    return found.isFile() ? `${found.dev}:${found.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** @param read What the command was given, of which any may be the path of a file that it reads. */
export function requireDestination(output: string, read: readonly unknown[]): void {
  requireWritable(output);
  const identity = identityOf(output);
  if (identity !== undefined && read.some((path) => identityOf(path) === identity)) {
    throw new VerbclassError("the output would replace an input", "Give it another name", { file: output });
  }
}

export async function toFile(produce: () => Promise<Pieces>, path: string): Promise<void> {
  const pieces = await produce();
  await tidyOnSignals(() => writeFile(pieces, path));
}

/** @param clauses Whether the output is clause records, whose reader would take none at all for an empty shard. */
export async function toStandardOutput(produce: () => Promise<Pieces>, clauses: boolean): Promise<void> {
  try {
    await writeStream(await produce(), process.stdout, false);
  } catch (error) {
    if (clauses && fstatSync(1).isFIFO() && process.stdout.bytesWritten === 0) {
      process.stdout.on("error", () => {}).write(FAILURE_LINE);
    }
    throw unwritable("standard output", error);
  }
}
