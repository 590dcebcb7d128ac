import { runStarts, type SparseMatrix, transpose, withRoom } from "../../base/matrix.ts";

const FIRST_LOG = 1 << 10;
/** The log grows to this, or to between a sixth and a third of what a fold must go through besides. */
const SETTLED_LOG = 1 << 16;

/** All builders share the memory that a fold needs for a moment. New memory for each fold would cost full collections. */
let scratch: Int32Array = new Int32Array(0);

function scratchOf(length: number): Int32Array {
  scratch = withRoom(scratch, length);
  return scratch.subarray(0, length);
}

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
  /** There are none as long as every value is 1, as it is when clauses are counted. */
  private logValues: Float64Array | undefined = undefined;
  /** The sums so far, row after row. The arrays have room to spare, so that most folds need no new ones. */
  private starts: Int32Array = new Int32Array(1);
  private indices = new Int32Array(0);
  /** They take half the room for as long as they are counts that are sure to fit in 32 bits. */
  private values: Int32Array | Float64Array = new Int32Array(0);
  private added = 0;

  add(row: number, column: number, value: number): void {
    if (this.logged === this.logRows.length) this.makeRoom();
    if (row >= this.rows) this.rows = row + 1;
    if (column >= this.columns) this.columns = column + 1;
    if (value !== 1) this.logValues ??= new Float64Array(this.logRows.length).fill(1);
    if (this.logValues) this.logValues[this.logged] = value;
    this.logRows[this.logged] = row;
    this.logColumns[this.logged++] = column;
  }

  /**
   * The sums, with row `r` moved to `rowRanks[r]` and column `c` to `columnRanks[c]`, each row in column order.
   * This uses the builder up.
   */
  build(rowRanks: Int32Array, columnRanks: Int32Array): SparseMatrix {
    this.rows = rowRanks.length;
    this.columns = columnRanks.length;
    this.fold();
    const { rows, columns, starts, values } = this;
    const indices = this.indices.subarray(0, starts[rows]);
    renumber(indices, columnRanks);
    const byColumn = transpose({ rows, columns, starts, indices, values });
    renumber(byColumn.indices, rowRanks);
    return transpose(byColumn);
  }

  private makeRoom(): void {
    this.fold();
    const { length } = this.logRows;
    if (length >= Math.max(SETTLED_LOG, (this.starts[this.rows] + this.rows + this.columns) / 6)) return;
    const grown = length * (length < SETTLED_LOG / 2 ? 4 : 2);
    this.logRows = new Int32Array(grown);
    this.logColumns = new Int32Array(grown);
    this.logValues = undefined;
  }

  private fold(): void {
    const starts = this.mingle();
    const { rows, indices, values } = this;
    // By column: where its sum lies, counted from 1. A place before the start of the row is an earlier row's.
    const places = scratchOf(this.columns).fill(0);
    let size = 0;
    for (let row = 0; row < rows; row++) {
      const rowStart = size;
      for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
        const column = indices[at];
        const place = places[column];
        if (place > rowStart) values[place - 1] += values[at];
        else {
          indices[size] = column;
          values[size++] = values[at];
          places[column] = size;
        }
      }
      starts[row] = rowStart;
    }
    starts[rows] = size;
    this.starts = starts;
    this.logged = 0;
  }

  /** Moves the rows apart and puts each entry of the log after the sums of its row. Returns where the rows now start. */
  private mingle(): Int32Array {
    const { rows, logged, logRows, logColumns, logValues, starts: old, indices: oldIndices, values: oldValues } = this;
    const oldRows = old.length - 1;
    this.added += logged;
    const widens = oldValues instanceof Int32Array && (logValues !== undefined || this.added >= 2 ** 31);
    if (widens || old[oldRows] + logged > oldIndices.length) {
      this.indices = new Int32Array(Math.ceil(1.5 * old[oldRows]) + logged);
      this.values = new (widens || oldValues instanceof Float64Array ? Float64Array : Int32Array)(this.indices.length);
    }
    const { indices, values } = this;
    const starts = runStarts(logRows, logged, rows);
    const next = scratchOf(rows);
    starts[rows] += old[oldRows];
    for (let row = rows - 1; row >= 0; row--) {
      const shift = starts[row];
      const first = old[Math.min(row, oldRows)];
      const end = old[Math.min(row + 1, oldRows)];
      for (let at = end - 1; at >= first; at--) {
        indices[at + shift] = oldIndices[at];
        values[at + shift] = oldValues[at];
      }
      starts[row] = first + shift;
      next[row] = end + shift;
    }
    for (let at = 0; at < logged; at++) {
      const to = next[logRows[at]]++;
      indices[to] = logColumns[at];
      values[to] = logValues ? logValues[at] : 1;
    }
    return starts;
  }
}

export function renumber(indices: Int32Array, ranks: Int32Array): void {
  for (let at = 0; at < indices.length; at++) indices[at] = ranks[indices[at]];
}
