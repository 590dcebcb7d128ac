// Finds the files whose sentence ids clash, and gives every file a naming under which all names are unique.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashBytes } from "../base/hash.ts";
import { LIMITS } from "../base/limits.ts";
import type { CorpusFile, Naming } from "./catalogue.ts";
import type { PlacedSegment } from "./draft.ts";
import { readPiece } from "./parts.ts";
import { Segment } from "./segment.ts";

/** So many ids are compared at once, in 48 MB. A larger corpus takes several passes, each over a share of the hashes. */
const IDS_PER_PASS = 1 << 21;
/** The two halves of a hash, and the last file that had it plus one. */
const SLOT = 3;
const scratch = Buffer.alloc(LIMITS.quotedBytes);

/** Writes two integers for each sentence of a segment into a scratch file: the hash of its id, or zeros. */
function spillHashes({ folder, name, sentences }: PlacedSegment, path: string): string {
  const ids = new Segment(folder, name).sentences.column("id");
  const hashes = new Int32Array(2 * sentences);
  for (let row = 0; row < sentences; row++) {
    const id = ids.at(row);
    if (id === undefined) continue;
    hashBytes(scratch, 0, scratch.write(id), hashes, 2 * row);
  }
  writeFileSync(path, hashes);
  return path;
}

function clashes(segments: readonly PlacedSegment[], files: readonly CorpusFile[], draft: string): Naming["by"][] {
  const by = files.map((): Naming["by"] => "id");
  const total = segments.reduce((sum, { sentences }) => sum + sentences, 0);
  const passes = Math.ceil(total / IDS_PER_PASS);
  const size = 2 * Math.min(total, IDS_PER_PASS) + 1;
  const slots = new Int32Array(SLOT * size);
  const spilled = segments.map((segment, place) => spillHashes(segment, join(draft, `ids-${place}`)));
  for (let pass = 0; pass < passes; pass++) {
    slots.fill(0);
    let [file, left] = [-1, 0];
    for (const [place, path] of spilled.entries()) {
      const hashes = new Int32Array(readPiece(path, 0, 8 * segments[place].sentences).buffer);
      for (let at = 0; at < hashes.length; at += 2, left--) {
        while (left === 0) left = files[++file].sentences;
        const [low, high] = [hashes[at], hashes[at + 1]];
        if ((low === 0 && high === 0) || (high >>> 1) % passes !== pass) continue;
        let slot = SLOT * ((low >>> 1) % size);
        while (slots[slot + 2] !== 0 && (slots[slot] !== low || slots[slot + 1] !== high))
          slot = (slot + SLOT) % slots.length;
        if (slots[slot + 2] === file + 1) by[file] = "place";
        else if (slots[slot + 2] !== 0 && by[file] === "id") by[file] = "file";
        slots[slot] = low;
        slots[slot + 1] = high;
        slots[slot + 2] = file + 1;
      }
    }
  }
  return by;
}

/** The files with their namings. A naming depends on earlier files alone, so growing a store changes no name in it. */
export function withUniqueNames(
  segments: readonly PlacedSegment[],
  files: readonly CorpusFile[],
  draft: string,
): CorpusFile[] {
  const by = clashes(segments, files, draft);
  const taken = new Set<string>();
  const numbers = new Map<string, number>();
  return files.map((file, place) => {
    let label = file.name;
    while (taken.has(label)) {
      numbers.set(file.name, (numbers.get(file.name) ?? 1) + 1);
      label = `${file.name}~${numbers.get(file.name)}`;
    }
    taken.add(label);
    return { ...file, by: by[place], label };
  });
}

/** Whether a file's sentences have other names under the two namings. */
export function isRenamed(before: CorpusFile, after: Naming): boolean {
  return before.by !== after.by || (before.label !== after.label && (before.lacksIds || before.by !== "id"));
}
