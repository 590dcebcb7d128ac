// Gives the sentences of a segment other names, or further metadata. Only those columns are encoded anew, and the bytes
// of all others are copied.
import { join } from "node:path";
import { type Naming, nameIn } from "./catalogue.ts";
import { type PlacedSegment, writeSegment } from "./draft.ts";
import { listExtents, movedExtents } from "./extents.ts";
import { Annotator } from "./metadata-table.ts";
import { Symbols, TableBuffer } from "./parquet/column-buffers.ts";
import type { Fields } from "./parquet/fields.ts";
import { TableWriter } from "./parquet/write-table.ts";
import { readPiece } from "./parts.ts";
import { CLAUSE_TABLES, type ClauseTable, type Folder, LINK_FIELDS, partPath, SENTENCE_COLUMNS } from "./schema.ts";
import { Segment } from "./segment.ts";
import type { IndexSetup, Written } from "./segment-work.ts";
import { type Directory, packDirectory, sentenceExtents, sentencePages } from "./segment-writer.ts";

export interface Rewriting {
  segment: PlacedSegment;
  /** The number under which the new segment is written into the draft. */
  number: number;
  /** How the segment's sentences are to be named, file by file. */
  runs: (Naming & { sentences: number })[];
  /** Whether the table of metadata is still to be applied to it. */
  annotate: boolean;
}

const countUp = (from: number, to: number) => new Int32Array(to - from).map((_, at) => from + at);

class Rewrite {
  private readonly source: Segment;
  private readonly directory: Directory;
  private readonly columns;
  /** By the row of its sentence. */
  private readonly names: string[] = [];

  constructor(private readonly segment: PlacedSegment) {
    this.source = new Segment(segment.folder, segment.name);
    this.directory = this.source.directory.all();
    this.columns = { ...this.source.directory.summary.columns };
  }

  /** The content of each of the segment's files. */
  encode(runs: Rewriting["runs"], annotator: Annotator | undefined): Map<Folder, Uint8Array[]> {
    const sentences = this.encodeSentences(runs, annotator);
    const tables = CLAUSE_TABLES.filter((table) => table in this.segment.parts);
    const files = new Map<Folder, Uint8Array[]>(tables.map((table) => [table, [this.encodeClauses(table)]]));
    const summary = { ...this.source.directory.summary, columns: this.columns };
    return files.set("sentences", [sentences]).set("directories", packDirectory(summary, this.directory));
  }

  private encodeSentences(runs: Rewriting["runs"], annotator: Annotator | undefined): Uint8Array {
    const { sentence, metadata } = SENTENCE_COLUMNS;
    const { writer, add } = this.start("sentences", { sentence, ...(annotator && { metadata }) });
    const { names, directory } = this;
    for (const run of runs) {
      for (const end = names.length + run.sentences; names.length < end; ) {
        const old = this.source.sentences.at(names.length);
        names.push(nameIn(run, old));
        add({ sentence: names.at(-1), metadata: annotator?.metadataOf(old, old.file) });
      }
    }
    const { written, copied } = writer.addGroup(countUp(0, names.length), sentencePages);
    const file = writer.finish();
    for (const { leaf, offset } of copied) {
      const section = `sentences.${leaf.path.join(".")}`;
      directory[section] = movedExtents(this.source.directory.integers(section), offset);
    }
    Object.assign(directory, sentenceExtents(file, written, names.length));
    return file;
  }

  private encodeClauses(table: ClauseTable): Uint8Array {
    const { writer, add } = this.start(table, { sentence: LINK_FIELDS.sentence });
    const [starts, offsets] = [[0], [writer.offset]];
    for (const { pageStarts, sentenceRows } of this.source.groupsOf(table)) {
      const [first, end] = [pageStarts[0], pageStarts.at(-1)!];
      for (const row of sentenceRows) add({ sentence: this.names[row] });
      writer.addGroup(countUp(first, end), () => pageStarts.slice(0, -1).map((row) => row - first));
      starts.push(end);
      offsets.push(writer.offset);
    }
    const file = writer.finish();
    this.directory[`${table}.groups`] = listExtents(file, starts, offsets);
    return file;
  }

  /** Starts a copy of a table in which these columns are replaced. */
  private start(table: ClauseTable | "sentences", replaced: Fields) {
    const { folder, name, parts } = this.segment;
    const buffer = new TableBuffer(replaced, { words: new Symbols(), texts: new Symbols() });
    const writer = new TableWriter(buffer);
    this.columns[table] = { ...this.columns[table], ...replaced };
    const bytes = readPiece(join(folder, partPath(table, name)), 0, parts[table].bytes, parts[table].crc32);
    writer.start({ bytes, fields: this.columns[table] });
    return { writer, add: buffer.adder(Object.keys(replaced)) };
  }
}

export function rewriteSegment({ segment, number, runs, annotate }: Rewriting, setup: IndexSetup): Written {
  const annotator = annotate && setup.table ? new Annotator(setup.table) : undefined;
  const files = new Rewrite(segment).encode(runs, annotator);
  return { segment: writeSegment(files, segment.sentences, setup.draft, number), used: annotator?.takeUsed() ?? [] };
}
