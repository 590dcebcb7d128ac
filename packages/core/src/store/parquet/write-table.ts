// Encodes buffered rows as a Parquet file. The library writes the metadata. Its own column writer starts from JavaScript
// values, which costs several times as much as all the rest of indexing.
import { gzipSync } from "node:zlib";
import type { ColumnChunk, Encoding, PageHeader, RowGroup } from "hyparquet";
import { parquetMetadata } from "hyparquet/src/metadata.js";
import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import type { LeafBuffer, TableBuffer } from "./column-buffers.ts";
import { Dictionary } from "./dictionary.ts";
import { Entries } from "./entries.ts";
import { type Fields, isCompressed, type Leaf, leavesOf, physicalType } from "./fields.ts";
import { schemaOf } from "./footer-schema.ts";
import { bitWidth, writeHybrid } from "./packing.ts";
import { encodingOf, writeValues } from "./write-values.ts";

const MAGIC = Buffer.from("PAR1");

/** Where one leaf of a row group lies in the file. */
export interface ChunkPlaces {
  leaf: Leaf;
  /** The start of the dictionary page, then that of each data page, then the end. A dictionary may take no bytes. */
  offsets: number[];
  /** The first row of each data page. */
  firstRows: number[];
}

/** Gzip gives short codes to frequent bytes, which helps only if no place in a dictionary lies across two of them. */
function placeWidth(leaf: Leaf, size: number): number {
  const bits = bitWidth(size - 1);
  return isCompressed(leaf) && bits <= 16 ? 1 << Math.ceil(Math.log2(bits)) : bits;
}

export class TableWriter {
  private readonly file = new ByteWriter(1 << 20);
  private readonly page = new ByteWriter(1 << 16);
  private groups: RowGroup[] = [];
  private readonly entries = new Entries();
  private readonly dictionary = new Dictionary();
  private uncompressedSize = 0;
  private fields: Fields = {};
  private original: { bytes: Buffer; groups: RowGroup[] } | undefined;

  constructor(private readonly table: TableBuffer) {}

  /**
   * Starts a file, in the memory of the one before.
   * @param original A file, in memory of its own, with the same row groups. The columns that the buffer lacks are
   * copied from it.
   */
  start(original?: { bytes: Buffer; fields: Fields }): void {
    this.fields = original?.fields ?? this.table.fields;
    this.original = original && {
      ...original,
      groups: parquetMetadata(original.bytes.buffer as ArrayBuffer).row_groups,
    };
    this.file.index = this.file.offset = 0;
    this.groups = [];
    this.file.appendBytes(MAGIC);
  }

  /** The number of bytes written so far. */
  get offset(): number {
    return this.file.offset;
  }

  /**
   * Writes these rows of the buffer as one row group. Returns where its leaves now lie.
   * @param pagesOf Gives the first row of each of a leaf's pages, counted from the group's first.
   * @param bounds The least and greatest string of the first column, by which other tools skip row groups.
   */
  addGroup(rows: Int32Array, pagesOf: (buffer: LeafBuffer) => number[], bounds?: [string, string]) {
    const start = this.file.offset;
    const columns: ColumnChunk[] = [];
    const written: ChunkPlaces[] = [];
    const copied: { leaf: Leaf; offset: number }[] = [];
    for (const [name, field] of Object.entries(this.fields)) {
      const buffers = this.table.columns.get(name);
      if (buffers) this.entries.choose(buffers[0], rows);
      for (const buffer of buffers ?? []) {
        const { chunk, places } = this.writeChunk(buffer, pagesOf(buffer), rows.length);
        columns.push(chunk);
        written.push(places);
      }
      for (const leaf of buffers ? [] : leavesOf(name, field)) {
        copied.push({ leaf, offset: this.file.offset });
        columns.push(this.copyChunk(columns.length));
      }
    }
    if (bounds) columns[0].meta_data!.statistics = { min_value: bounds[0], max_value: bounds[1] };
    this.groups.push({
      columns,
      num_rows: BigInt(rows.length),
      total_byte_size: columns.reduce((sum, column) => sum + column.meta_data!.total_uncompressed_size, 0n),
      total_compressed_size: BigInt(this.file.offset - start),
      file_offset: BigInt(start),
    });
    return { written, copied };
  }

