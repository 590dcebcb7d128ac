// Encodes buffered rows as a Parquet file. The library writes the metadata and packs the bits. Its own column writer
// starts from JavaScript values, which costs several times as much as all the rest of indexing.
import { gzipSync } from "node:zlib";
import type { ColumnChunk, Encoding, PageHeader, RowGroup } from "hyparquet";
import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { deltaBinaryPack } from "hyparquet-writer/src/delta.js";
import { writeRleBitPackedHybrid } from "hyparquet-writer/src/encoding.js";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import { withRoom } from "../../base/matrix.ts";
import { Integers, type LeafBuffer, SPARE_BYTES, type Symbols, type TableBuffer } from "./column-buffers.ts";
import { isCompressed, type Leaf, physicalType } from "./fields.ts";
import { schemaOf } from "./footer-schema.ts";

const MAGIC = Buffer.from("PAR1");
/** Integers below this, such as the numbers of tokens, go through a dictionary and so take a few bits each. */
const SMALL_INTEGER = 1 << 12;

/** Where one leaf of a row group lies in the file. */
export interface ChunkPlaces {
  leaf: Leaf;
  /** The start of the dictionary page, then that of each data page, then the end. A dictionary may take no bytes. */
  offsets: number[];
  /** The first row of each data page. */
  firstRows: number[];
}

const bitWidth = (largest: number) => Math.max(1, 32 - Math.clz32(largest));

function areSmall(values: Int32Array): boolean {
  let bits = 0;
  for (let at = 0; at < values.length; at++) bits |= values[at];
  return bits < SMALL_INTEGER;
}

export class TableWriter {
  private readonly file = new ByteWriter(1 << 20);
  private readonly page = new ByteWriter(1 << 16);
  private groups: RowGroup[] = [];
  private readonly values = new Integers();
  private readonly definitions = new Integers();
  private readonly repetitions = new Integers();
  /** By symbol or small integer: its place in the dictionary that is being made, plus one. */
  private places: Int32Array = new Int32Array(SMALL_INTEGER);
  private uncompressedSize = 0;

  constructor(private readonly table: TableBuffer) {}

  /** Starts a file, in the memory of the one before. */
  start(): void {
    this.file.index = this.file.offset = 0;
    this.groups = [];
    this.file.appendBytes(MAGIC);
  }

  /** The number of bytes written so far. */
  get offset(): number {
    return this.file.offset;
  }

  /**
   * Writes the rows from `first` up to `end` as one row group. Returns the places of its leaves, in the order of the schema.
   * @param pagesOf Gives the first row of each of a leaf's pages.
   * @param bounds The least and greatest string of the first column, by which other tools skip row groups.
   */
  addGroup(
    first: number,
    end: number,
    pagesOf: (buffer: LeafBuffer) => number[],
    bounds?: [string, string],
  ): ChunkPlaces[] {
    const start = this.file.offset;
    const buffers = [...this.table.columns.values()].flat();
    const written = buffers.map((buffer) => this.writeChunk(buffer, pagesOf(buffer), end));
    const columns = written.map(({ chunk }) => chunk);
    if (bounds) columns[0].meta_data!.statistics = { min_value: bounds[0], max_value: bounds[1] };
    this.groups.push({
      columns,
      num_rows: BigInt(end - first),
      total_byte_size: columns.reduce((sum, column) => sum + column.meta_data!.total_uncompressed_size, 0n),
      total_compressed_size: BigInt(this.file.offset - start),
      file_offset: BigInt(start),
    });
    return written.map(({ places }) => places);
  }

  /** Adds the footer and returns the whole file, which lasts until the next is started. */
  finish(): Uint8Array {
    writeMetadata(this.file, {
      version: 1,
      created_by: "verbclass",
      schema: schemaOf(this.table.fields),
      num_rows: this.groups.reduce((sum, group) => sum + group.num_rows, 0n),
      row_groups: this.groups,
      metadata_length: 0,
    });
    this.file.appendBytes(MAGIC);
    return this.file.getBytes();
  }

