import { Readable } from "node:stream";

/** The first bytes of a stream, and the whole stream again. */
export async function peek(
  stream: AsyncIterable<Uint8Array> | Uint8Array[],
  length: number,
): Promise<{ start: Buffer; chunks: AsyncIterable<Uint8Array>; close(): Promise<unknown> }> {
  const source = (Array.isArray(stream) ? Readable.from(stream) : stream)[Symbol.asyncIterator]();
  const close = async () => source.return?.();
  const seen: Uint8Array[] = [];
  let size = 0;
  while (size < length) {
    const { value, done } = await source.next();
    if (done) break;
    seen.push(value);
    size += value.length;
  }
  async function* again() {
    try {
      yield* seen.splice(0);
      if (size >= length) yield* { [Symbol.asyncIterator]: () => source };
    } finally {
      await close();
    }
  }
  return { start: Buffer.concat(seen, Math.min(size, length)), chunks: again(), close };
}
