import { scramble } from "../../base/random.ts";

/** A slot has three cells: the verb, the context, and the row + 1. */
const SLOT = 3;
const MOST_LOAD = 0.7;

/** Numbers pairs of a verb and a context in the order in which they come. */
export class RowIndex {
  size = 0;
  private slots = new Int32Array(64 * SLOT);
  private mask = 63;

  row(verb: number, context: number): number {
    const slot = this.find(verb, context);
    return (this.slots[slot + 2] || this.admit(verb, context, slot)) - 1;
  }

  /** Brings the slot of a pair into the processor's cache. See `Interner.touch`. */
  touch(verb: number, context: number): number {
    return this.slots[this.home(verb, context) * SLOT];
  }

  /** The verb and the context of each row. */
  pairs(): { verbs: Int32Array; contexts: Int32Array } {
    const { slots, size } = this;
    const [verbs, contexts] = [new Int32Array(size), new Int32Array(size)];
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + 2] === 0) continue;
      verbs[slots[slot + 2] - 1] = slots[slot];
      contexts[slots[slot + 2] - 1] = slots[slot + 1];
    }
    return { verbs, contexts };
  }

  private home(verb: number, context: number): number {
    return scramble(verb ^ Math.imul(context, 0x9e3779b1)) & this.mask;
  }

  /** The slot that holds this pair, or the empty one where it belongs. */
  private find(verb: number, context: number): number {
    const { slots, mask } = this;
    for (let place = this.home(verb, context); ; place = (place + 1) & mask) {
      const slot = place * SLOT;
      if ((slots[slot] === verb && slots[slot + 1] === context) || slots[slot + 2] === 0) return slot;
    }
  }

  private admit(verb: number, context: number, slot: number): number {
    this.fill(slot, verb, context, ++this.size);
    if (this.size > MOST_LOAD * this.mask) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      this.mask = 2 * this.mask + 1;
      for (let from = 0; from < old.length; from += SLOT) {
        if (old[from + 2] !== 0)
          this.fill(this.find(old[from], old[from + 1]), old[from], old[from + 1], old[from + 2]);
      }
    }
    return this.size;
  }

  private fill(slot: number, verb: number, context: number, number: number): void {
    this.slots[slot] = verb;
    this.slots[slot + 1] = context;
    this.slots[slot + 2] = number;
  }
}