  private writeChunk(buffer: LeafBuffer, firstRows: number[], end: number) {
    const { leaf } = buffer;
    const { file, page, values, definitions, repetitions } = this;
    values.length = definitions.length = repetitions.length = this.uncompressedSize = 0;
    const ends = firstRows.map((first, number) => {
      this.gather(buffer, first, firstRows[number + 1] ?? end);
      return { value: values.length, level: definitions.length };
    });
    const offsets = [file.offset];
    const entries = this.dictionaryFor(buffer);
    if (entries) {
      this.writePlain(buffer, entries);
      const dictionary_page_header = { num_values: entries.length, encoding: "PLAIN" as const };
      this.endPage(buffer, { type: "DICTIONARY_PAGE", dictionary_page_header });
    }
    const encoding: Encoding = entries ? "RLE_DICTIONARY" : leaf.kind === "position" ? "DELTA_BINARY_PACKED" : "PLAIN";
    let from = { value: 0, level: 0 };
    for (const to of ends) {
      offsets.push(file.offset);
      if (leaf.repeated) this.writeLevels(repetitions.data.subarray(from.level, to.level), 1);
      this.writeLevels(definitions.data.subarray(from.level, to.level), leaf.present);
      const own = values.data.subarray(from.value, to.value);
      if (entries) {
        const width = bitWidth(entries.length - 1);
        page.appendUint8(width);
        writeRleBitPackedHybrid(page, own, width);
      } else if (leaf.kind === "position") deltaBinaryPack(page, own, "INT32");
      else this.writePlain(buffer, own);
      const levels = { definition_level_encoding: "RLE", repetition_level_encoding: "RLE" } as const;
      const data_page_header = { num_values: to.level - from.level, encoding, ...levels };
      this.endPage(buffer, { type: "DATA_PAGE", data_page_header });
      from = to;
    }
    offsets.push(file.offset);
    const chunk: ColumnChunk = {
      file_offset: BigInt(offsets[0]),
      meta_data: {
        type: physicalType(leaf.kind),
        encodings: entries ? ["PLAIN", "RLE", encoding] : ["RLE", encoding],
        path_in_schema: leaf.path,
        codec: isCompressed(leaf) ? "GZIP" : "UNCOMPRESSED",
        num_values: BigInt(definitions.length),
        total_uncompressed_size: BigInt(this.uncompressedSize),
        total_compressed_size: BigInt(file.offset - offsets[0]),
        data_page_offset: BigInt(offsets[1]),
        dictionary_page_offset: entries && BigInt(offsets[0]),
      },
    };
    return { chunk, places: { leaf, offsets, firstRows } };
  }

  /** Collects the values of these rows, with the levels that say which are missing and where each list starts. */
  private gather({ data, starts: lists, leaf: { present } }: LeafBuffer, firstRow: number, endRow: number): void {
    const starts = lists?.data;
    const most = endRow - firstRow + (starts ? starts[endRow] - starts[firstRow] : 0);
    const values = this.values.reserve(most);
    const definitions = this.definitions.reserve(most);
    const repetitions = this.repetitions.reserve(most);
    let [value, level] = [this.values.length, this.definitions.length];
    for (let row = firstRow; row < endRow; row++) {
      const end = starts ? starts[row + 1] : row + 1;
      let at = starts ? starts[row] : row;
      const rowStart = level;
      if (at === end) definitions[level++] = 0;
      for (; at < end; at++) {
        // Whether a value is missing is hard to predict, so it is added up in place of being tested.
        const missing = data[at] >>> 31;
        values[value] = data[at];
        value += 1 - missing;
        repetitions[level] = 1;
        definitions[level++] = present - missing;
      }
      repetitions[rowStart] = 0;
    }
    this.values.length = value;
    this.definitions.length = this.repetitions.length = level;
  }

  /** Returns the distinct values that were gathered, and replaces each by its place among them, where that pays. */
  private dictionaryFor({ leaf: { kind }, symbols }: LeafBuffer): Int32Array | undefined {
    const values = this.values.view();
    if (kind === "text" || kind === "flag" || kind === "position" || values.length === 0) return undefined;
    if (kind === "integer" && !areSmall(values)) return undefined;
    this.places = withRoom(this.places, symbols.size);
    const { places } = this;
    const entries: number[] = [];
    for (let at = 0; at < values.length; at++) {
      places[values[at]] ||= entries.push(values[at]);
      values[at] = places[values[at]] - 1;
    }
    for (const entry of entries) places[entry] = 0;
    return new Int32Array(entries);
  }

  private writePlain({ leaf: { kind }, symbols }: LeafBuffer, values: Int32Array): void {
    const { page } = this;
    if (kind === "integer") page.appendBytes(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    // A flag that is present is true.
    else if (kind === "flag") page.appendBytes(new Uint8Array(Math.ceil(values.length / 8)).fill(0xff));
    else this.writeStrings(values, symbols);
  }

  private writeStrings(values: Int32Array, symbols: Symbols): void {
    const { page } = this;
    const { bytes } = symbols;
    const starts = symbols.starts.data;
    let size = 0;
    for (let at = 0; at < values.length; at++) size += starts[values[at] + 1] - starts[values[at]];
    page.ensure(size + SPARE_BYTES);
    const source = new DataView(bytes.buffer);
    const target = page.view;
    let to = page.index;
    // A call to copy would cost more than this loop over a word or a sentence.
    for (let at = 0; at < values.length; at++) {
      const start = starts[values[at]];
      const length = starts[values[at] + 1] - start;
      for (let done = 0; done < length; done += 4)
        target.setInt32(to + done, source.getInt32(start + done, true), true);
      to += length;
    }
    page.index = page.offset = to;
  }

  private writeLevels(levels: Int32Array, highest: number): void {
    const { page } = this;
    const start = page.index;
    page.appendUint32(0);
    const size = writeRleBitPackedHybrid(page, levels, bitWidth(highest));
    page.view.setUint32(start, size, true);
  }

  private endPage({ leaf }: LeafBuffer, header: Omit<PageHeader, `${string}_size`>): void {
    const { file, page } = this;
    const plain = page.getBytes();
    const body = isCompressed(leaf) ? gzipSync(plain, { level: 1, chunkSize: plain.length + 64 }) : plain;
    const start = file.offset;
    writePageHeader(file, { ...header, uncompressed_page_size: plain.length, compressed_page_size: body.length });
    this.uncompressedSize += file.offset - start + plain.length;
    file.appendBytes(body);
    page.index = page.offset = 0;
  }
}
