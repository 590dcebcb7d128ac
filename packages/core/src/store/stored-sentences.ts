// The sentences of one segment. Each field is read when it is first asked for, a page at a time.
import { detach, type Provenance } from "../records/clause.ts";
import { Extents } from "./extents.ts";
import { ABSENT, columnCells } from "./parquet/column-cells.ts";
import { type Field, leavesOf } from "./parquet/fields.ts";
import { LeafCells } from "./parquet/leaf-cells.ts";
import { type Cells, readDictionary } from "./parquet/read-pages.ts";
import type { SENTENCE_FIELDS, SegmentSummary } from "./schema.ts";
import type { Sections } from "./sections.ts";

/** A column whose pages are decoded when they are first needed. */
class PagedColumn implements Cells {
  private readonly leaves;
  private readonly pages: (Cells | undefined)[];
  private page = ABSENT;
  private number = 0;
  private firstRow = 0;
  private endRow = 0;

  constructor(
    name: string,
    private readonly field: Field,
    path: string,
    directory: Sections<unknown>,
    private readonly keepsPages: boolean,
  ) {
    this.leaves = leavesOf(name, field).map((leaf) => {
      const extents = new Extents(path, directory.integers(`sentences.${leaf.path.join(".")}`));
      const [page] = extents.pages(0);
      return { leaf, extents, dictionary: page && readDictionary(leaf, page) };
    });
    this.pages = new Array(this.leaves[0].extents.length);
  }

  at(row: number): unknown {
    if (row < this.firstRow || row >= this.endRow) this.turnTo(row);
    return this.page.at(row - this.firstRow);
  }

  private turnTo(row: number): void {
    const [{ extents }] = this.leaves;
    const number = extents.holding(row);
    if (!this.keepsPages) this.pages[this.number] = undefined;
    this.pages[number] ??= columnCells(
      this.field,
      this.leaves.map((own) => new LeafCells(own.leaf, own.extents.pages(number)[0], own.dictionary)),
    );
    this.page = this.pages[number];
    this.number = number;
    this.firstRow = extents.firstRow(number);
    this.endRow = extents.firstRow(number + 1);
  }
}

export class SentenceTable {
  private readonly columns = new Map<string, Cells>();

  /** @param keepsPages Whether rows will be asked for in no order. Otherwise only the latest page of a column is kept. */
  constructor(
    private readonly path: string,
    private readonly directory: Sections<SegmentSummary>,
    private readonly keepsPages: boolean,
  ) {}

  column<Name extends keyof typeof SENTENCE_FIELDS>(name: Name): Cells<Provenance[Name]>;
  column(name: "sentence"): Cells<string>;
  column(name: string): Cells {
    let column = this.columns.get(name);
    if (!column) {
      const field = this.directory.summary.columns.sentences[name];
      column = field ? new PagedColumn(name, field, this.path, this.directory, this.keepsPages) : ABSENT;
      this.columns.set(name, column);
    }
    return column;
  }

  at(row: number): StoredSentence {
    return new StoredSentence(this, row, this.column("sentence"), row);
  }
}

/** A sentence of a store. Unlike one that is being read from a corpus, it lasts. */
export class StoredSentence implements Provenance {
  private knownText: string | undefined = undefined;
  private knownLength = -1;
  private knownHash = -1;

  /** @param names Has the sentence's name at `namePlace`. The row of a clause has it closer at hand than `table`. */
  constructor(
    private readonly table: SentenceTable,
    readonly row: number,
    private readonly names: Cells<string>,
    private readonly namePlace: number,
  ) {}

  get name() {
    return this.names.at(this.namePlace);
  }

  get text() {
    this.knownText ??= this.table.column("text").at(this.row);
    return this.knownText;
  }

  get length() {
    if (this.knownLength < 0) this.knownLength = this.table.column("length").at(this.row);
    return this.knownLength;
  }

  get hash() {
    if (this.knownHash < 0) this.knownHash = this.table.column("hash").at(this.row);
    return this.knownHash;
  }

  get id() {
    return this.table.column("id").at(this.row);
  }

  get file() {
    return this.table.column("file").at(this.row);
  }

  get line() {
    return this.table.column("line").at(this.row);
  }

  get ordinal() {
    return this.table.column("ordinal").at(this.row);
  }

  get metadata() {
    return this.table.column("metadata").at(this.row);
  }

  toJSON(): Provenance {
    return detach(this);
  }
}
