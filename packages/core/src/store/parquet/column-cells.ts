// Puts the leaves of a column together again, as lists, records and maps.
import type { Field } from "./fields.ts";
import type { LeafCells } from "./leaf-cells.ts";
import type { Cells } from "./read-pages.ts";

/** What a column gives that a file lacks, because a later release added it. */
export const ABSENT: Cells = { at: () => undefined };

const makers = new Map<string, (cells: readonly Cells[]) => Cells["at"]>();

/**
 * Records that have one field from each of these cells. The function is compiled from the names, because an object
 * literal is made several times faster than an object that gets its fields in a loop.
 */
export function recordCells<Value>(names: readonly string[], cells: readonly Cells[]): Cells<Value> {
  const literal = names.map((name, place) => `${JSON.stringify(name)}: cells[${place}].at(place)`).join(", ");
  if (!makers.has(literal)) makers.set(literal, new Function("cells", `return (place) => ({ ${literal} });`) as never);
  return { at: makers.get(literal)!(cells) as Cells<Value>["at"] };
}

class ListCells implements Cells {
  constructor(
    private readonly starts: Int32Array,
    private readonly elements: Cells,
  ) {}

  at(row: number): unknown[] {
    const first = this.starts[row];
    const list = new Array(this.starts[row + 1] - first);
    for (let at = 0; at < list.length; at++) list[at] = this.elements.at(first + at);
    return list;
  }
}

/** Rows that are read one after another share one object while their maps are the same. */
class MapCells implements Cells {
  private readonly starts: Int32Array;
  private lastRow = -1;
  private last: object = {};

  constructor(
    private readonly keys: LeafCells,
    private readonly values: LeafCells,
  ) {
    this.starts = keys.rowStarts!;
  }

  at(row: number): object {
    const { starts, keys, values } = this;
    if (this.lastRow < 0 || !this.repeatsLast(row)) {
      const entries: [string, unknown][] = [];
      for (let at = starts[row]; at < starts[row + 1]; at++) entries.push([keys.at(at) as string, values.at(at)]);
      this.last = Object.freeze(Object.fromEntries(entries));
      this.lastRow = row;
    }
    return this.last;
  }

  private repeatsLast(row: number): boolean {
    const { starts, keys, values, lastRow } = this;
    const shift = starts[lastRow] - starts[row];
    if (starts[lastRow + 1] - starts[row + 1] !== shift) return false;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (keys.places[at] !== keys.places[at + shift] || values.places[at] !== values.places[at + shift]) return false;
    }
    return true;
  }
}

/** A column's values by row, from the same page of each of its leaves. */
export function columnCells(field: Field, leaves: readonly LeafCells[]): Cells {
  if (field === "map") return new MapCells(leaves[0], leaves[1]);
  if (typeof field === "string") return leaves[0];
  const elements = typeof field.list === "string" ? leaves[0] : recordCells(Object.keys(field.list), leaves);
  return new ListCells(leaves[0].rowStarts!, elements);
}
