import { VerbclassError } from "../base/errors.ts";
import { runStarts } from "../base/matrix.ts";
import { compareText } from "../base/order.ts";
import type { Clause, Provenance } from "../records/clause.ts";
import type { Codec } from "./codecs.ts";
import { listExtents } from "./extents.ts";
import { type LeafBuffer, MISSING, type Strings, Symbols, TableBuffer } from "./parquet/column-buffers.ts";
import { type ChunkPlaces, TableWriter } from "./parquet/write-table.ts";
import {
  CLAUSE_FIELDS,
  CLAUSE_TABLES,
  type ClauseTable,
  clauseColumns,
  type Folder,
  LINK_FIELDS,
  type Observers,
  observationColumn,
  SENTENCE_COLUMNS,
  SENTENCE_FIELDS,
  type SegmentSummary,
} from "./schema.ts";
import { packSections } from "./sections.ts";
import { wordSections } from "./word-list.ts";

/**
 * A query decodes whole pages, so they are small, and smaller ones would compress badly. The pages of a row group share
 * their dictionaries, which are most of its size, and which a query must decode too.
 */
const PAGE_ROWS = { least: 2048, most: 8192 };
const GROUP_ROWS = 32_768;
const PAGE_BYTES = 8192;
/** Past this many words a writer numbers them afresh, so that its memory does not grow with the corpus. */
const MOST_WORDS = 1 << 17;

/** A query for one verb searches the lemmas of every segment's clauses, so those stay as they are. */
const DIRECTORY_CODECS: Record<string, Codec> = {
  "clauses.rows": "rising",
  "occurrences.rows": "rising",
  "occurrences.lemmas": "text",
  "occurrences.lemmas.starts": "rising",
};

/** The sections of a segment's directory. */
export type Directory = Record<string, ArrayBufferView>;

export function packDirectory(summary: SegmentSummary, directory: Directory): Uint8Array[] {
  return packSections(summary, directory, DIRECTORY_CODECS);
}

/** The sections that say where these leaves lie in a file of so many sentences. */
export function sentenceExtents(file: Uint8Array, chunks: readonly ChunkPlaces[], sentences: number): Directory {
  return Object.fromEntries(
    chunks.map(({ leaf, offsets, firstRows }) => [
      `sentences.${leaf.path.join(".")}`,
      listExtents(file, [0, ...firstRows, sentences], offsets),
    ]),
  );
}

/** Where pages of clauses start, and last the number of rows. A lemma lies in one page unless it fills more than one. */
function clausePages(lemmaRows: Int32Array): number[] {
  const starts = [0];
  for (let lemma = 0; lemma + 1 < lemmaRows.length; lemma++) {
    const [first, end] = [lemmaRows[lemma], lemmaRows[lemma + 1]];
    if (end - first >= PAGE_ROWS.least && first > starts.at(-1)!) starts.push(first);
    while (end - starts.at(-1)! > PAGE_ROWS.most) starts.push(starts.at(-1)! + PAGE_ROWS.most);
    if (end - starts.at(-1)! >= PAGE_ROWS.least || lemma + 2 === lemmaRows.length) starts.push(end);
  }
  return starts;
}

/** The first row of each page of a leaf of sentences. */
export function sentencePages({ leaf, data, length, starts, symbols }: LeafBuffer): number[] {
  const rows = starts ? starts.length - 1 : length;
  const firstRows = [0];
  for (let row = 0, bytes = 0; row < rows; row++) {
    if (bytes >= PAGE_BYTES || row - firstRows.at(-1)! >= PAGE_ROWS.least) {
      firstRows.push(row);
      bytes = 0;
    }
    if (leaf.kind === "text" && data[row] !== MISSING)
      bytes += symbols.starts.data[data[row] + 1] - symbols.starts.data[data[row]];
  }
  return firstRows;
}

class ClauseRows {
  readonly table: TableBuffer;
  readonly writer: TableWriter;
  readonly addClause: (clause: Clause) => void;
  readonly addLink: (link: Record<keyof typeof LINK_FIELDS, unknown>) => void;
  readonly addObservations: (observations: Clause["observations"]) => void;

  constructor(observers: readonly string[], strings: Strings) {
    this.table = new TableBuffer(clauseColumns(observers), strings);
    this.writer = new TableWriter(this.table);
    this.addClause = this.table.adder(Object.keys(CLAUSE_FIELDS));
    this.addLink = this.table.adder(Object.keys(LINK_FIELDS));
    this.addObservations = this.table.adder(observers, observationColumn);
  }
}

/** Gathers consecutive sentences with their clauses, and encodes them as the files of one segment. */
export class SegmentWriter {
  sentences = 0;
  private readonly strings = { words: new Symbols(), texts: new Symbols() };
  private readonly sentenceRows = new TableBuffer(SENTENCE_COLUMNS, this.strings);
  private readonly sentenceWriter = new TableWriter(this.sentenceRows);
  private readonly addFields = this.sentenceRows.adder<Provenance>(Object.keys(SENTENCE_FIELDS));
  private readonly names = this.sentenceRows.leaf("sentence");
  private readonly clauseRows: Record<ClauseTable, ClauseRows>;
  private readonly link = {
    frame: undefined as string | undefined,
    sentence: "",
    sentenceRow: 0,
    earlierClauses: 0,
  };

