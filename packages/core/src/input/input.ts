import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { causeOf, VerbclassError } from "../errors.ts";

/** A path to a file or folder, "-" for standard input, or bytes from anywhere else. */
export type Source = string | AsyncIterable<Uint8Array>;

/** One file or stream, decompressed. It can be read once. */
export class Input {
  /** Bytes taken from the source so far, before decompression. */
  consumed = 0;
  private opened: Promise<{ head: string; chunks: AsyncGenerator<Uint8Array> }> | undefined;

  constructor(
    readonly name: string,
    private readonly source: () => AsyncIterable<Uint8Array>,
    /** Unknown for a stream. */
    readonly size?: number,
  ) {}

  /** The first 64 KB as text, to recognise the format by. */
  async head(): Promise<string> {
    return (await this.open()).head;
  }

  /** Whether the head is all there is. */
  async isShort(): Promise<boolean> {
    return Buffer.byteLength(await this.head()) < HEAD_BYTES;
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    yield* (await this.open()).chunks;
  }

  private open() {
    this.opened ??= peek(this.decompressed(), HEAD_BYTES).then(({ start, chunks }) => ({
      head: start.toString("utf8"),
      chunks,
    }));
    return this.opened;
  }

  private async *decompressed(): AsyncGenerator<Uint8Array> {
    try {
      const { start, chunks } = await peek(this.metered(), 2);
      const gzipped = start[0] === 0x1f && start[1] === 0x8b;
      yield* gzipped ? (pipeline(chunks, createGunzip({ chunkSize: 1 << 18 }), () => {}) as Readable) : chunks;
    } catch (error) {
      throw unreadable(this.name, error);
    }
  }

  private async *metered(): AsyncGenerator<Uint8Array> {
    for await (const chunk of this.source()) {
      this.consumed += chunk.length;
      yield chunk;
    }
  }
}

const HEAD_BYTES = 1 << 16;
const NOT_CORPUS = /^\.|\.md$|^(readme|licen[cs]e|copying|copyright)([-_][^.]*)?(\.(txt|rst|html|pdf))?$/i;

function unreadable(file: string, error: unknown): VerbclassError {
  return new VerbclassError(`cannot be read (${causeOf(error)})`, "Check the path, and that the file is whole", {
    file,
  });
}

/** The first bytes of a stream, and the whole stream again. */
async function peek(source: AsyncGenerator<Uint8Array>, length: number) {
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
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return { start: Buffer.concat(seen, Math.min(size, length)), chunks: again() };
}

async function filesAt(path: string): Promise<Input[]> {
  const found = await stat(path).catch((error) => Promise.reject(unreadable(path, error)));
  if (!found.isDirectory()) {
    return [
      new Input(
        path,
        () => createReadStream(path, { highWaterMark: 1 << 20 }),
        found.isFile() ? found.size : undefined,
      ),
    ];
  }
  const names = (await readdir(path)).filter((name) => !NOT_CORPUS.test(basename(name))).sort();
  return (await Promise.all(names.map((name) => filesAt(join(path, name))))).flat();
}

/** Lists the inputs, folders in name order and without their READMEs and licences. Nothing is opened yet. */
export async function listInputs(sources: Source | readonly Source[]): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const source of Array.isArray(sources) ? (sources as Source[]) : [sources as Source]) {
    if (source === "-") inputs.push(new Input("standard input", () => process.stdin));
    else if (typeof source !== "string") inputs.push(new Input("stream", () => source));
    else {
      const files = await filesAt(source);
      if (files.length === 0)
        throw new VerbclassError("the folder holds no input files", "Check the path", { file: source });
      inputs.push(...files);
    }
  }
  return inputs;
}
