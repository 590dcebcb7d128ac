// Tells a store from a folder of input files. This is all of the store's code that every command loads.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { VerbclassError } from "../base/errors.ts";

export const MANIFEST = "manifest.json";

/** The name of a segment's file, or of the catalogue. */
export const PART_NAME = /^(\d{5,}|files)-[0-9a-f]{16}\.(parquet|bin|json)$/;

/** The names in a folder. What is no folder has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Whether a path is a store, or what is left of one, so that it can be refused by the name of its bad part. */
export function isStore(path: string): boolean {
  const names = namesIn(path);
  const inner = ["clauses", "sentences", "directories"].filter((name) => names.includes(name));
  const hasPart = (list: string[]) => list.some((name) => PART_NAME.test(name));
  if (hasPart(names) || inner.some((name) => hasPart(namesIn(join(path, name))))) return true;
  return names.includes(MANIFEST) && /^\s*\{\s*"kind": ?"store"/.test(readFileSync(join(path, MANIFEST), "latin1"));
}

/** What a store keeps at its top, beside its catalogue. */
const OWN_NAMES = [MANIFEST, "clauses", "sentences", "directories", "occurrences", "cache"];

/**
 * Refuses an output that would replace a part of any store, or stand among its parts.
 * @param real The output's absolute path, with links resolved.
 * @param named The output as the user gave it.
 */
export function refuseStorePart(real: string, named: string): void {
  for (let path = real; path !== dirname(path); path = dirname(path)) {
    const name = basename(path);
    if (!(OWN_NAMES.includes(name) || PART_NAME.test(name)) || !isStore(dirname(path))) continue;
    throw new VerbclassError("the output would be written among a store's own files", "Write it outside the store", {
      file: named,
    });
  }
}
