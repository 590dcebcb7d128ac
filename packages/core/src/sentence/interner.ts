import { scramble } from "../random.ts";

/** Hash, id + 1, place in the arena, length. */
const SLOT = 4;
const MULTIPLIER = 0x9e3779b1 | 0;

/** Bytes that may be read four at a time: at least three more follow the last one in use. */
export interface Bytes {
  readonly buffer: Buffer;
  readonly view: DataView;
}

export function bytesOf(buffer: Buffer): Bytes {
  return { buffer, view: new DataView(buffer.buffer, buffer.byteOffset, buffer.length) };
}

/** The last one to four bytes of a span, as one integer. */
function tail(view: DataView, at: number, end: number): number {
  return view.getInt32(at, true) & (-1 >>> ((4 - (end - at)) << 3));
}

/** Continues a hash over a span of bytes. */
export function hashSpan(view: DataView, start: number, end: number, seed: number): number {
  let hash = seed;
  let at = start;
  for (; at + 4 < end; at += 4) hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(at, true), MULTIPLIER);
  return at < end ? Math.imul(hash ^ (hash >>> 15) ^ tail(view, at, end), MULTIPLIER) : hash;
}

/** Turns spans of UTF-8 into values. Each distinct span is decoded, normalised to NFC and made into a value once. */
export class Interner<Value> {
  readonly values: Value[] = [];
  private slots = new Int32Array(256 * SLOT);
  private arena = new Int32Array(1024);
  private used = 0;

  constructor(private readonly make: (text: string) => Value) {}

  /** The place of the span's value in `values`. */
  id(bytes: Bytes, start: number, end: number): number {
    const { view } = bytes;
    const { slots, arena } = this;
    const hash = scramble(hashSpan(view, start, end, end - start)) | 0;
    const mask = slots.length - SLOT;
    for (let slot = hash & mask; ; slot = (slot + SLOT) & mask) {
      const id = slots[slot + 1]!;
      if (id === 0) return this.admit(bytes, start, end, hash, slot);
      if (slots[slot] !== hash || slots[slot + 3] !== end - start) continue;
      let stored = slots[slot + 2]!;
      let at = start;
      while (at + 4 < end && arena[stored] === view.getInt32(at, true)) {
        at += 4;
        stored++;
      }
      if (at === end || (at + 4 >= end && arena[stored] === tail(view, at, end))) return id - 1;
    }
  }

  private admit({ buffer, view }: Bytes, start: number, end: number, hash: number, slot: number): number {
    const text = buffer.toString("utf8", start, end);
    const id = this.values.push(this.make(text.length === end - start ? text : text.normalize()));
    const needed = this.used + ((end - start + 3) >> 2);
    if (needed > this.arena.length) {
      const arena = new Int32Array(needed * 2);
      arena.set(this.arena);
      this.arena = arena;
    }
    fill(this.slots, slot, hash, id, this.used, end - start);
    for (let at = start; at < end; at += 4) this.arena[this.used++] = tail(view, at, Math.min(at + 4, end));
    if (id * SLOT * 2 > this.slots.length) this.grow();
    return id - 1;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + SLOT) & mask;
      fill(slots, slot, old[from]!, old[from + 1]!, old[from + 2]!, old[from + 3]!);
    }
    this.slots = slots;
  }
}

function fill(slots: Int32Array, slot: number, hash: number, id: number, stored: number, length: number): void {
  slots[slot] = hash;
  slots[slot + 1] = id;
  slots[slot + 2] = stored;
  slots[slot + 3] = length;
}
