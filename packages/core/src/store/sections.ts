// A file of named sections, any range of which can be read and checked without the rest. The directories of segments
// and the entries of the cache are such files. A file has the size and CRC-32 of its header, the header as JSON, and
// then the frames into which the sections are cut.
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import { DamagedPart, readPiece } from "./parts.ts";

const FRAME_BYTES = 1 << 16;
const PREFIX_BYTES = 8;
const MOST_HEADER_BYTES = 1 << 28;

interface Header<Summary> {
  summary: Summary;
  /** For each section: its size, where its frames start and the last one ends, and their checksums. */
  sections: Record<string, { size: number; compressed: boolean; offsets: number[]; checksums: number[] }>;
}

/**
 * The bytes of a file, in pieces.
 * @param summary Anything small that JSON can hold. It is read whenever the file is opened.
 */
export function packSections(
  summary: unknown,
  sections: Record<string, ArrayBufferView>,
  compresses = (_section: string) => false,
): Uint8Array[] {
  const header: Header<unknown> = { summary, sections: {} };
  const frames: Uint8Array[] = [];
  let offset = 0;
  for (const [name, view] of Object.entries(sections)) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const compressed = compresses(name);
    const section = { size: bytes.length, compressed, offsets: [offset], checksums: [] as number[] };
    for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
      const plain = bytes.subarray(start, start + FRAME_BYTES);
      const frame = compressed ? deflateRawSync(plain, { level: 1 }) : plain;
      frames.push(frame);
      offset += frame.length;
      section.offsets.push(offset);
      section.checksums.push(crc32(frame));
    }
    header.sections[name] = section;
  }
  const json = Buffer.from(JSON.stringify(header));
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32LE(json.length, 0);
  prefix.writeUInt32LE(crc32(json), 4);
  return [prefix, json, ...frames];
}

export class Sections<Summary> {
  readonly summary: Summary;
  private readonly header: Header<Summary>;
  private readonly bodyStart: number;
  /** The frames of which only a piece was wanted. The next request often wants the piece beside it. */
  private readonly kept = new Map<number, Buffer>();

  constructor(readonly path: string) {
    const prefix = readPiece(path, 0, PREFIX_BYTES);
    const size = prefix.readUInt32LE(0);
    if (size === 0 || size > MOST_HEADER_BYTES) throw new DamagedPart(path, "has a wrong header");
    this.bodyStart = PREFIX_BYTES + size;
    this.header = JSON.parse(readPiece(path, PREFIX_BYTES, this.bodyStart, prefix.readUInt32LE(4)).toString());
    this.summary = this.header.summary;
  }

  isEmpty(name: string): boolean {
    return this.header.sections[name].size === 0;
  }

  /** A range of a section's bytes, in memory of its own. */
  bytes(name: string, from = 0, to = this.header.sections[name].size): Buffer {
    const bytes = Buffer.allocUnsafeSlow(to - from);
    for (let at = from; at < to; ) {
      const number = Math.floor(at / FRAME_BYTES);
      const start = number * FRAME_BYTES;
      const frame = this.frame(name, number, to - from < Math.min(FRAME_BYTES, this.header.sections[name].size));
      at += frame.copy(bytes, at - from, at - start, Math.min(frame.length, to - start));
    }
    return bytes;
  }

  /** A range of a section that holds 32-bit integers. */
  integers(name: string, from = 0, to = this.header.sections[name].size / 4): Int32Array {
    return new Int32Array(this.bytes(name, 4 * from, 4 * to).buffer);
  }

  private frame(name: string, number: number, keep: boolean): Buffer {
    const { compressed, offsets, checksums } = this.header.sections[name];
    let frame = this.kept.get(offsets[number]);
    if (frame) return frame;
    const [start, end] = [this.bodyStart + offsets[number], this.bodyStart + offsets[number + 1]];
    frame = readPiece(this.path, start, end, checksums[number]);
    if (compressed) frame = inflateRawSync(frame, { chunkSize: FRAME_BYTES + 64 });
    if (keep) this.kept.set(offsets[number], frame);
    return frame;
  }
}
