// The clauses of a row group, a page at a time. The pages of all columns start at the same rows.
import type { Clause, ClausePlace } from "../records/clause.ts";
import type { Extents } from "./extents.ts";
import { ABSENT, columnCells, recordCells } from "./parquet/column-cells.ts";
import { type Fields, type Leaf, leavesOf } from "./parquet/fields.ts";
import { LeafCells } from "./parquet/leaf-cells.ts";
import { type Cells, type Page, type PlainValues, readDictionary } from "./parquet/read-pages.ts";
import { CLAUSE_FIELDS, observationColumn } from "./schema.ts";
import { type SentenceTable, StoredSentence } from "./stored-sentences.ts";

/** The pages of one leaf in a row group. */
interface Chunk {
  leaf: Leaf;
  pages: readonly Page[];
  dictionaryPage: Page | undefined;
  dictionary: PlainValues | undefined;
}

export class ClauseGroup {
  /** The first row of each page, and last the end of the group. */
  readonly pageStarts: number[];
  private readonly chunks = new Map<string, Chunk[]>();

  constructor(
    extents: Extents,
    number: number,
    private readonly fields: Fields,
  ) {
    const pages = extents.pages(number);
    const [first, end] = [extents.firstRow(number), extents.firstRow(number + 1)];
    // The first column has one value for each row, so its pages tell where all pages start.
    this.pageStarts = [first];
    for (let at = 0, row = first; row < end; at++) {
      if (pages[at].isDictionary) continue;
      row += pages[at].count;
      this.pageStarts.push(row);
    }
    let next = 0;
    for (const [name, field] of Object.entries(fields)) {
      const chunks = leavesOf(name, field).map((leaf) => {
        const dictionaryPage = pages[next].isDictionary ? pages[next++] : undefined;
        const start = next;
        next += this.pageStarts.length - 1;
        return { leaf, pages: pages.slice(start, next), dictionaryPage, dictionary: undefined };
      });
      this.chunks.set(name, chunks);
    }
  }

  /** Decodes one page of a column. */
  column<Value>(name: string, page: number): Cells<Value> {
    const leaves = this.chunks.get(name)?.map((chunk) => {
      chunk.dictionary ??= chunk.dictionaryPage && readDictionary(chunk.leaf, chunk.dictionaryPage);
      return new LeafCells(chunk.leaf, chunk.pages[page], chunk.dictionary);
    });
    return (leaves ? columnCells(this.fields[name], leaves) : ABSENT) as Cells<Value>;
  }
}

/** The clauses of one page. A column is decoded when it is first needed. */
export class ClausePage {
  readonly sentenceRows: Cells<number>;
  readonly earlierClauses: Cells<number>;
  private records: Cells<Clause> | undefined;
  private places: Cells<ClausePlace> | undefined;

  constructor(
    private readonly group: ClauseGroup,
    private readonly number: number,
    private readonly observers: readonly string[],
    private readonly sentences: SentenceTable,
  ) {
    this.sentenceRows = this.column("sentenceRow");
    this.earlierClauses = this.column("earlierClauses");
  }

  at(place: number): Clause {
    this.records ??= this.clauseCells();
    return this.records.at(place);
  }

  placeAt(place: number): ClausePlace {
    this.places ??= recordCells(
      ["verb", "token", "sentence"],
      [this.column("verb"), this.column("token"), this.sentenceCells()],
    );
    return this.places.at(place);
  }

  private column<Value>(name: string): Cells<Value> {
    return this.group.column(name, this.number);
  }

  private sentenceCells(): Cells {
    const { sentences, sentenceRows } = this;
    let decodedNames: Cells<string> | undefined;
    const names = {
      at: (place: number) => {
        decodedNames ??= this.column<string>("sentence");
        return decodedNames.at(place);
      },
    };
    return { at: (place) => new StoredSentence(sentences, sentenceRows.at(place), names, place) };
  }

  private clauseCells(): Cells<Clause> {
    const { observers } = this;
    const observed = observers.map((observer) => this.column(observationColumn(observer)));
    const own = Object.keys(CLAUSE_FIELDS);
    return recordCells(
      [...own, "observations", "sentence"],
      [...own.map((name) => this.column(name)), recordCells(observers, observed), this.sentenceCells()],
    );
  }
}
