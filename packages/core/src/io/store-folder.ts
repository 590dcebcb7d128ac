// Tells a store from a folder of input files. This is all of the store's code that every command loads.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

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
