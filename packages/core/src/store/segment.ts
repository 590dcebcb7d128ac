import { join } from "node:path";
import type { Clause, ClausePlace } from "../records/clause.ts";
import { ClauseGroup, ClausePage } from "./clause-pages.ts";
import { Extents } from "./extents.ts";
import { CLAUSE_TABLES, type ClauseTable, partPath, type SegmentSummary } from "./schema.ts";
import { Sections } from "./sections.ts";
import { SentenceTable } from "./stored-sentences.ts";
import { subcorpus } from "./where.ts";
import { WordList } from "./word-list.ts";

/** Which clauses are wanted, and what of them. */
export interface ClauseQuery {
  /** Lemmas as the parser gave them; by default all. */
  lemmas?: readonly string[] | undefined;
  /** The observations that the clauses are to carry; by default all that are stored. */
  observers?: readonly string[] | undefined;
  /** With `false`, the occurrences that are `onlyFor` one counter are left out. */
  occurrences?: boolean | undefined;
  /** By the row of a sentence: whether its clauses are wanted. */
  wanted?: ((row: number) => boolean) | undefined;
  /** When reading by lemma: whether a clause is left out. It is asked before the rest of the clause is decoded. */
  skips?: ((place: ClausePlace) => boolean) | undefined;
}

/** A run of consecutive sentences of a store, with their clauses. */
export class Segment {
  readonly sentences: SentenceTable;
  readonly directory: Sections<SegmentSummary>;

  /** @param byLemma Whether clauses may come in the order of the files, by lemma, which is much quicker. */
  constructor(
    private readonly store: string,
    private readonly name: string,
    private readonly byLemma = false,
  ) {
    this.directory = new Sections(join(store, partPath("directories", name)));
    this.sentences = new SentenceTable(join(store, partPath("sentences", name)), this.directory, byLemma);
  }

  /** A test of whether the sentence of a row belongs to a subcorpus. Without conditions there is nothing to test. */
  sentencesIn(where: readonly string[]): ClauseQuery["wanted"] {
    if (where.length === 0) return undefined;
    const { holds } = subcorpus(where);
    const [files, metadata] = [this.sentences.column("file"), this.sentences.column("metadata")];
    return (row) => holds(files.at(row), metadata.at(row));
  }

  /** The numbers of the sentences that are wanted, and of their tokens. */
  sizeOf(wanted: ClauseQuery["wanted"]): { sentences: number; tokens: number } {
    const lengths = this.sentences.column("length");
    const size = { sentences: 0, tokens: 0 };
    for (let row = 0; row < this.directory.summary.sentences; row++) {
      if (wanted && !wanted(row)) continue;
      size.sentences++;
      size.tokens += lengths.at(row);
    }
    return size;
  }

  /** Gives clauses to `take` in corpus order, unless the segment was opened to be read by lemma. */
  forEachClause(query: ClauseQuery, take: (clause: Clause) => void): void {
    if (this.byLemma) this.inFileOrder(query, take);
    else this.inCorpusOrder(query, take);
  }

  /** Each row group of a table: where its pages start, and the row of each clause's sentence. */
  *groupsOf(table: ClauseTable): Generator<{ pageStarts: number[]; sentenceRows: number[] }> {
    const extents = this.extentsOf(table);
    for (let number = 0; number < extents.length; number++) {
      const group = new ClauseGroup(extents, number, this.directory.summary.columns[table]);
      const { pageStarts } = group;
      const sentenceRows = pageStarts.slice(1).flatMap((end, page) => {
        const rows = group.column<number>("sentenceRow", page);
        return Array.from({ length: end - pageStarts[page] }, (_, place) => rows.at(place));
      });
      yield { pageStarts, sentenceRows };
    }
  }

  private extentsOf(table: ClauseTable): Extents {
    return new Extents(join(this.store, partPath(table, this.name)), this.directory.integers(`${table}.groups`));
  }

  private inFileOrder(query: ClauseQuery, take: (clause: Clause) => void): void {
    const { wanted, skips } = query;
    const mask = wanted && new Uint8Array(this.directory.summary.sentences).map((_, row) => (wanted(row) ? 1 : 0));
    if (mask && !mask.includes(1)) return;
    for (const table of CLAUSE_TABLES) {
      for (const { page, from, to } of this.stretches(table, query)) {
        for (let place = from; place < to; place++) {
          const row = page.sentenceRows.at(place);
          if ((!mask || mask[row]) && !skips?.(page.placeAt(place))) take(page.at(place));
        }
      }
    }
  }

  private inCorpusOrder(query: ClauseQuery, take: (clause: Clause) => void): void {
    const { wanted } = query;
    const pages: ClausePage[] = [];
    const places: number[] = [];
    const positions: number[] = [];
    for (const table of CLAUSE_TABLES) {
      for (const { page, from, to } of this.stretches(table, query)) {
        for (let place = from; place < to; place++) {
          pages.push(page);
          places.push(place);
          positions.push(page.sentenceRows.at(place));
        }
      }
    }
    const inSentence = (found: number) => pages[found].earlierClauses.at(places[found]);
    let lastRow = -1;
    let isWanted = true;
    for (const found of sortedBy(positions, inSentence)) {
      if (wanted && positions[found] !== lastRow) isWanted = wanted(positions[found]);
      lastRow = positions[found];
      if (isWanted) take(pages[found].at(places[found]));
    }
  }

  /** The rows of a table that have the query's lemmas. */
  private *stretches(table: ClauseTable, { lemmas, observers, occurrences = true }: ClauseQuery) {
    const { directory } = this;
    if (table === "occurrences" && !occurrences) return;
    const places = lemmas && new WordList(directory, `${table}.lemmas`).placesOf(lemmas);
    // Most segments have no clause of a rare verb.
    if (places?.length === 0) return;
    const extents = this.extentsOf(table);
    const rows = directory.integers(`${table}.rows`);
    const ranges = places?.map((place) => [rows[place], rows[place + 1]]) ?? [[0, rows.at(-1)!]];
    const { columns, observers: stored } = directory.summary;
    let group: ClauseGroup | undefined;
    let [page, start, stop] = [undefined as ClausePage | undefined, 0, 0];
    for (const [first, end] of ranges) {
      for (let row = first; row < end; row = stop) {
        if (!group || row >= group.pageStarts.at(-1)!)
          group = new ClauseGroup(extents, extents.holding(row), columns[table]);
        if (!page || row >= stop) {
          const number = group.pageStarts.findLastIndex((other) => other <= row);
          [start, stop] = group.pageStarts.slice(number);
          page = new ClausePage(group, number, observers ?? stored[table], this.sentences);
        }
        yield { page, from: row - start, to: Math.min(end, stop) - start };
      }
    }
  }
}

/** The places of `keys` in the order of the keys, and of `tie` where those are equal. */
function sortedBy(keys: readonly number[], tie: (place: number) => number): Int32Array {
  // A key and its place fit into one number, and a typed array sorts numbers without calling back.
  const packed = new Float64Array(keys.length);
  for (let place = 0; place < keys.length; place++) packed[place] = keys[place] * keys.length + place;
  packed.sort();
  const order = new Int32Array(keys.length);
  for (let at = 0; at < order.length; at++) {
    const place = packed[at] % keys.length;
    let to = at;
    for (; to > 0 && keys[order[to - 1]] === keys[place] && tie(order[to - 1]) > tie(place); to--)
      order[to] = order[to - 1];
    order[to] = place;
  }
  return order;
}
