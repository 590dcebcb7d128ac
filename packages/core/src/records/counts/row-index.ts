import { withRoom } from "../../base/matrix.ts";

/** A slot has three cells: the verb, the context, and the row + 1. */
const SLOT = 3;
const MOST_LOAD = 0.7;

/** Numbers pairs of a verb and a context in the order in which they come. */
export class RowIndex {
  size = 0;
  private slots = new Int32Array(64 * SLOT);
  /** A slot is chosen by the bits of a hash that this shift leaves. They are its highest, so growing keeps the order. */
  private shift = 32 - 6;
  private filled = 0;
  /** By verb: its row + 1 in the context 0, which most entries have. Frequent verbs have small ids and so lie close. */
  private plain: Int32Array = new Int32Array(0);

  row(verb: number, context: number): number {
    if (context === 0) return ((verb < this.plain.length && this.plain[verb]) || this.admitPlain(verb)) - 1;
    const slot = this.find(verb, context);
    return (this.slots[slot + 2] || this.admit(verb, context, slot)) - 1;
  }

  /** Brings the slot of a pair into the processor's cache. See `Interner.touch`. */
  touch(verb: number, context: number): number {
    return context === 0 ? 0 : this.slots[this.home(verb, context) * SLOT];
  }

  /** The verb and the context of each row. */
  pairs(): { verbs: Int32Array; contexts: Int32Array } {
    const { slots, plain, size } = this;
    const [verbs, contexts] = [new Int32Array(size), new Int32Array(size)];
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + 2] === 0) continue;
      verbs[slots[slot + 2] - 1] = slots[slot];
      contexts[slots[slot + 2] - 1] = slots[slot + 1];
    }
    for (let verb = 0; verb < plain.length; verb++) if (plain[verb] > 0) verbs[plain[verb] - 1] = verb;
    return { verbs, contexts };
  }

  private home(verb: number, context: number): number {
    return Math.imul(Math.imul(verb, 0x85ebca6b) ^ context, 0x9e3779b1) >>> this.shift;
  }

  /** The slot that holds this pair, or the empty one where it belongs. */
  private find(verb: number, context: number): number {
    const { slots } = this;
    const mask = -1 >>> this.shift;
    for (let place = this.home(verb, context); ; place = (place + 1) & mask) {
      const slot = place * SLOT;
      if ((slots[slot] === verb && slots[slot + 1] === context) || slots[slot + 2] === 0) return slot;
    }
  }

  private admitPlain(verb: number): number {
    this.plain = withRoom(this.plain, verb + 1);
    this.plain[verb] = ++this.size;
    return this.size;
  }

  private admit(verb: number, context: number, slot: number): number {
    this.fill(slot, verb, context, ++this.size);
    if (++this.filled * SLOT > MOST_LOAD * this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      this.shift--;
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
