// An extent is a stretch of rows in a Parquet file that can be read and checked alone: a row group, or a page. A
// segment's directory lists each as three integers: its first row, its offset and its CRC-32. A further one marks the end.
import { crc32 } from "node:zlib";
import { firstPlace } from "../base/order.ts";
import { type Page, pagesIn } from "./parquet/read-pages.ts";
import { readPiece } from "./parts.ts";

/** The list of the extents that start at these rows and offsets of a file. The last of each marks the end. */
export function listExtents(file: Uint8Array, rows: readonly number[], offsets: readonly number[]): Int32Array {
  const checksum = (place: number) => crc32(file.subarray(offsets[place], offsets[place + 1] ?? 0));
  return new Int32Array(offsets.flatMap((offset, place) => [rows[place], offset, checksum(place)]));
}

/** The same list once the first extent starts at this offset. */
export function movedExtents(entries: Int32Array, offset: number): Int32Array {
  return entries.map((entry, at) => (at % 3 === 1 ? entry - entries[1] + offset : entry));
}

export class Extents {
  constructor(
    private readonly path: string,
    private readonly entries: Int32Array,
  ) {}

  get length(): number {
    return this.entries.length / 3 - 1;
  }

  firstRow(extent: number): number {
    return this.entries[3 * extent];
  }

  holding(row: number): number {
    return firstPlace(this.length, (extent) => this.firstRow(extent + 1) > row);
  }

  pages(extent: number): Page[] {
    const [, start, checksum, , end] = this.entries.subarray(3 * extent, 3 * extent + 5);
    return pagesIn(readPiece(this.path, start, end, checksum));
  }
}
