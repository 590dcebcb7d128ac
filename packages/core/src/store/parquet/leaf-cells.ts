// One page of one leaf, with its values at the places that its levels give them.
import { withRoom } from "../../base/matrix.ts";
import { MISSING } from "./column-buffers.ts";
import type { Leaf } from "./fields.ts";
import { bitWidth, readHybrid } from "./packing.ts";
import { asPlain, type Cells, contentOf, type Page, PlainValues } from "./read-pages.ts";

/** Levels are needed only for a moment, and new memory for them would cost more than decoding them does. */
const scratch: Int32Array[] = [new Int32Array(0), new Int32Array(0)];

function readLevels(use: 0 | 1, content: Buffer, offset: number, width: number, count: number): Int32Array {
  scratch[use] = withRoom(scratch[use], count);
  const levels = scratch[use].subarray(0, count);
  readHybrid(content, offset + 4, width, levels);
  return levels;
}

// Whether a value is missing is hard to predict, so the next three functions calculate where they could branch.

/** How many levels are at least this high. */
function countFrom(levels: Int32Array, least: number): number {
  let count = 0;
  for (let at = 0; at < levels.length; at++) count += (least - 1 - levels[at]) >>> 31;
  return count;
}

/** Moves the first `present` elements up to their places, from the last one down, and marks the others as missing. */
function spread(places: Int32Array, present: number, definitions: Int32Array, leaf: Leaf): void {
  const [least, highest] = [leaf.repeated ? 1 : 0, leaf.present];
  let [from, to] = [present, places.length];
  for (let at = definitions.length - 1; to > from; at--) {
    const level = definitions[at];
    const isPresent = (highest - 1 - level) >>> 31;
    from -= isPresent;
    // A missing value gets all bits, which is `MISSING`. An empty list has no place, so its write is replaced by the next.
    places[to - 1] = places[from] | (isPresent - 1);
    to -= (least - 1 - level) >>> 31;
  }
}

function startsOfRows(repetitions: Int32Array, definitions: Int32Array): Int32Array {
  const starts = new Int32Array(definitions.length + 1);
  let [rows, values] = [0, 0];
  for (let at = 0; at < definitions.length; at++) {
    starts[rows] = values;
    rows += 1 - repetitions[at];
    values += -definitions[at] >>> 31;
  }
  starts[rows] = values;
  return starts.subarray(0, rows + 1);
}

/** The values of a repeated leaf are numbered through all rows. */
export class LeafCells implements Cells {
  /** By value: its place in `values`, or `MISSING`. */
  readonly places: Int32Array;
  /** For the first leaf of a repeated column: the number of each row's first value, and last the number of all values. */
  readonly rowStarts: Int32Array | undefined;
  private readonly values: PlainValues;

  constructor(leaf: Leaf, page: Page, dictionary: PlainValues | undefined) {
    const content = contentOf(leaf, page);
    const levelsAt = leaf.repeated ? 4 + content.readUInt32LE(0) : 0;
    const valuesAt = levelsAt + 4 + content.readUInt32LE(levelsAt);
    const definitions = readLevels(0, content, levelsAt, bitWidth(leaf.present), page.count);
    const all = leaf.repeated ? countFrom(definitions, 1) : page.count;
    const present = countFrom(definitions, leaf.present);
    const places = new Int32Array(all);
    if (dictionary) readHybrid(content, valuesAt + 1, content[valuesAt], places.subarray(0, present));
    else for (let at = 0; at < present; at++) places[at] = at;
    if (present === 0) places.fill(MISSING);
    else if (present < all) spread(places, present, definitions, leaf);
    this.places = places;
    this.rowStarts = leaf.givesRows ? startsOfRows(readLevels(1, content, 0, 1, page.count), definitions) : undefined;
    this.values = dictionary ?? new PlainValues(leaf.kind, asPlain(leaf, content.subarray(valuesAt), present), present);
  }

  at(place: number): unknown {
    const own = this.places[place];
    return own === MISSING ? undefined : this.values.at(own);
  }
}
