/** An entry has four cells: the best and the second best rank, and two that check them. */
const ENTRY = 4;
const ENTRIES = 1 << 20;
const NO_RANK = 2 ** 31 - 1;

/** The memory of a bar, which all the threads of a count share. */
export const sharedBar = (): SharedArrayBuffer => new SharedArrayBuffer(4 * ENTRY * ENTRIES);

/**
 * The ranks that an example must reach to be worth writing out. A row keeps two examples, and is known here by a 64-bit
 * hash. The bar may forget a row, which only lets a few more examples through to the table that has the last word.
 *
 * Threads write without locks. The checks are the hash combined with the ranks, so that an entry of which two threads
 * each wrote a part passes for another row's.
 */
export class ExampleBar {
  private readonly cells: Int32Array;
  private low = 0;
  private high = 0;
  private best = NO_RANK;
  private second = NO_RANK;

  constructor(memory: SharedArrayBuffer) {
    this.cells = new Int32Array(memory);
  }

  /** Chooses the row that `admits` and `raise` are about. */
  turnTo(low: number, high: number): void {
    const { cells } = this;
    const at = entryOf(low, high);
    const best = cells[at];
    const second = cells[at + 1];
    const known = cells[at + 2] === (low ^ best ^ second) && cells[at + 3] === (high ^ second);
    this.low = low;
    this.high = high;
    this.best = known ? best : NO_RANK;
    this.second = known ? second : NO_RANK;
  }

  admits(rank: number): boolean {
    return rank <= this.second;
  }

  /** Notes that an example of this rank has been offered. Equal ranks are one sentence that the corpus repeats. */
  raise(rank: number): void {
    const { cells, low, high } = this;
    const best = Math.min(rank, this.best);
    const second = rank === this.best ? this.second : Math.max(rank, this.best);
    const at = entryOf(low, high);
    cells[at] = best;
    cells[at + 1] = second;
    cells[at + 2] = low ^ best ^ second;
    cells[at + 3] = high ^ second;
  }
}

const entryOf = (low: number, high: number) => ((low + high) & (ENTRIES - 1)) * ENTRY;