  /** Adds the footer and returns the whole file, which lasts until the next is started. */
  finish(): Uint8Array {
    writeMetadata(this.file, {
      version: 1,
      created_by: "verbclass",
      schema: schemaOf(this.fields),
      num_rows: this.groups.reduce((sum, group) => sum + group.num_rows, 0n),
      row_groups: this.groups,
      metadata_length: 0,
    });
    this.file.appendBytes(MAGIC);
    return this.file.getBytes();
  }

  private copyChunk(place: number): ColumnChunk {
    const { bytes, groups } = this.original!;
    const { file_offset: start, meta_data: old } = groups[this.groups.length].columns[place];
    const shift = BigInt(this.file.offset) - start;
    this.file.appendBytes(bytes.subarray(Number(start), Number(start + old!.total_compressed_size)));
    const dictionary_page_offset = old!.dictionary_page_offset && old!.dictionary_page_offset + shift;
    return {
      file_offset: start + shift,
      meta_data: { ...old!, data_page_offset: old!.data_page_offset + shift, dictionary_page_offset },
    };
  }

  private writeChunk(buffer: LeafBuffer, firstRows: number[], rows: number) {
    const { leaf } = buffer;
    const { file, page } = this;
    const ends = this.entries.gather(buffer, [...firstRows, rows]);
    const values = this.entries.values.data.subarray(0, ends.at(-1)!.value);
    const offsets = [file.offset];
    this.uncompressedSize = 0;
    const distinct = this.dictionary.replace(values, buffer);
    if (distinct) {
      writeValues(page, buffer, distinct);
      const dictionary_page_header = { num_values: distinct.length, encoding: "PLAIN" as const };
      this.endPage(leaf, { type: "DICTIONARY_PAGE", dictionary_page_header });
    }
    const encoding: Encoding = distinct ? "RLE_DICTIONARY" : encodingOf(leaf);
    let from = { value: 0, entry: 0 };
    for (const to of ends) {
      offsets.push(file.offset);
      if (leaf.repeated) this.writeLevels(this.entries.repetitions.data, from.entry, to.entry, 1);
      this.writeLevels(this.entries.definitions.data, from.entry, to.entry, leaf.present);
      if (distinct) {
        const width = placeWidth(leaf, distinct.length);
        page.appendUint8(width);
        writeHybrid(page, values, from.value, to.value, width);
      } else writeValues(page, buffer, values.subarray(from.value, to.value));
      const levels = { definition_level_encoding: "RLE", repetition_level_encoding: "RLE" } as const;
      const data_page_header = { num_values: to.entry - from.entry, encoding, ...levels };
      this.endPage(leaf, { type: "DATA_PAGE", data_page_header });
      from = to;
    }
    offsets.push(file.offset);
    const chunk: ColumnChunk = {
      file_offset: BigInt(offsets[0]),
      meta_data: {
        type: physicalType(leaf.kind),
        encodings: distinct ? ["PLAIN", "RLE", encoding] : ["RLE", encoding],
        path_in_schema: leaf.path,
        codec: isCompressed(leaf) ? "GZIP" : "UNCOMPRESSED",
        num_values: BigInt(from.entry),
        total_uncompressed_size: BigInt(this.uncompressedSize),
        total_compressed_size: BigInt(file.offset - offsets[0]),
        data_page_offset: BigInt(offsets[1]),
        dictionary_page_offset: distinct && BigInt(offsets[0]),
      },
    };
    return { chunk, places: { leaf, offsets, firstRows } };
  }

  private writeLevels(levels: Int32Array, from: number, to: number, highest: number): void {
    const { page } = this;
    const start = page.index;
    page.appendUint32(0);
    writeHybrid(page, levels, from, to, bitWidth(highest));
    page.view.setUint32(start, page.index - start - 4, true);
  }

  private endPage(leaf: Leaf, header: Omit<PageHeader, `${string}_size`>): void {
    const { file, page } = this;
    const plain = page.getBytes();
    const body = isCompressed(leaf) ? gzipSync(plain, { level: 4, chunkSize: plain.length + 64 }) : plain;
    const start = file.offset;
    writePageHeader(file, { ...header, uncompressed_page_size: plain.length, compressed_page_size: body.length });
    this.uncompressedSize += file.offset - start + plain.length;
    file.appendBytes(body);
    page.index = page.offset = 0;
  }
}
