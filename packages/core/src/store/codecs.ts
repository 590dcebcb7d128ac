// How the frames of a section are made smaller. Each frame is coded alone, so any one can be read without the others.
import { constants, deflateRawSync, inflateRawSync } from "node:zlib";

export const FRAME_BYTES = 1 << 16;

/**
 * `text` suits any bytes that repeat. The others are for 32-bit integers: `small` for those that are mostly near zero,
 * and `rising` for those that are mostly near the one before.
 */
export type Codec = "text" | "small" | "rising";

/** An integer takes at most five bytes of seven bits. */
const scratch = new Uint8Array((5 * FRAME_BYTES) / 4);

const integersIn = (bytes: Uint8Array) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

/** Integers, or the steps between them, as the zigzag varints of Protocol Buffers. They last until the next call. */
function toVarints(integers: Int32Array, asSteps: boolean): Uint8Array {
  let size = 0;
  for (let at = 0, before = 0; at < integers.length; at++) {
    const step = (integers[at] - before) | 0;
    if (asSteps) before = integers[at];
    let rest = (step << 1) ^ (step >> 31);
    for (; rest >>> 7 !== 0; rest >>>= 7) scratch[size++] = rest | 0x80;
    scratch[size++] = rest;
  }
  return scratch.subarray(0, size);
}

function fromVarints(bytes: Uint8Array, asSteps: boolean, integers: Int32Array): void {
  for (let at = 0, from = 0, before = 0; at < integers.length; at++) {
    let byte = bytes[from++];
    let zigzag = byte & 0x7f;
    for (let shift = 7; byte > 0x7f; shift += 7) {
      byte = bytes[from++];
      zigzag |= (byte & 0x7f) << shift;
    }
    const integer = (before + ((zigzag >>> 1) ^ -(zigzag & 1))) | 0;
    integers[at] = integer;
    if (asSteps) before = integer;
  }
}

export function encodeFrame(plain: Uint8Array, codec: Codec): Uint8Array {
  // Among integers only runs of one value repeat, and looking for nothing else is several times quicker.
  return codec === "text"
    ? deflateRawSync(plain, { level: 4 })
    : deflateRawSync(toVarints(integersIn(plain), codec === "rising"), { strategy: constants.Z_RLE });
}

/** Fills `plain`, which has the size of the frame before it was encoded. */
export function decodeFrame(frame: Uint8Array, codec: Codec, plain: Uint8Array): void {
  const inflated = inflateRawSync(frame, { chunkSize: plain.length + 64 });
  if (codec === "text") plain.set(inflated);
  else fromVarints(inflated, codec === "rising", integersIn(plain));
}
