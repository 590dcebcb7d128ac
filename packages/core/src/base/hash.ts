import { scramble } from "./random.ts";

/** Writes a 64-bit hash of a range of bytes into two places of `target`. */
export function hashBytes(bytes: Uint8Array, start: number, end: number, target: Int32Array, place: number): void {
  let low = 0x811c9dc5 | 0;
  let high = end - start;
  for (let at = start; at < end; at++) {
    low = Math.imul(low ^ bytes[at], 0x01000193);
    high = Math.imul(high ^ bytes[at], 0x9e3779b1);
    high ^= high >>> 15;
  }
  target[place] = scramble(low);
  target[place + 1] = high;
}

/** One half of a 64-bit hash of a text. */
export function hashText(text: string, half: 0 | 1): number {
  const factor = half === 0 ? 0x01000193 : 0x5bd1e995;
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(at), factor);
  return scramble(hash) | 0;
}