  constructor(private readonly observers: Observers) {
    const rows = (table: ClauseTable) => new ClauseRows(observers[table], this.strings);
    this.clauseRows = { clauses: rows("clauses"), occurrences: rows("occurrences") };
  }

  /** Starts the next segment. The files that were encoded do not last. */
  clear(): void {
    const { words, texts } = this.strings;
    this.sentences = 0;
    texts.clear();
    if (words.size > MOST_WORDS) words.clear();
    for (const table of [this.sentenceRows, ...CLAUSE_TABLES.map((name) => this.clauseRows[name].table)]) table.clear();
  }

  addSentence(sentence: Provenance, name: string): void {
    const { link } = this;
    this.addFields(sentence);
    this.names.name(name);
    link.sentence = name;
    link.sentenceRow = this.sentences++;
    link.earlierClauses = 0;
  }

  /** Adds a clause of the sentence that was added last. */
  addClause(clause: Clause): void {
    for (const observer of this.observers.clauses) {
      // A further occurrence has only the observations that its counter gave it.
      if (clause.observations[observer] || clause.onlyFor !== undefined) continue;
      throw new VerbclassError(
        `the clauses have no observation "${observer}"`,
        `Extract them with --table ${observer}`,
      );
    }
    const rows = clause.onlyFor === undefined ? this.clauseRows.clauses : this.clauseRows.occurrences;
    this.link.frame = clause.frames[0];
    rows.addClause(clause);
    rows.addLink(this.link);
    rows.addObservations(clause.observations);
    this.link.earlierClauses++;
  }

  /** The content of each of the segment's files, in pieces. */
  encode(): Map<Folder, Uint8Array[]> {
    const { observers, sentences } = this;
    const files = new Map<Folder, Uint8Array[]>();
    const directory: Directory = {};
    for (const name of CLAUSE_TABLES) {
      const { table } = this.clauseRows[name];
      const file = this.encodeClauses(name, directory);
      if (name === "clauses" || table.leaf("verb").length > 0) files.set(name, [file]);
    }
    files.set("sentences", [this.encodeSentences(directory)]);
    const columns = {
      clauses: clauseColumns(observers.clauses),
      occurrences: clauseColumns(observers.occurrences),
      sentences: SENTENCE_COLUMNS,
    };
    return files.set("directories", packDirectory({ observers, columns, sentences }, directory));
  }

  private encodeClauses(name: ClauseTable, directory: Directory): Uint8Array {
    const { table, writer } = this.clauseRows[name];
    const { symbols } = table.leaf("verb");
    const verbs = table.leaf("verb").view();
    const lemmas = [...new Set(verbs)].map((symbol) => ({ symbol, text: symbols.text(symbol) }));
    lemmas.sort((a, b) => compareText(a.text, b.text));
    const ranks = new Int32Array(symbols.size);
    for (const [rank, { symbol }] of lemmas.entries()) ranks[symbol] = rank;
    const keys = verbs.map((symbol) => ranks[symbol]);
    const lemmaRows = runStarts(keys, keys.length, lemmas.length);
    const next = lemmaRows.slice();
    const order = new Int32Array(keys.length);
    for (let row = 0; row < keys.length; row++) order[next[keys[row]]++] = row;

    writer.start();
    const pages = clausePages(lemmaRows);
    const [starts, offsets] = [[0], [writer.offset]];
    for (const end of pages) {
      const first = starts.at(-1)!;
      if (end === first || (end - first < GROUP_ROWS && end < order.length)) continue;
      // Parquet compares strings by their UTF-8, where a few characters come in another order than in JavaScript.
      const own = lemmas.slice(keys[order[first]], keys[order[end - 1]] + 1).map(({ text }) => Buffer.from(text));
      own.sort(Buffer.compare);
      const firstRows = pages.flatMap((row) => (row >= first && row < end ? row - first : []));
      writer.addGroup(order.subarray(first, end), () => firstRows, [own[0].toString(), own.at(-1)!.toString()]);
      starts.push(end);
      offsets.push(writer.offset);
    }
    const file = writer.finish();
    const words = lemmas.map(({ text }) => text);
    Object.assign(directory, wordSections(`${name}.lemmas`, words));
    directory[`${name}.rows`] = lemmaRows;
    directory[`${name}.groups`] = listExtents(file, starts, offsets);
    return file;
  }

  private encodeSentences(directory: Directory): Uint8Array {
    const writer = this.sentenceWriter;
    writer.start();
    const { written } = writer.addGroup(
      new Int32Array(this.sentences).map((_, row) => row),
      sentencePages,
    );
    const file = writer.finish();
    Object.assign(directory, sentenceExtents(file, written, this.sentences));
    return file;
  }
}
