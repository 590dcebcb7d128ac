import { type SparseMatrix, withRoom } from "../../base/matrix.ts";

/** An entry of the log has three cells: its verb, context and feature. A sum has the last two as its key. */
const ENTRY = 3;
const KEY = 2;
const FIRST_LOG = 1 << 10;
/** The log grows to this many entries, or to between a sixth and a third of the sums that a fold must go through. */
const SETTLED_LOG = 1 << 18;
/** From this many sums on, one call of the runtime moves them quicker than a loop. */
const LONG_MOVE = 24;

/** All sums share the memory that a fold needs for a moment. New memory for each fold would cost full collections. */
let scratch: Int32Array = new Int32Array(0);

function scratchOf(length: number): Int32Array {
  scratch = withRoom(scratch, length);
  return scratch.subarray(0, length);
}

/** The least power of two that leaves a hash table of so many entries half empty. */
const slotsFor = (entries: number) => 2 << (32 - Math.clz32(entries));

/** Sums in order. A row is a verb in a context. */
export interface SortedSums {
  /** Verb `v` has the rows from `verbStarts[v]` up to `verbStarts[v + 1]`. */
  verbStarts: Int32Array;
  rowContexts: Int32Array;
  matrix: SparseMatrix;
}

/**
 * Adds up values by verb, context and feature, all three of which are numbers. Entries go to a log, which is dealt out
 * to the verbs when it is full. Each verb's entries are then added up while they are in the processor's cache, where
 * one hash table of millions of entries would miss it each time.
 */
export class EntrySums {
  private verbs = 0;
  private logged = 0;
  private log = new Int32Array(ENTRY * FIRST_LOG);
  /** There are none as long as every value is 1, as it is when clauses are counted. */
  private logValues: Float64Array | undefined = undefined;
  /** The sums so far, verb after verb. The arrays have room to spare, so that most folds need no new ones. */
  private starts: Int32Array = new Int32Array(1);
  private keys = new Int32Array(0);
  /** They take half the room for as long as they are counts that are sure to fit in 32 bits. */
  private values: Int32Array | Float64Array = new Int32Array(0);
  private added = 0;

  add(verb: number, context: number, feature: number, value: number): void {
    if (ENTRY * this.logged === this.log.length) this.makeRoom();
    if (verb >= this.verbs) this.verbs = verb + 1;
    if (value !== 1) this.logValues ??= new Float64Array(this.log.length / ENTRY).fill(1);
    if (this.logValues) this.logValues[this.logged] = value;
    const { log } = this;
    const at = ENTRY * this.logged++;
    log[at] = verb;
    log[at + 1] = context;
    log[at + 2] = feature;
  }

  /**
   * The sums, with each context and feature replaced by its rank, and sorted by those. This uses the sums up.
   * @param verbs The verbs in the order that they are to have.
   */
  sorted(verbs: Int32Array, contextRanks: Int32Array, featureRanks: Int32Array): SortedSums {
    this.verbs = Math.max(this.verbs, verbs.length);
    this.fold();
    const { starts: from, keys, values: sums } = this;
    const size = from[this.verbs];
    for (let at = 0; at < KEY * size; at += KEY) {
      keys[at] = featureRanks[keys[at]];
      keys[at + 1] = contextRanks[keys[at + 1]];
    }
    const verbStarts = new Int32Array(verbs.length + 1);
    const indices = new Int32Array(size);
    const values = new Float64Array(size);
    // There are at most as many rows as sums, and memory that is never written to costs nothing.
    const rowContexts = new Int32Array(size);
    const starts = new Int32Array(size + 1);
    let [rows, to] = [0, 0];
    for (let place = 0; place < verbs.length; place++) {
      const [first, end] = [from[verbs[place]], from[verbs[place] + 1]];
      this.sortSums(first, end);
      for (let at = first; at < end; at++) {
        if (at === first || keys[KEY * at + 1] !== keys[KEY * at - 1]) rowContexts[rows++] = keys[KEY * at + 1];
        indices[to] = keys[KEY * at];
        values[to++] = sums[at];
        starts[rows] = to;
      }
      verbStarts[place + 1] = rows;
    }
    const matrix = { rows, columns: featureRanks.length, starts: starts.slice(0, rows + 1), indices, values };
    return { verbStarts, rowContexts: rowContexts.slice(0, rows), matrix };
  }

  /** The sums as a matrix with a row for each of so many verbs, for those who add everything in the context 0. */
  matrix(verbs: number, featureRanks: Int32Array): SparseMatrix {
    const order = new Int32Array(verbs).map((_, verb) => verb);
    const { verbStarts, matrix } = this.sorted(order, new Int32Array(1), featureRanks);
    return { ...matrix, rows: verbs, starts: verbStarts.map((row) => matrix.starts[row]) };
  }

