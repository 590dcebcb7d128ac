import { runStarts, type SparseMatrix, transpose } from "../../base/matrix.ts";

const FIRST_LOG = 1 << 10;
/** The log grows to this, or to half of what a fold must go through besides. */
const SETTLED_LOG = 1 << 16;

/**
 * Sums (row, column, value) entries into a sparse matrix. Entries go to a log, which is sorted and folded in
 * when it is full: that reads memory in order, where a hash table of millions of pairs misses the cache each time.
 */
export class SparseBuilder {
  private rows = 0;
  private columns = 0;
  private logged = 0;
  private logRows = new Int32Array(FIRST_LOG);
  private logColumns = new Int32Array(FIRST_LOG);
  private logValues = new Float64Array(FIRST_LOG);
  private summed: SparseMatrix = {
    rows: 0,
    columns: 0,
    starts: new Int32Array(1),
    indices: new Int32Array(0),
    values: new Float64Array(0),
  };

  add(row: number, column: number, value: number): void {
    if (this.logged === this.logRows.length) this.makeRoom();
    if (row >= this.rows) this.rows = row + 1;
    if (column >= this.columns) this.columns = column + 1;
    this.logRows[this.logged] = row;
    this.logColumns[this.logged] = column;
    this.logValues[this.logged++] = value;
  }

  /**
   * The sums, with row `r` moved to `rowRanks[r]` and column `c` to `columnRanks[c]`, each row in column order.
   * This uses the builder up.
   */
  build(rowRanks: Int32Array, columnRanks: Int32Array): SparseMatrix {
    this.rows = rowRanks.length;
    this.columns = columnRanks.length;
    this.fold();
    renumber(this.summed.indices, columnRanks);
    const byColumn = transpose(this.summed);
    renumber(byColumn.indices, rowRanks);
    return transpose(byColumn);
  }

  private makeRoom(): void {
    this.fold();
    const { length } = this.logRows;
    if (length >= Math.max(SETTLED_LOG, (this.summed.indices.length + this.rows + this.columns) / 2)) return;
    const grown = length * (length < SETTLED_LOG / 2 ? 4 : 2);
    this.logRows = new Int32Array(grown);
    this.logColumns = new Int32Array(grown);
    this.logValues = new Float64Array(grown);
  }

  private fold(): void {
    const { rows, columns, logged, logRows, logColumns, logValues, summed } = this;
    const logStarts = runStarts(logRows, logged, rows);
    const next = logStarts.slice();
    const indices = new Int32Array(summed.indices.length + logged);
    const values = new Float64Array(indices.length);
    // The log is sorted into the tail of the result, which the sums never catch up with.
    const tail = summed.indices.length;
    for (let at = 0; at < logged; at++) {
      const to = tail + next[logRows[at]]++;
      indices[to] = logColumns[at];
      values[to] = logValues[at];
    }
    const starts = new Int32Array(rows + 1);
    const places = new Int32Array(columns).fill(-1);
    let size = 0;
    for (let row = 0; row < rows; row++) {
      const rowStart = size;
      if (row < summed.rows) {
        for (let at = summed.starts[row], end = summed.starts[row + 1]; at < end; at++) {
          const column = summed.indices[at];
          places[column] = size;
          indices[size] = column;
          values[size++] = summed.values[at];
        }
      }
      for (let at = tail + logStarts[row], end = tail + logStarts[row + 1]; at < end; at++) {
        const column = indices[at];
        const place = places[column];
        if (place >= rowStart) values[place] += values[at];
        else {
          places[column] = size;
          indices[size] = column;
          values[size++] = values[at];
        }
      }
      starts[row + 1] = size;
    }
    this.summed = { rows, columns, starts, indices: indices.subarray(0, size), values: values.subarray(0, size) };
    this.logged = 0;
  }
}

export function renumber(indices: Int32Array, ranks: Int32Array): void {
  for (let at = 0; at < indices.length; at++) indices[at] = ranks[indices[at]];
}
