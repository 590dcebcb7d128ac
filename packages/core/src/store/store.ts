import { statSync } from "node:fs";
import { join } from "node:path";
import { BUILD } from "../base/build.ts";
import { nameSome, quote, VerbclassError } from "../base/errors.ts";
import { compareText, leading } from "../base/order.ts";
import { Cache } from "./cache.ts";
import type { CorpusFile } from "./catalogue.ts";
import { type Manifest, type Part, partsOf, readManifest, strayParts } from "./manifest.ts";
import { checksumOf, closeParts, DamagedPart, readPiece, unreadablePart } from "./parts.ts";
import { Segment } from "./segment.ts";
import { FILE_KEY, subcorpus } from "./where.ts";

/**
 * The cache may be this many times as large as the rest of the store. What `index` derives takes about as much as the
 * rest, and a few subcorpora must not push that out.
 */
const CACHE_FACTOR = 2;
const LEAST_CACHE_BYTES = 512 << 20;
/** A key such as a translation has a value for each sentence. Values past this many are not told apart. */
const MOST_VALUES = 10_000;

/** The values of one key with their numbers of sentences. */
export interface KeyValues {
  values: Map<string, number>;
  /** The number of sentences with values that were too many to be listed. */
  unlisted: number;
}

/** An indexed corpus, open for reading. */
export class Store {
  readonly manifest: Manifest;
  readonly cache: Cache;
  /** The size of its parts, without the cache. */
  readonly bytes: number;

  /**
   * Refuses a store that lacks a part or has one of another size. Parts whose times have changed since they were last
   * checked, as after copying, are checked in full. Besides, every piece is checked whenever it is read.
   */
  constructor(readonly folder: string) {
    closeParts();
    this.manifest = readManifest(folder);
    this.bytes = [...partsOf(this.manifest).values()].reduce((sum, part) => sum + part.bytes, 0);
    this.cache = new Cache(folder, this.manifest.digest, Math.max(LEAST_CACHE_BYTES, CACHE_FACTOR * this.bytes));
    const stamps = [...partsOf(this.manifest)].map(([name, part]) => this.stampOf(name, part)).join(" ");
    // Where the outcome cannot be kept, a full check would be added to every query.
    if (this.cache.get("checked")?.value === stamps || !this.cache.isWritable) return;
    this.verify();
    this.cache.set("checked", stamps);
  }

  /** Reads every part, and refuses the first that is not as it was written. */
  verify(): void {
    for (const [name, { bytes, crc32 }] of partsOf(this.manifest)) {
      const path = join(this.folder, name);
      if (checksumOf(path, bytes) !== crc32) throw new DamagedPart(path, "has a wrong checksum");
    }
  }

  /** Files that look like parts but are none. A run that was killed while it moved its parts in has left them. */
  strayParts(): string[] {
    return strayParts(this.folder, this.manifest);
  }

  files(): CorpusFile[] {
    const { name, bytes, crc32 } = this.manifest.catalogue;
    return JSON.parse(readPiece(join(this.folder, name), 0, bytes, crc32).toString());
  }

  /** What `--where` can ask for: every key, `file` first and the others in text order. */
  keys(): Promise<Map<string, KeyValues>> {
    return this.cache.value(["keys", BUILD], () => {
      const keys = new Map<string, KeyValues>();
      const add = (key: string, value: string, sentences: number) => {
        const own = keys.get(key) ?? { values: new Map(), unlisted: 0 };
        keys.set(key, own);
        if (own.values.size >= MOST_VALUES && !own.values.has(value)) own.unlisted += sentences;
        else own.values.set(value, (own.values.get(value) ?? 0) + sentences);
      };
      for (const { name, sentences } of this.manifest.segments) {
        const column = new Segment(this.folder, name).sentences.column("metadata");
        for (let row = 0, end = 0; row < sentences; row = end) {
          const metadata = column.at(row) ?? {};
          for (end = row + 1; end < sentences && column.at(end) === metadata; ) end++;
          for (const key in metadata) if (key !== FILE_KEY) add(key, metadata[key], end - row);
        }
      }
      const others = [...keys].sort(([a], [b]) => compareText(a, b));
      keys.clear();
      for (const { name, sentences } of this.files()) add(FILE_KEY, name, sentences);
      return new Map([...keys, ...others]);
    });
  }

  /** Refuses conditions that are malformed, name an unknown key, or ask for a value that no sentence has. */
  async requireConditions(where: readonly string[]): Promise<void> {
    const known = await this.keys();
    for (const condition of where) {
      const { keys, holds } = subcorpus([condition]);
      const own = known.get(keys[0]);
      if (!own) {
        const remedy = `Its keys are ${nameSome([...known.keys()])}`;
        throw new VerbclassError(`the store has no key ${quote(keys[0])}`, remedy, { file: this.folder });
      }
      const isMet = (value: string) => holds(value, { [keys[0]]: value });
      if (own.unlisted > 0 || holds("", undefined) || [...own.values.keys()].some(isMet)) continue;
      const remedy = `The values of ${keys[0]} are ${nameSome(leading(own.values, 100))}`;
      throw new VerbclassError(`no sentence has ${condition}`, remedy, { file: this.folder });
    }
  }

  private stampOf(name: string, { bytes }: Part): string {
    const path = join(this.folder, name);
    let found: { size: number; mtimeMs: number; ctimeMs: number };
    try {
      found = statSync(path);
    } catch (error) {
      throw unreadablePart(path, error);
    }
    if (found.size !== bytes) throw new DamagedPart(path, `has ${found.size} bytes, expected ${bytes}`);
    return `${found.mtimeMs}/${found.ctimeMs}`;
  }
}
