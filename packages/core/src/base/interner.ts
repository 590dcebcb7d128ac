/** A slot has four cells: the two halves of a hash, the value's place + 1, and padding. */
const SLOT = 4;

/**
 * Finds the value of a text by the text's 64-bit hash, so that each distinct text is decoded once. The bytes are not
 * compared: among a million words, the chance of a clash is less than one in ten million.
 */
export class Interner<Value, Source = number> {
  readonly values: Value[] = [];
  private slots = new Int32Array(256 * SLOT);

  /** @param make Makes a new value from the `source` given to `id`. */
  constructor(private readonly make: (source: Source) => Value) {}

  /** The place in `values` for the hash with these halves. */
  id(low: number, high: number, source: Source): number {
    const slot = probe(this.slots, low, high);
    return (this.slots[slot + 2] || this.admit(low, high, slot, source)) - 1;
  }

  /** Forgets all values, but keeps the memory of the table. */
  clear(): void {
    this.values.length = 0;
    this.slots.fill(0);
  }

  /** Gives a place to a value that is in no input, and so has no hash. */
  add(value: Value): number {
    return this.values.push(value) - 1;
  }

  private admit(low: number, high: number, slot: number, source: Source): number {
    const count = this.values.push(this.make(source));
    fill(this.slots, slot, low, high, count);
    if (count * SLOT * 2 > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(old.length * 2);
      for (let from = 0; from < old.length; from += SLOT) {
        if (old[from + 2] === 0) continue;
        fill(this.slots, probe(this.slots, old[from], old[from + 1]), old[from], old[from + 1], old[from + 2]);
      }
    }
    return count;
  }
}

/** The slot that holds this hash, or the empty one where it belongs. */
function probe(slots: Int32Array, low: number, high: number): number {
  const mask = slots.length - SLOT;
  let slot = low & mask;
  while ((slots[slot] !== low || slots[slot + 1] !== high) && slots[slot + 2] !== 0) slot = (slot + SLOT) & mask;
  return slot;
}

function fill(slots: Int32Array, slot: number, low: number, high: number, id: number): void {
  slots[slot] = low;
  slots[slot + 1] = high;
  slots[slot + 2] = id;
}
