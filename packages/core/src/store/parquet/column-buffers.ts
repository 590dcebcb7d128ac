// Rows on their way into a Parquet file. Every value is kept as one integer, so sorting and encoding touch no strings.
import { dictionary } from "../../base/dictionary.ts";
import { VerbclassError } from "../../base/errors.ts";
import { type Field, type Fields, isNumber, type Leaf, leavesOf } from "./fields.ts";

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
  private readonly known = dictionary<number>();
  private lastText: string | undefined = undefined;
  private lastSymbol = MISSING;

  constructor() {
    this.starts.push(0);
  }

  /** The same word always gets the same symbol. */
  of(word: string): number {
    let symbol = this.known[word];
    if (symbol === undefined) this.known[word] = symbol = this.fresh(word);
    return symbol;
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

interface Sink {
  add(value: unknown): void;
}

export class LeafBuffer extends Integers implements Sink {
  private readonly kind: Leaf["kind"];
  /** A leaf's few labels are found sooner here than among all symbols. */
  private readonly labels = dictionary<number>();

  /** @param starts For a repeated leaf: where each row's values start. */
  constructor(
    readonly leaf: Leaf,
    readonly symbols: Symbols,
    readonly starts?: Integers,
  ) {
    super();
    this.kind = leaf.kind;
  }

  add(value: unknown): void {
    this.push(value === undefined || value === null ? MISSING : this.integerFor(value));
  }

  private admit(label: string): number {
    const symbol = this.symbols.of(label);
    this.labels[label] = symbol;
    return symbol;
  }

  private integerFor(value: unknown): number {
    const { kind } = this;
    if (kind === "integer" || kind === "position") {
      if (typeof value === "number" && (value & 0x7fffffff) === value) return value;
    } else if (kind === "flag") {
      if (typeof value === "boolean") return value ? 1 : MISSING;
    } else if (typeof value === "string") {
      if (kind === "label") return this.labels[value] ?? this.admit(value);
      return kind === "word" ? this.symbols.of(value) : this.symbols.ofText(value);
    }
    const expected = isNumber(kind) ? "a whole number" : kind === "flag" ? "true" : "a string";
    throw new VerbclassError(
      `found ${JSON.stringify(value).slice(0, 60)} as ${this.leaf.path.at(-1)}, expected ${expected}`,
      "See docs/records.md for the fields of a clause",
    );
  }
}

/**
 * Passes each field of a record to its own sink. The function is compiled from the names, because a loop that looks
 * fields up by a variable name is several times slower than code that names them.
 */
function recordSink(names: readonly string[], sinks: readonly Sink[]): Sink {
  const steps = names.map((name, place) => `sinks[${place}].add(record[${JSON.stringify(name)}]);`);
  return { add: new Function("sinks", `return (record) => { ${steps.join(" ")} };`)(sinks) };
}

/** One column of a table. */
export class ColumnBuffer {
  readonly leaves: LeafBuffer[];
  readonly sink: Sink;

  constructor(name: string, field: Field, symbols: Symbols) {
    const starts = new Integers();
    starts.push(0);
    this.leaves = leavesOf(name, field).map(
      (leaf) => new LeafBuffer(leaf, symbols, leaf.repeated ? starts : undefined),
    );
    const [first, second] = this.leaves;
    if (field === "map") {
      this.sink = {
        add(map: Record<string, string> | undefined) {
          for (const key in map) {
            first.add(key);
            second.add(map[key]);
          }
          starts.push(first.length);
        },
      };
    } else if (typeof field === "string") this.sink = first;
    else {
      const element = typeof field.list === "string" ? first : recordSink(Object.keys(field.list), this.leaves);
      this.sink = {
        add(list: readonly unknown[] = []) {
          for (let at = 0; at < list.length; at++) element.add(list[at]);
          starts.push(first.length);
        },
      };
    }
  }
}

/** The rows of one table. */
export class TableBuffer {
  readonly columns: ReadonlyMap<string, ColumnBuffer>;

  constructor(
    readonly fields: Fields,
    symbols: Symbols,
  ) {
    this.columns = new Map(
      Object.entries(fields).map(([name, field]) => [name, new ColumnBuffer(name, field, symbols)]),
    );
  }

  /** A function that adds a record's fields to their columns. A row is whole once every column has had its value. */
  adder<Row>(names: readonly string[], columnOf = (name: string) => name): (record: Row) => void {
    const sinks = names.map((name) => this.columns.get(columnOf(name))!.sink);
    return recordSink(names, sinks).add;
  }

  /** Puts the rows into this order. One leaf at a time fits into the processor's cache, where all of them would not. */
  reorder(order: Int32Array): void {
    for (const { leaves } of this.columns.values()) {
      const [{ starts, length }] = leaves;
      let sources = order;
      if (starts) {
        const old = starts.data.slice();
        sources = new Int32Array(length);
        for (let row = 0, to = 0; row < order.length; row++) {
          for (let from = old[order[row]]; from < old[order[row] + 1]; from++) sources[to++] = from;
          starts.data[row + 1] = to;
        }
      }
      for (const leaf of leaves) {
        const old = leaf.data;
        const data = new Int32Array(length + 1);
        for (let at = 0; at < length; at++) data[at] = old[sources[at]];
        leaf.data = data;
      }
    }
  }

  /** The first leaf of a column, which is all of a column of single values. */
  leaf(column: string): LeafBuffer {
    return this.columns.get(column)!.leaves[0];
  }
}
