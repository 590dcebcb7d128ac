// Where a command's output goes, and what it must never go over.
import { existsSync, fstatSync, realpathSync, statSync, writeSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  addDestination,
  FAILURE_LINE,
  listInputs,
  type Pieces,
  refuseStorePart,
  requireWritable,
  unwritable,
  VerbclassError,
  writeFile,
  writeStream,
} from "@verbclass/core";
import { holdsJudgements } from "@verbclass/eval";
import { tidyOnSignals } from "./ending.ts";

/** The one name of a file that may not exist yet. */
function realName(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

/**
 * Checks a command's outputs before any work is done, and keeps them from being read as inputs from here on.
 * @param read The paths that the command's flags name. They are checked now, since some are read late or not at all.
 */
export async function claimDestinations(outputs: readonly string[], absorbs: boolean, read: readonly string[]) {
  for (const path of outputs) {
    requireWritable(path);
    refuseStorePart(realName(path), path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() && (await holdsJudgements(path))) {
      const remedy = "Choose another name, or delete the file yourself";
      throw new VerbclassError("the output would erase the judgements in this file", remedy, { file: path });
    }
  }
  if (new Set(outputs.map(realName)).size < outputs.length) {
    throw new VerbclassError("two outputs have the same name", "Give each a file of its own", { file: outputs[0] });
  }
  addDestination(1);
  for (const path of outputs) addDestination(path);
  for (const path of read) if (existsSync(path)) await listInputs(path);
  if (absorbs) for (const path of outputs) addDestination(path, true);
}

export function toFile(pieces: Pieces, path: string): Promise<void> {
  return tidyOnSignals(() => writeFile(pieces, path));
}

export async function toStandardOutput(pieces: Pieces): Promise<void> {
  try {
    await writeStream(pieces, process.stdout, false);
  } catch (error) {
    throw unwritable("standard output", error);
  }
}

/**
 * Tells the next stage that this one failed. Without that it would take no output for an empty corpus, or a table that
 * stops early for a whole one. A file that already holds something is left alone.
 */
export function passFailureOn(): void {
  const output = fstatSync(1);
  try {
    if (output.isFIFO() || (output.isFile() && output.size === 0)) writeSync(1, FAILURE_LINE);
  } catch {
    // The next stage has gone already.
  }
}