  /**
   * Sorts one verb's sums. A key is read as one 64-bit number, which a typed array sorts without calling back. Most
   * values are 1, so the others alone are then looked for again.
   */
  private sortSums(first: number, end: number): void {
    const { keys, values } = this;
    const isBefore = (at: number, feature: number, context: number) =>
      (keys[KEY * at + 1] - context || keys[KEY * at] - feature) < 0;
    let sorted = first + 1;
    while (sorted < end && isBefore(sorted - 1, keys[KEY * sorted], keys[KEY * sorted + 1])) sorted++;
    if (sorted >= end) return;
    const others: number[] = [];
    for (let at = first; at < end; at++) {
      if (values[at] !== 1) others.push(keys[KEY * at], keys[KEY * at + 1], values[at]);
    }
    new BigUint64Array(keys.buffer, 4 * KEY * first, end - first).sort();
    values.fill(1, first, end);
    for (let other = 0; other < others.length; other += 3) {
      let [low, high] = [first, end];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (isBefore(middle, others[other], others[other + 1])) low = middle + 1;
        else high = middle;
      }
      values[low] = others[other + 2];
    }
  }

  private makeRoom(): void {
    this.fold();
    const entries = this.log.length / ENTRY;
    if (entries >= Math.max(SETTLED_LOG, (this.starts[this.verbs] + this.verbs) / 6)) return;
    this.log = new Int32Array(this.log.length * (entries < SETTLED_LOG / 2 ? 4 : 2));
    this.logValues = undefined;
  }

  private fold(): void {
    const old = this.starts;
    const starts = this.mingle();
    const { verbs, keys, values } = this;
    let longest = 0;
    for (let verb = 0; verb < verbs; verb++) longest = Math.max(longest, starts[verb + 1] - starts[verb]);
    // A slot says where a sum lies, counted from 1. One that points before the verb's start is an earlier verb's, and free.
    const slots = scratchOf(slotsFor(longest)).fill(0);
    let size = 0;
    for (let verb = 0; verb < verbs; verb++) {
      const [first, end, start] = [starts[verb], starts[verb + 1], size];
      starts[verb] = start;
      if (end - first === (verb + 1 < old.length ? old[verb + 1] - old[verb] : 0)) {
        if (first > start) moveSums(keys, values, first, end, start);
        size += end - first;
        continue;
      }
      const mask = slotsFor(end - first) - 1;
      const shift = Math.clz32(mask);
      for (let at = first; at < end; at++) {
        const feature = keys[KEY * at];
        const context = keys[KEY * at + 1];
        let slot = Math.imul(Math.imul(context, 0x85ebca6b) ^ feature, 0x9e3779b1) >>> shift;
        let place = slots[slot] - 1;
        while (place >= start && (keys[KEY * place] !== feature || keys[KEY * place + 1] !== context)) {
          slot = (slot + 1) & mask;
          place = slots[slot] - 1;
        }
        if (place >= start) values[place] += values[at];
        else {
          keys[KEY * size] = feature;
          keys[KEY * size + 1] = context;
          values[size++] = values[at];
          slots[slot] = size;
        }
      }
    }
    starts[verbs] = size;
    this.starts = starts;
    this.logged = 0;
  }

  /** Moves the verbs apart and puts each entry of the log after the sums of its verb. Returns where the verbs now start. */
  private mingle(): Int32Array {
    const { verbs, logged, log, logValues, starts: old } = this;
    const oldVerbs = old.length - 1;
    this.reserve(old[oldVerbs], logged);
    const { keys, values } = this;
    const starts = new Int32Array(verbs + 1);
    for (let at = 0; at < logged; at++) starts[log[ENTRY * at] + 1]++;
    for (let verb = 0; verb < verbs; verb++) starts[verb + 1] += starts[verb];
    const next = scratchOf(verbs);
    starts[verbs] += old[oldVerbs];
    for (let verb = verbs - 1; verb >= 0; verb--) {
      const shift = starts[verb];
      const first = old[Math.min(verb, oldVerbs)];
      const end = old[Math.min(verb + 1, oldVerbs)];
      if (shift > 0) moveSums(keys, values, first, end, first + shift);
      starts[verb] = first + shift;
      next[verb] = end + shift;
    }
    for (let at = 0; at < logged; at++) {
      const to = next[log[ENTRY * at]]++;
      keys[KEY * to] = log[ENTRY * at + 2];
      keys[KEY * to + 1] = log[ENTRY * at + 1];
      values[to] = logValues ? logValues[at] : 1;
    }
    return starts;
  }

  private reserve(size: number, more: number): void {
    const { keys, values, logValues } = this;
    this.added += more;
    const isWide = values instanceof Float64Array || logValues !== undefined || this.added >= 2 ** 31;
    if (size + more <= values.length && isWide === values instanceof Float64Array) return;
    this.values = new (isWide ? Float64Array : Int32Array)(2 * size + more);
    this.keys = new Int32Array(KEY * this.values.length);
    this.values.set(values.subarray(0, size));
    this.keys.set(keys.subarray(0, KEY * size));
  }
}

function moveSums(keys: Int32Array, values: Int32Array | Float64Array, first: number, end: number, to: number): void {
  if (end - first >= LONG_MOVE) {
    keys.copyWithin(KEY * to, KEY * first, KEY * end);
    values.copyWithin(to, first, end);
    return;
  }
  const step = to < first ? 1 : -1;
  for (let at = to < first ? 0 : end - first - 1; at >= 0 && at < end - first; at += step) {
    keys[KEY * (to + at)] = keys[KEY * (first + at)];
    keys[KEY * (to + at) + 1] = keys[KEY * (first + at) + 1];
    values[to + at] = values[first + at];
  }
}
