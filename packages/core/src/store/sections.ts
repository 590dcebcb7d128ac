// A file of named sections, any range of which can be read and checked without the rest. The directories of segments
// and the entries of the cache are such files. A file has the size and CRC-32 of its header, the header as JSON, and
// then the frames into which the sections are cut.
import { crc32 } from "node:zlib";
import { type Codec, decodeFrame, encodeFrame, FRAME_BYTES } from "./codecs.ts";
import { DamagedPart, readInto, readPiece } from "./parts.ts";

const PREFIX_BYTES = 8;
const MOST_HEADER_BYTES = 1 << 28;

interface Section {
  /** In bytes, before it was encoded. */
  size: number;
  codec?: Codec | undefined;
  /** Where its frames start, and last where they end. */
  offsets: number[];
  checksums: number[];
}

interface Header<Summary> {
  summary: Summary;
  sections: Record<string, Section>;
}

/**
 * The bytes of a file, in pieces.
 * @param summary Anything small that JSON can hold. It is read whenever the file is opened.
 * @param codecs By section. One without a codec is written as it is.
 */
export function packSections(
  summary: unknown,
  sections: Record<string, ArrayBufferView>,
  codecs: Record<string, Codec | undefined> = {},
): Uint8Array[] {
  const header: Header<unknown> = { summary, sections: {} };
  const frames: Uint8Array[] = [];
  let offset = 0;
  for (const [name, view] of Object.entries(sections)) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const codec = codecs[name];
    const section: Section = { size: bytes.length, codec, offsets: [offset], checksums: [] };
    for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
      const plain = bytes.subarray(start, start + FRAME_BYTES);
      const frame = codec ? encodeFrame(plain, codec) : plain;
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

  /** The bytes of all sections, by name. */
  all(): Record<string, Buffer> {
    return Object.fromEntries(Object.keys(this.header.sections).map((name) => [name, this.bytes(name)]));
  }

  /** A range of a section's bytes, in memory of its own. */
  bytes(name: string, from = 0, to = this.header.sections[name].size): Buffer {
    const section = this.header.sections[name];
    const bytes = Buffer.allocUnsafeSlow(to - from);
    for (let number = Math.floor(from / FRAME_BYTES); number * FRAME_BYTES < to && from < to; number++) {
      const start = number * FRAME_BYTES;
      const end = Math.min(start + FRAME_BYTES, section.size);
      if (from <= start && end <= to) this.readFrame(section, number, bytes.subarray(start - from, end - from));
      else {
        const frame = this.keptFrame(section, number, end - start);
        frame.copy(bytes, Math.max(0, start - from), Math.max(0, from - start), Math.min(end, to) - start);
      }
    }
    return bytes;
  }

  /** A range of a section that holds 32-bit integers. */
  integers(name: string, from = 0, to = this.header.sections[name].size / 4): Int32Array {
    return new Int32Array(this.bytes(name, 4 * from, 4 * to).buffer);
  }

  private keptFrame(section: Section, number: number, size: number): Buffer {
    const frame =
      this.kept.get(section.offsets[number]) ?? this.readFrame(section, number, Buffer.allocUnsafeSlow(size));
    this.kept.set(section.offsets[number], frame);
    return frame;
  }

  private readFrame({ codec, offsets, checksums }: Section, number: number, plain: Buffer): Buffer {
    const [start, end] = [this.bodyStart + offsets[number], this.bodyStart + offsets[number + 1]];
    if (!codec) return readInto(plain, this.path, start, checksums[number]);
    decodeFrame(readPiece(this.path, start, end, checksums[number]), codec, plain);
    return plain;
  }
}
