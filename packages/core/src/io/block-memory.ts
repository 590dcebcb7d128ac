// Memory of one size that goes round between reading, cutting and the threads. Left to the collector, every few
// dozen megabytes of it would cost a full collection.
import { open } from "node:fs/promises";

/** Small enough for the processor's cache, large enough that handing it to a thread costs little. */
export const BLOCK_BYTES = 1 << 20;

/** Up to this size, an array is copied between threads and not moved. */
export const COPIED_BYTES = 1 << 16;

let mostSpare = 16;
const spare: ArrayBuffer[] = [];
const lent = new WeakSet<Uint8Array>();

export function allocate(bytes: number): Buffer {
  const memory = bytes === BLOCK_BYTES ? spare.pop() : undefined;
  return memory ? Buffer.from(memory) : Buffer.allocUnsafeSlow(bytes);
}

/** Memory for a thread's answer to a block. Unless it is very small or large, it is that of an earlier block. */
export function borrow(bytes: number): Buffer {
  return allocate(bytes > COPIED_BYTES && bytes < BLOCK_BYTES ? BLOCK_BYTES : bytes).subarray(0, bytes);
}

/** Gives up the spare memory that a worker thread will not need for its next answer. */
export function surplus(): ArrayBuffer[] {
  return spare.splice(1);
}

/** Keeps so many more blocks for use again, until the function that it returns is called. */
export function keepSpare(blocks: number): () => void {
  mostSpare += blocks;
  return () => {
    mostSpare -= blocks;
    spare.splice(mostSpare);
  };
}

/** Takes back the memory of blocks that are done with. */
export function recycle(memories: readonly ArrayBuffer[]): void {
  for (const memory of memories) if (memory.byteLength === BLOCK_BYTES && spare.length < mostSpare) spare.push(memory);
}

/** Takes back a chunk that has been copied, if it came from `fileChunks`. */
export function release(chunk: Uint8Array): void {
  if (lent.delete(chunk)) recycle([chunk.buffer as ArrayBuffer]);
}

/** The bytes of a file, read one chunk ahead. */
export async function* fileChunks(path: string, size: number): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  function readAhead() {
    const buffer = allocate(Math.min(size || BLOCK_BYTES, BLOCK_BYTES));
    const reading = file.read(buffer, 0, buffer.length, null);
    // A failure is thrown when its turn comes.
    reading.catch(() => {});
    return reading;
  }
  try {
    for (let next = readAhead(); ; ) {
      const { buffer, bytesRead } = await next;
      if (bytesRead === 0) return;
      next = readAhead();
      const chunk = buffer.subarray(0, bytesRead);
      lent.add(chunk);
      yield chunk;
    }
  } finally {
    await file.close();
  }
}
