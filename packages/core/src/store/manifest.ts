// The manifest says what a store consists of. Replacing it is the one step that makes a write take effect.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { RELEASE } from "../base/build.ts";
import { VerbclassError } from "../base/errors.ts";
import { MANIFEST, namesIn, PART_NAME } from "../io/store-folder.ts";
import type { Choice } from "../plugins/options.ts";
import type { Totals } from "../records/envelope.ts";
import type { Settings } from "../records/settings.ts";
import { DamagedPart, unreadablePart } from "./parts.ts";
import { FOLDERS, type Folder, partPath } from "./schema.ts";

export const STORE_VERSION = 1;

export interface Part {
  bytes: number;
  crc32: number;
}

export interface SegmentEntry {
  /** Its place in the store and a digest of its content, as in `00012-9f86d081884c`. */
  name: string;
  sentences: number;
  /** By folder. */
  parts: Record<string, Part>;
}

export interface Contents {
  /** How the clauses were extracted, and the tables that are counted unless others are asked for. */
  settings: Settings;
  /** The observers whose observations are stored, and the tables that they and the further occurrences are for. */
  holds: { observers: Choice[]; tables: Choice[] };
  totals: Totals;
  /** The part that lists the files of the corpus. Its name has a digest of its content. */
  catalogue: Part & { name: string };
  segments: SegmentEntry[];
}

export interface Manifest extends Contents {
  /** A digest of the rest. Since the rest names every part by its content, it stands for all that the store holds. */
  digest: string;
  /** The version of verbclass that wrote the store. */
  release: string;
}

export function digestOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex").slice(0, 16);
}

export function manifestText(contents: Contents): string {
  const digest = digestOf([JSON.stringify(contents)]);
  return `${JSON.stringify({ kind: "store", version: STORE_VERSION, release: RELEASE, digest, ...contents }, null, 1)}\n`;
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  let record: Manifest & { kind: string; version: number };
  try {
    record = { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch (error) {
    throw error instanceof SyntaxError ? new DamagedPart(path, "is no whole JSON") : unreadablePart(path, error);
  }
  const { kind, version, release, digest, ...contents } = record;
  if (version > STORE_VERSION) {
    throw new VerbclassError(
      `the store has format version ${version}, and this release reads up to ${STORE_VERSION}`,
      "Upgrade verbclass",
      { file: folder },
    );
  }
  if (kind !== "store" || version !== STORE_VERSION || digest !== digestOf([JSON.stringify(contents)])) {
    throw new DamagedPart(path, "has a wrong checksum");
  }
  return { ...contents, release, digest };
}

/** Every file that a manifest names, by its path in the store. */
export function partsOf({ segments, catalogue }: Pick<Manifest, "segments" | "catalogue">): Map<string, Part> {
  const own = segments.flatMap(({ name, parts }) =>
    Object.entries(parts).map(([folder, part]) => [partPath(folder as Folder, name), part] as const),
  );
  return new Map([[catalogue.name, catalogue], ...own]);
}

/** The files in a store's folders that look like parts but are not in its manifest. A killed run can leave some. */
export function strayParts(folder: string, contents: Contents): string[] {
  const named = partsOf(contents);
  const inner = FOLDERS.flatMap((own) => namesIn(join(folder, own)).map((name) => `${own}/${name}`));
  return [...namesIn(folder), ...inner].filter((path) => PART_NAME.test(basename(path)) && !named.has(path));
}
