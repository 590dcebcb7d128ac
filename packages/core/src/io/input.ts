import { createReadStream, readFileSync } from "node:fs";
import { basename } from "node:path";
import { causeOf, VerbclassError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { fileChunks } from "./block-memory.ts";
import { compressionOf, decompress, MAGIC_BYTES } from "./compression.ts";
import { peek } from "./peek.ts";

const HEAD_BYTES = 1 << 16;

/** The start of an input, and all of it from that start. */
interface Peeked {
  start: Buffer;
  chunks: AsyncIterable<Uint8Array> | Uint8Array[];
}

/** One file or stream, decompressed. A stream can be read once. */
export class Input {
  /** Bytes taken from the source so far, before decompression. */
  consumed = 0;
  /** The files of this one's folder that were taken for no input, such as READMEs. */
  passedOver: readonly string[] = [];
  /** The path below the folder that was named, or the last part of a path that was named itself. */
  shortName: string;
  private peeked: Promise<Peeked> | undefined;
  private isSmallFile = false;

  /** @param size That of a file. Its `source` may be called again, and starts from the beginning. */
  constructor(
    readonly name: string,
    private readonly source: () => AsyncIterable<Uint8Array | string>,
    readonly size?: number,
  ) {
    this.shortName = basename(name).normalize();
  }

  /** @param size That of a regular file. A named pipe or a device has none. */
  static ofFile(path: string, size: number | undefined): Input {
    const input = new Input(path, () => (size === undefined ? createReadStream(path) : fileChunks(path, size)), size);
    input.isSmallFile = size !== undefined && size < HEAD_BYTES;
    return input;
  }

  /** The first 64 KB as text, to recognise the format by. */
  async head(): Promise<string> {
    return (await this.peek()).start.toString();
  }

  /** The first line, which may be longer than the head. */
  async firstLine(): Promise<string> {
    let { start, chunks } = await this.peek();
    for (let length = HEAD_BYTES; !start.includes(10) && start.length >= length && length < LIMITS.unitBytes; ) {
      length *= 4;
      this.peeked = peek(chunks, length);
      ({ start, chunks } = await this.peeked);
    }
    return start.toString().split("\n", 1)[0];
  }

  /** Whether the head is all there is. */
  async isShort(): Promise<boolean> {
    return (await this.peek()).start.length < HEAD_BYTES;
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    const { chunks } = await this.peek();
    if (this.size !== undefined) this.peeked = undefined;
    yield* chunks;
  }

  private peek(): Promise<Peeked> {
    this.peeked ??= this.isSmallFile ? this.readWhole() : this.readStart();
    return this.peeked;
  }

  /** A small file is read in one blocking call, which takes a tenth of the time that streaming it does. */
  private async readWhole(): Promise<Peeked> {
    try {
      const bytes = readFileSync(this.name);
      if (compressionOf(bytes.subarray(0, MAGIC_BYTES))) return await this.readStart();
      this.consumed = bytes.length;
      return { start: bytes.subarray(0, HEAD_BYTES), chunks: [bytes] };
    } catch (error) {
      throw unreadable(this.name, error);
    }
  }

  /** A file is closed again, so that nothing stays open or running if no one goes on to read it. */
  private async readStart(): Promise<Peeked> {
    const peeked = await peek(this.decompressed(), HEAD_BYTES);
    if (this.size === undefined || peeked.start.length < HEAD_BYTES) return peeked;
    await peeked.close();
    return { start: peeked.start, chunks: this.decompressed() };
  }

  private async *decompressed(): AsyncGenerator<Uint8Array> {
    try {
      const { start, chunks } = await peek(this.metered(), MAGIC_BYTES);
      const compression = compressionOf(start);
      yield* compression ? decompress(chunks, compression) : chunks;
    } catch (error) {
      throw unreadable(this.name, error);
    }
  }

  private async *metered(): AsyncGenerator<Uint8Array> {
    this.consumed = 0;
    for await (const chunk of this.source()) {
      const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
      this.consumed += bytes.length;
      yield bytes;
    }
  }
}

export function unreadable(file: string, error: unknown): VerbclassError {
  if (error instanceof VerbclassError) return error.within(file);
  const isSystem = error instanceof Error && "syscall" in error;
  return new VerbclassError(
    `cannot be read (${isSystem ? causeOf(error).split(",", 1)[0] : causeOf(error)})`,
    isSystem ? "Check the path" : "Check that the file is whole",
    { file },
  );
}
