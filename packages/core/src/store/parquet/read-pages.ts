// Decodes the pages that `TableWriter` writes. Values stay integers, and a string is made only when it is asked for.
import { gunzipSync } from "node:zlib";
import { deltaBinaryUnpack } from "hyparquet/src/delta.js";
import { deserializeTCompactProtocol } from "hyparquet/src/thrift.js";
import { hashBytes } from "../../base/hash.ts";
import { Interner } from "../../base/interner.ts";
import { sumOf } from "../../base/numbers.ts";
import { isCompressed, isUnique, type Leaf, physicalType } from "./fields.ts";

/** The values of a column, or of one of its members, by their number. */
export interface Cells<Value = unknown> {
  at(place: number): Value;
}

/** A page as it lies in the file. */
export interface Page {
  isDictionary: boolean;
  /** The number of its values, the missing ones and empty lists included. */
  count: number;
  size: number;
  body: Buffer;
}

/** Past this many distinct words the cache of decoded words starts afresh. */
const CACHED_WORDS = 1 << 20;

const readerOf = (bytes: Buffer) => ({ view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 });

/** Cuts bytes that hold whole pages into those pages. The fields are those of `PageHeader` in parquet.thrift. */
export function pagesIn(bytes: Buffer): Page[] {
  const pages: Page[] = [];
  for (const reader = readerOf(bytes); reader.offset < bytes.length; ) {
    const { field_2: size, field_3: stored, field_5: data, field_7: dictionary } = deserializeTCompactProtocol(reader);
    const body = bytes.subarray(reader.offset, reader.offset + stored);
    pages.push({ isDictionary: !data, count: (data ?? dictionary).field_1, size, body });
    reader.offset += stored;
  }
  return pages;
}

export function contentOf(leaf: Leaf, { body, size }: Page): Buffer {
  return isCompressed(leaf) ? gunzipSync(body, { chunkSize: size + 64 }) : body;
}

/** The bytes of the word that is being looked up. */
let source: Buffer;
const words = new Interner((start) => source.toString("utf8", start, start + source.readUInt32LE(start - 4)));
const hash = new Int32Array(2);

/** Every row group has its own dictionaries. A word that was met in another is found by its hash and not decoded again. */
function wordAt(bytes: Buffer, start: number, end: number): string {
  hashBytes(bytes, start, end, hash, 0);
  if (words.values.length > CACHED_WORDS) words.clear();
  source = bytes;
  return words.values[words.id(hash[0], hash[1], start)];
}

/** Values that are written out one after another: all of a dictionary page, or the end of a data page. */
export class PlainValues implements Cells {
  private readonly known: unknown[];
  private readonly starts: Int32Array | undefined;

  constructor(
    private readonly kind: Leaf["kind"],
    private readonly bytes: Buffer,
    count: number,
  ) {
    const isString = physicalType(kind) === "BYTE_ARRAY";
    this.known = isString && !isUnique(kind) ? new Array(count) : [];
    this.starts = isString ? stringStarts(bytes, count) : undefined;
  }

  at(place: number): unknown {
    const { kind, bytes, starts } = this;
    if (!starts) return kind === "flag" || bytes.readInt32LE(4 * place);
    if (isUnique(kind)) return bytes.toString("utf8", starts[place] + 4, starts[place + 1]);
    this.known[place] ??= wordAt(bytes, starts[place] + 4, starts[place + 1]);
    return this.known[place];
  }
}

function stringStarts(bytes: Buffer, count: number): Int32Array {
  const starts = new Int32Array(count + 1);
  for (let place = 0, at = 0; place < count; place++) {
    at += 4 + (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24));
    starts[place + 1] = at;
  }
  return starts;
}

/** Integers that are stored as the steps between them. */
function addedUp(reader: ReturnType<typeof readerOf>, count: number): Int32Array {
  const values = new Int32Array(count);
  if (count > 0) deltaBinaryUnpack(reader, count, values);
  return values;
}

/** The values of a page that has no dictionary, written out one after another. See `writeValues`. */
export function asPlain({ kind }: Leaf, stored: Buffer, count: number): Buffer {
  if (kind === "position") return Buffer.from(addedUp(readerOf(stored), count).buffer);
  if (kind !== "name") return stored;
  const reader = readerOf(stored);
  const [shared, further] = [addedUp(reader, count), addedUp(reader, count)];
  const plain = Buffer.allocUnsafe(4 * count + sumOf(shared) + sumOf(further));
  for (let at = 0, from = reader.offset, before = 0, to = 0; at < count; at++) {
    const start = plain.writeUInt32LE(shared[at] + further[at], to);
    for (to = start; to < start + shared[at]; ) plain[to++] = plain[before++];
    for (const end = to + further[at]; to < end; ) plain[to++] = stored[from++];
    before = start;
  }
  return plain;
}

export function readDictionary(leaf: Leaf, page: Page): PlainValues {
  return new PlainValues(leaf.kind, contentOf(leaf, page), page.count);
}
