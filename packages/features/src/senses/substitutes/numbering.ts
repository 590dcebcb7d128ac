/**
 * Numbers cues from 0, in the order in which they are first met. It is a hash table with linear probing, and takes a
 * third of the time of a `Map`, since a cue is a hash already.
 */
export class Numbering {
  size = 0;
  /** Each slot holds a cue and its number plus 1, or two zeros. */
  private slots: Int32Array;

  constructor(cues: Int32Array = new Int32Array(0)) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * cues.length + 8)));
    for (let at = 0; at < cues.length; at++) this.add(cues[at]);
  }

  /** The number of a cue, or -1 if it has none. */
  find(cue: number): number {
    return this.slots[this.slotOf(cue) + 1] - 1;
  }

  /** The number of a cue, which gets the next one if it is new. */
  add(cue: number): number {
    const slot = this.slotOf(cue);
    if (this.slots[slot + 1] > 0) return this.slots[slot + 1] - 1;
    this.slots[slot] = cue;
    this.slots[slot + 1] = ++this.size;
    if (4 * this.size > this.slots.length) this.slots = new Numbering(this.cues()).slots;
    return this.size - 1;
  }

  /** All cues, by their numbers. */
  cues(): Int32Array {
    const { slots } = this;
    const cues = new Int32Array(this.size);
    for (let slot = 0; slot < slots.length; slot += 2) if (slots[slot + 1] > 0) cues[slots[slot + 1] - 1] = slots[slot];
    return cues;
  }

  private slotOf(cue: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    // The lowest bits of a cue give its kind, and are far from random.
    let slot = (cue >> 2) & mask;
    while (slots[slot + 1] > 0 && slots[slot] !== cue) slot = (slot + 2) & mask;
    return slot;
  }
}
