import { runStarts, withRoom } from "../../base/matrix.ts";
import type { LeafBuffer } from "./column-buffers.ts";
import { isUnique } from "./fields.ts";

/** Integers below this, such as the numbers of tokens, go through a dictionary and so take a few bits each. */
const SMALL_INTEGER = 1 << 12;
/** Values that occur at least this often are not told apart by frequency. */
const FREQUENT = 255;

function areSmall(values: Int32Array): boolean {
  let bits = 0;
  for (let at = 0; at < values.length; at++) bits |= values[at];
  return bits < SMALL_INTEGER;
}

/** Numbers the values of a leaf in one row group. The commonest get the lowest numbers, which compress best. */
export class Dictionary {
  /** By symbol or small integer: first its count, then its place. It is all zeros between calls. */
  private cells: Int32Array = new Int32Array(SMALL_INTEGER);

  /** Returns the distinct values, and replaces each value by its place among them, where that pays. */
  replace(values: Int32Array, { leaf: { kind }, symbols }: LeafBuffer): Int32Array | undefined {
    if (isUnique(kind) || kind === "flag" || kind === "position" || values.length === 0) return undefined;
    if (kind === "integer" && !areSmall(values)) return undefined;
    this.cells = withRoom(this.cells, symbols.size);
    const { cells } = this;
    const seen: number[] = [];
    for (let at = 0; at < values.length; at++) if (cells[values[at]]++ === 0) seen.push(values[at]);
    const rarities = Int32Array.from(seen).map((value) => FREQUENT - Math.min(cells[value], FREQUENT));
    const next = runStarts(rarities, seen.length, FREQUENT);
    const distinct = new Int32Array(seen.length);
    for (let at = 0; at < seen.length; at++) {
      cells[seen[at]] = next[rarities[at]]++;
      distinct[cells[seen[at]]] = seen[at];
    }
    for (let at = 0; at < values.length; at++) values[at] = cells[values[at]];
    for (let at = 0; at < seen.length; at++) cells[seen[at]] = 0;
    return distinct;
  }
}
