// Rows on their way into a Parquet file. Every value is kept as one integer, so sorting and encoding touch no strings.
import { dictionary } from "../../base/dictionary.ts";
import { VerbclassError } from "../../base/errors.ts";
import { type Fields, isNumber, isUnique, type Leaf, leavesOf } from "./fields.ts";

/** Stands for a value that is missing. */
export const MISSING = -1;

/** A list of integers that grows. */
export class Integers {
  data: Int32Array = new Int32Array(1 << 10);
  length = 0;

  push(value: number): void {
    if (this.length === this.data.length) this.reserve(1);
    this.data[this.length++] = value;
  }

  /** Makes room for so many more. */
  reserve(count: number): Int32Array {
    if (this.length + count > this.data.length) {
      const grown = new Int32Array(2 * (this.length + count));
      grown.set(this.data);
      this.data = grown;
    }
    return this.data;
  }

  view(): Int32Array {
    return this.data.subarray(0, this.length);
  }
}

/** Strings are copied four bytes at a time, which may reach this far past the end of one. */
export const SPARE_BYTES = 3;

/** Numbers strings, and keeps each as Parquet writes it: four bytes of length, then UTF-8. */
export class Symbols {
  bytes = Buffer.allocUnsafeSlow(1 << 16);
  /** Symbol `s` has the bytes from `starts[s]` up to `starts[s + 1]`. */
  readonly starts = new Integers();
  private known = dictionary<number>();
  private lastText: string | undefined = undefined;
  private lastSymbol = MISSING;

  constructor() {
    this.starts.push(0);
  }

  get size(): number {
    return this.starts.length - 1;
  }

  /** Forgets all symbols, but keeps their memory. */
  clear(): void {
    this.starts.length = 1;
    this.known = dictionary();
    this.lastText = undefined;
  }

  /** The same word always gets the same symbol. */
  of(word: string): number {
    return this.known[word] ?? this.admit(word);
  }

  private admit(word: string): number {
    this.known[word] = this.size;
    return this.fresh(word);
  }

  /** For a text that recurs only at once, as a sentence's id does in its name and in its clauses. */
  ofText(text: string): number {
    if (text !== this.lastText) this.lastSymbol = this.fresh(text);
    this.lastText = text;
    return this.lastSymbol;
  }

  private fresh(text: string): number {
    const start = this.starts.data[this.starts.length - 1];
    const room = start + 4 + 3 * text.length + SPARE_BYTES;
    if (room > this.bytes.length) {
      const grown = Buffer.allocUnsafeSlow(2 * room);
      this.bytes.copy(grown, 0, 0, start);
      this.bytes = grown;
    }
    const size = this.bytes.write(text, start + 4);
    this.bytes.writeUInt32LE(size, start);
    this.starts.push(start + 4 + size);
    return this.starts.length - 2;
  }

  text(symbol: number): string {
    return this.bytes.toString("utf8", this.starts.data[symbol] + 4, this.starts.data[symbol + 1]);
  }
}

/** The strings of a segment. Words recur in the next segment, so their symbols outlast it, and those of texts do not. */
export interface Strings {
  words: Symbols;
  texts: Symbols;
}

/** The values of one leaf. It has a method for each kind of value, which is named after the kind. */
export class LeafBuffer extends Integers {
  readonly symbols: Symbols;
  /** A leaf's few labels are found sooner here than among all symbols. */
  private labels = dictionary<number>();

  /** @param starts For a repeated leaf: where each row's values start. */
  constructor(
    readonly leaf: Leaf,
    { words, texts }: Strings,
    readonly starts?: Integers,
  ) {
    super();
    this.symbols = isUnique(leaf.kind) ? texts : words;
  }

  clear(): void {
    this.length = 0;
    this.labels = dictionary();
  }

  label(value: unknown): void {
    this.push(typeof value === "string" ? (this.labels[value] ?? this.admit(value)) : this.missing(value));
  }

  word(value: unknown): void {
    this.push(typeof value === "string" ? this.symbols.of(value) : this.missing(value));
  }

  text(value: unknown): void {
    this.push(typeof value === "string" ? this.symbols.ofText(value) : this.missing(value));
  }

  name(value: unknown): void {
    this.text(value);
  }

  integer(value: unknown): void {
    this.push(typeof value === "number" && (value & 0x7fffffff) === value ? value : this.missing(value));
  }

  position(value: unknown): void {
    this.integer(value);
  }

  flag(value: unknown): void {
    this.push(value === true ? 1 : value === false ? MISSING : this.missing(value));
  }

  private admit(label: string): number {
    const symbol = this.symbols.of(label);
    this.labels[label] = symbol;
    return symbol;
  }

  private missing(value: unknown): number {
    if (value === undefined || value === null) return MISSING;
    throw this.refusal(value);
  }

  private refusal(value: unknown): VerbclassError {
    const { kind, path } = this.leaf;
    const expected = isNumber(kind) ? "a whole number" : kind === "flag" ? "true" : "a string";
    return new VerbclassError(
      `found ${JSON.stringify(value).slice(0, 60)} as ${path.at(-1)}, expected ${expected}`,
      "See docs/records.md for the fields of a clause",
    );
  }
}

/** The rows of one table. Its memory is used again for each segment, since new memory would cost full collections. */
export class TableBuffer {
  /** The leaves of each column. */
  readonly columns = new Map<string, LeafBuffer[]>();

  constructor(
    readonly fields: Fields,
    strings: Strings,
  ) {
    for (const [name, field] of Object.entries(fields)) {
      const starts = new Integers();
      const leaves = leavesOf(name, field);
      this.columns.set(
        name,
        leaves.map((leaf) => new LeafBuffer(leaf, strings, leaf.repeated ? starts : undefined)),
      );
    }
    this.clear();
  }

  clear(): void {
    for (const leaves of this.columns.values()) {
      for (const leaf of leaves) leaf.clear();
      if (leaves[0].starts) leaves[0].starts.length = 1;
    }
  }

  /**
   * A function that adds a record's fields to their columns. A row is whole once every column has had its value. The
   * function is compiled from the names, because a loop that looks fields up by a variable name is several times slower
   * than code that names them.
   */
  adder<Row>(names: readonly string[], columnOf = (name: string) => name): (record: Row) => void {
    const buffers: LeafBuffer[] = [];
    const steps = names.map((name) => {
      const [field, leaves] = [this.fields[columnOf(name)], this.columns.get(columnOf(name))!];
      const first = buffers.push(...leaves) - leaves.length;
      const add = (place: number, value: string) => `leaf${first + place}.${leaves[place].leaf.kind}(${value});`;
      const value = `record[${JSON.stringify(name)}]`;
      const endRow = `leaf${first}.starts.push(leaf${first}.length);`;
      if (field === "map")
        return `for (const key in ${value}) { ${add(0, "key")} ${add(1, `${value}[key]`)} } ${endRow}`;
      if (typeof field === "string") return add(0, value);
      const members = typeof field.list === "string" ? [""] : Object.keys(field.list).map((member) => `.${member}`);
      const items = members.map((member, place) => add(place, `list[at]${member}`)).join(" ");
      return `for (let list = ${value} ?? [], at = 0; at < list.length; at++) { ${items} } ${endRow}`;
    });
    const parameters = buffers.map((_, place) => `leaf${place}`);
    return new Function(...parameters, `return (record) => { ${steps.join("\n")} };`)(...buffers);
  }

  /** The first leaf of a column, which is all of a column of single values. */
  leaf(column: string): LeafBuffer {
    return this.columns.get(column)![0];
  }
}
