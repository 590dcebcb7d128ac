// Parquet's hybrid of runs and packed bits, in which levels and places in a dictionary are written. A clause has about a
// hundred of them. The libraries' loops handle a byte at a time, and take several times as long as these.
import type { ByteWriter } from "hyparquet-writer/src/bytewriter.js";

/** Shorter runs are packed, since a header would cost more than it saves. */
const LEAST_RUN = 64;
/** Packed values come in groups of eight, which fill whole bytes. */
const GROUP = 8;

export const bitWidth = (largest: number) => Math.max(1, 32 - Math.clz32(largest));

function writePacked(page: ByteWriter, values: Int32Array, from: number, to: number, width: number): void {
  if (from === to) return;
  const groups = Math.ceil((to - from) / GROUP);
  page.appendVarInt((groups << 1) | 1);
  page.ensure(groups * width + 4);
  const { view } = page;
  const end = page.index + groups * width;
  let [size, bits, filled] = [page.index, 0, 0];
  for (let at = from; at < to; at++) {
    bits |= values[at] << filled;
    filled += width;
    view.setInt32(size, bits, true);
    size += filled >> 3;
    bits >>>= filled & ~7;
    filled &= 7;
  }
  if (filled > 0) size++;
  while (size < end) view.setUint8(size++, 0);
  page.index = page.offset = end;
}

/** @param width In bits, up to 24. */
export function writeHybrid(page: ByteWriter, values: Int32Array, from: number, to: number, width: number): void {
  let written = from;
  for (let at = from; at < to; ) {
    let end = at + 1;
    if (values[Math.min(at + LEAST_RUN, to) - 1] === values[at]) while (end < to && values[end] === values[at]) end++;
    if (end - at < LEAST_RUN && end < to) {
      at += LEAST_RUN / 2;
      continue;
    }
    writePacked(page, values, written, at, width);
    page.appendVarInt((end - at) << 1);
    for (let shift = 0; shift < width; shift += 8) page.appendUint8((values[at] >> shift) & 0xff);
    written = at = end;
  }
  writePacked(page, values, written, to, width);
}

/** Fills a range of `values` from the bits at an offset. Widths that divide a byte or two need no loop over the bytes. */
function readPacked(bytes: Uint8Array, offset: number, width: number, values: Int32Array, from: number, to: number) {
  const mask = (1 << width) - 1;
  if (width === 16) {
    for (let at = from, byte = offset; at < to; at++, byte += 2) values[at] = bytes[byte] | (bytes[byte + 1] << 8);
  } else if (8 % width === 0) {
    for (let at = from, bit = 0; at < to; at++, bit += width)
      values[at] = (bytes[offset + (bit >> 3)] >> (bit & 7)) & mask;
  } else {
    for (let at = from, byte = offset, bits = 0, filled = 0; at < to; at++) {
      for (; filled < width; filled += 8) bits |= bytes[byte++] << filled;
      values[at] = bits & mask;
      bits >>>= width;
      filled -= width;
    }
  }
}

/** Fills `values` from the bytes at an offset. */
export function readHybrid(bytes: Uint8Array, offset: number, width: number, values: Int32Array): void {
  for (let at = 0, from = offset; at < values.length; ) {
    let header = 0;
    for (let shift = 0, byte = 0x80; byte > 0x7f; shift += 7) {
      byte = bytes[from++];
      header |= (byte & 0x7f) << shift;
    }
    const count = header >>> 1;
    if (header & 1) {
      readPacked(bytes, from, width, values, at, Math.min(values.length, at + GROUP * count));
      at += GROUP * count;
      from += width * count;
    } else {
      let value = 0;
      for (let shift = 0; shift < width; shift += 8) value |= bytes[from++] << shift;
      values.fill(value, at, at + count);
      at += count;
    }
  }
}
