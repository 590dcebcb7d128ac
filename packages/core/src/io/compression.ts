import { pipeline, type Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { causeOf, VerbclassError } from "../base/errors.ts";

type Chunks = AsyncIterable<Uint8Array>;

export interface Compression {
  /** Also the name of the system's program for it. */
  name: string;
  extension: string;
  /** Matches the first bytes, in hexadecimal. */
  magic: RegExp;
}

const COMPRESSIONS: readonly Compression[] = [
  { name: "gzip", extension: ".gz", magic: /^1f8b/ },
  { name: "xz", extension: ".xz", magic: /^fd377a585a00/ },
  { name: "bzip2", extension: ".bz2", magic: /^425a683.(314159|177245)/ },
  { name: "zstd", extension: ".zst", magic: /^(28b52ffd|5.2a4d18)/ },
];

export const MAGIC_BYTES = 8;

export function compressionOf(start: Buffer): Compression | undefined {
  return COMPRESSIONS.find(({ magic }) => magic.test(start.toString("hex")));
}

export function compressionNamedBy(path: string): Compression | undefined {
  return COMPRESSIONS.find(({ extension }) => path.toLowerCase().endsWith(extension));
}

/** The path without the extension of a compression, so that the one before it can tell the format. */
export function uncompressedName(path: string): string {
  return path.slice(0, path.length - (compressionNamedBy(path)?.extension.length ?? 0));
}

async function* throughProgram(chunks: Chunks, name: string, flags: string): AsyncGenerator<Uint8Array> {
  const program = (await import("node:child_process")).spawn(name, [flags]);
  const ended = new Promise<unknown>((resolve) => program.on("error", resolve).on("close", resolve));
  const complaint = text(program.stderr).catch(causeOf);
  let failure: { error: unknown } | undefined;
  async function* watched() {
    try {
      yield* chunks;
    } catch (error) {
      failure = { error };
    }
  }
  pipeline(watched, program.stdin, () => {});
  try {
    yield* program.stdout;
    const status = await ended;
    if (failure) throw failure.error;
    if (status instanceof Error) {
      throw new VerbclassError(`the program ${name} cannot be started (${status.message})`, `Install ${name}`);
    }
    if (status !== 0) throw new Error((await complaint).trim() || `${name} was killed`);
  } finally {
    program.kill();
  }
}

export async function* decompress(chunks: Chunks, { name }: Compression): AsyncGenerator<Uint8Array> {
  if (name !== "gzip") return yield* throughProgram(chunks, name, "-dc");
  const { createGunzip } = await import("node:zlib");
  yield* pipeline(chunks, createGunzip({ chunkSize: 1 << 18 }), () => {}) as Readable;
}

export async function* compress(chunks: Chunks, { name }: Compression): AsyncGenerator<Uint8Array> {
  if (name !== "gzip") return yield* throughProgram(chunks, name, "-c");
  const { createGzip } = await import("node:zlib");
  yield* pipeline(chunks, createGzip(), () => {}) as Readable;
}
