// Decodes the pages that `TableWriter` writes. Values stay integers, and a string is made only when it is asked for.
import { gunzipSync } from "node:zlib";
import { deltaBinaryUnpack } from "hyparquet/src/delta.js";
import { deserializeTCompactProtocol } from "hyparquet/src/thrift.js";
import { hashBytes } from "../../base/hash.ts";
import { Interner } from "../../base/interner.ts";
import { sumOf } from "../../base/numbers.ts";
import { MISSING } from "./column-buffers.ts";
import { isCompressed, isUnique, type Leaf, physicalType } from "./fields.ts";
import { readHybrid } from "./packing.ts";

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

function contentOf(leaf: Leaf, { body, size }: Page): Buffer {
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
function asPlain({ kind }: Leaf, stored: Buffer, count: number): Buffer {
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

// Whether a value is missing is hard to predict, so the next three functions calculate where they could branch.

/** How many levels are at least this high. */
function countFrom(levels: Int32Array, least: number): number {
  let count = 0;
  for (let at = 0; at < levels.length; at++) count += (least - 1 - levels[at]) >>> 31;
  return count;
}

/** Moves the first `present` elements up to their places, from the last one down, and marks the others as missing. */
function spread(places: Int32Array, present: number, definitions: Int32Array, leaf: Leaf): void {
  const [least, highest] = [leaf.repeated ? 1 : 0, leaf.present];
  let [from, to] = [present, places.length];
  for (let at = definitions.length - 1; to > from; at--) {
    const level = definitions[at];
    const isPresent = (highest - 1 - level) >>> 31;
    from -= isPresent;
    // A missing value gets all bits, which is `MISSING`. An empty list has no place, so its write is replaced by the next.
    places[to - 1] = places[from] | (isPresent - 1);
    to -= (least - 1 - level) >>> 31;
  }
}

function startsOfRows(repetitions: Int32Array, definitions: Int32Array): Int32Array {
  const starts = new Int32Array(definitions.length + 1);
  let [rows, values] = [0, 0];
  for (let at = 0; at < definitions.length; at++) {
    starts[rows] = values;
    rows += 1 - repetitions[at];
    values += -definitions[at] >>> 31;
  }
  starts[rows] = values;
  return starts.subarray(0, rows + 1);
}

/** One leaf's values in one data page. Those of a repeated leaf are numbered through all rows. */
export class LeafCells implements Cells {
  /** By value: its place in `values`, or `MISSING`. */
  readonly places: Int32Array;
  private readonly values: PlainValues;
  private readonly content: Buffer;
  private readonly definitions: Int32Array;

  constructor(leaf: Leaf, page: Page, dictionary: PlainValues | undefined) {
    this.content = contentOf(leaf, page);
    const { content } = this;
    const levelsAt = leaf.repeated ? 4 + content.readUInt32LE(0) : 0;
    const valuesAt = levelsAt + 4 + content.readUInt32LE(levelsAt);
    const definitions = new Int32Array(page.count);
    readHybrid(content, levelsAt + 4, leaf.present, definitions);
    this.definitions = definitions;
    const [all, present] = [countFrom(definitions, leaf.repeated ? 1 : 0), countFrom(definitions, leaf.present)];
    const places = new Int32Array(all);
    if (dictionary) readHybrid(content, valuesAt + 1, content[valuesAt], places.subarray(0, present));
    else for (let at = 0; at < present; at++) places[at] = at;
    this.values = dictionary ?? new PlainValues(leaf.kind, asPlain(leaf, content.subarray(valuesAt), present), present);
    if (present < all) spread(places, present, definitions, leaf);
    this.places = places;
  }

  at(place: number): unknown {
    const own = this.places[place];
    return own === MISSING ? undefined : this.values.at(own);
  }

  /** For a repeated leaf: the number of each row's first value, and last the number of all values. */
  rowStarts(): Int32Array {
    const { definitions } = this;
    const repetitions = new Int32Array(definitions.length);
    readHybrid(this.content, 4, 1, repetitions);
    return startsOfRows(repetitions, definitions);
  }
}
