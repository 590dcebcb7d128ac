import wasm from "../generated/separators.ts";
import { loadKernel, reserve } from "../kernel.ts";
import { type Bytes, bytesOf } from "../sentence/interner.ts";

const PADDING = 64;
const LINE_FEED = 10;

/** Finds all tabs and line feeds of a block at once, with SIMD. */
export class SeparatorFinder {
  private readonly kernel = loadKernel<{ findSeparators(length: number, out: number): number }>(wasm);

  /** A padded copy of the block that ends in a line feed, and its separators. Both last until the next call. */
  find(block: Uint8Array): { bytes: Bytes; separators: Int32Array } {
    const length = block.length + (block.length > 0 && block.at(-1) !== LINE_FEED ? 1 : 0);
    const out = (length + PADDING + 3) & ~3;
    const memory = reserve(this.kernel.memory, out + 4 * (length + PADDING));
    const buffer = Buffer.from(memory, 0, out);
    buffer.set(block);
    buffer.fill(LINE_FEED, block.length, length).fill(0, length);
    return { bytes: bytesOf(buffer), separators: new Int32Array(memory, out, this.kernel.findSeparators(length, out)) };
  }
}
