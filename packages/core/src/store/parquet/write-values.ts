// Writes the values of a page or of a dictionary, in the encoding that suits their kind.
import type { Encoding } from "hyparquet";
import type { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { deltaBinaryPack } from "hyparquet-writer/src/delta.js";
import { type LeafBuffer, SPARE_BYTES, type Symbols } from "./column-buffers.ts";
import type { Leaf } from "./fields.ts";

/** From this many bytes on, one call of the runtime copies quicker than a loop. */
const LONG_COPY = 256;

export function encodingOf({ kind }: Leaf): Encoding {
  return kind === "position" ? "DELTA_BINARY_PACKED" : kind === "name" ? "DELTA_BYTE_ARRAY" : "PLAIN";
}

export function writeValues(page: ByteWriter, { leaf: { kind }, symbols }: LeafBuffer, values: Int32Array): void {
  if (kind === "integer") page.appendBytes(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
  else if (kind === "position") deltaBinaryPack(page, values, "INT32");
  // A flag that is present is true.
  else if (kind === "flag") page.appendBytes(new Uint8Array(Math.ceil(values.length / 8)).fill(0xff));
  else if (kind === "name") writeNames(page, symbols, values);
  else writeStrings(page, symbols, values);
}

function writeStrings(page: ByteWriter, symbols: Symbols, values: Int32Array): void {
  const { bytes } = symbols;
  const starts = symbols.starts.data;
  let size = 0;
  for (let at = 0; at < values.length; at++) size += starts[values[at] + 1] - starts[values[at]];
  page.ensure(size + SPARE_BYTES);
  const source = new DataView(bytes.buffer);
  const target = page.view;
  let to = page.index;
  for (let at = 0; at < values.length; at++) {
    const start = starts[values[at]];
    // Texts mostly lie in the order of their rows.
    while (at + 1 < values.length && values[at + 1] === values[at] + 1) at++;
    const length = starts[values[at] + 1] - start;
    if (length >= LONG_COPY) bytes.copy(new Uint8Array(page.buffer), to, start, start + length);
    else
      for (let done = 0; done < length; done += 4)
        target.setInt32(to + done, source.getInt32(start + done, true), true);
    to += length;
  }
  page.index = page.offset = to;
}

/** How many bytes each name shares with the one before, then how many more it has, and then those bytes. */
function writeNames(page: ByteWriter, symbols: Symbols, values: Int32Array): void {
  const { bytes } = symbols;
  const starts = symbols.starts.data;
  const [shared, further] = [new Int32Array(values.length), new Int32Array(values.length)];
  for (let at = 0, before = 0, lengthBefore = 0; at < values.length; at++) {
    const start = starts[values[at]] + 4;
    const length = starts[values[at] + 1] - start;
    const most = Math.min(length, lengthBefore);
    let same = 0;
    while (same < most && bytes[start + same] === bytes[before + same]) same++;
    shared[at] = same;
    further[at] = length - same;
    [before, lengthBefore] = [start, length];
  }
  deltaBinaryPack(page, shared, "INT32");
  deltaBinaryPack(page, further, "INT32");
  for (let at = 0; at < values.length; at++) {
    const end = starts[values[at] + 1];
    for (let from = end - further[at]; from < end; from++) page.appendUint8(bytes[from]);
  }
}
