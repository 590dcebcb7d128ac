// Parquet stores a leaf as the values that are present, and two levels for each entry. The repetition level says whether
// the entry starts a row, and the definition level whether it is a value, a missing value or an empty list.
import { Integers, type LeafBuffer } from "./column-buffers.ts";

/** The entries of one column in one row group. They are the same for all its leaves, which are gathered in turn. */
export class Entries {
  readonly repetitions = new Integers();
  /** Of the leaf that was gathered last. */
  readonly definitions = new Integers();
  readonly values = new Integers();
  /** By entry: its place in a leaf's buffer. That of an empty list is the place after the last value. */
  private readonly sources = new Integers();
  /** By row: its first entry. */
  private readonly rowStarts = new Integers();
  private readonly copy = new Integers();

  /** Turns to these rows of the column that a leaf belongs to. */
  choose({ starts: lists, length }: LeafBuffer, rows: Int32Array): void {
    const starts = lists?.data;
    const rowStarts = this.rowStarts.reserve(rows.length + 1);
    const sources = this.sources.reserve(rows.length + length);
    const repetitions = this.repetitions.reserve(rows.length + length);
    let entry = 0;
    for (let row = 0; row < rows.length; row++) {
      const first = entry;
      const from = starts ? starts[rows[row]] : rows[row];
      const end = starts ? starts[rows[row] + 1] : from + 1;
      if (from === end) sources[entry++] = length;
      for (let at = from; at < end; at++) {
        repetitions[entry] = 1;
        sources[entry++] = at;
      }
      repetitions[first] = 0;
      rowStarts[row + 1] = entry;
    }
    this.definitions.reserve(entry);
    this.values.reserve(entry);
  }

  /**
   * Collects a leaf's values and definition levels, and returns where each page ends among both.
   * @param pageStarts The first row of each page, and last the number of rows.
   */
  gather(buffer: LeafBuffer, pageStarts: readonly number[]): { value: number; entry: number }[] {
    const { present } = buffer.leaf;
    // A leaf is copied far quicker than it is read out of order, and the copy is then in the processor's cache.
    const data = this.copy.reserve(buffer.length + 1);
    data.set(buffer.view());
    const [sources, values, definitions] = [this.sources.data, this.values.data, this.definitions.data];
    // Added to `present`, a negative cell gives the definition level: one less for `MISSING`, and 0 for an empty list.
    data[buffer.length] = -present;
    const ends = [];
    for (let page = 1, entry = 0, value = 0; page < pageStarts.length; page++) {
      for (const end = this.rowStarts.data[pageStarts[page]]; entry < end; entry++) {
        // Whether a value is missing is hard to predict, so its sign bit is used where a branch would be slow.
        const own = data[sources[entry]];
        values[value] = own;
        value += 1 + (own >> 31);
        definitions[entry] = present + (own & (own >> 31));
      }
      ends.push({ value, entry });
    }
    return ends;
  }
}
