import { forEachInRow, quote, VerbclassError, type View } from "@verbclass/core";
import { MultiMap } from "mnemonist";

/**
 * Items described as sets, for the method of Sass (2007). Each view is a dimension, such as one grammatical case. The
 * members of all dimensions are numbered in one sequence, so an item is one list of numbers.
 */
export class SetSpace {
  readonly sets: number[][];
  /** How often each member of each set was seen. */
  readonly counts: number[][];
  /** The dimension of each member. */
  readonly dimensions: number[] = [];

  constructor(views: readonly View[]) {
    const other = views.find(({ unit }) => unit !== "set" && unit !== "count");
    if (other) {
      throw new VerbclassError(
        `the view ${quote(other.name)} holds ${other.unit} values, expected sets`,
        "Use the stage lemma-sets, as --preset sass does",
      );
    }
    this.sets = Array.from({ length: views[0]?.matrix.rows ?? 0 }, () => []);
    this.counts = this.sets.map(() => []);
    for (const [dimension, { matrix }] of views.entries()) {
      const offset = this.dimensions.length;
      for (let column = 0; column < matrix.columns; column++) this.dimensions.push(dimension);
      for (const [item, set] of this.sets.entries()) {
        forEachInRow(matrix, item, (column, count) => {
          set.push(offset + column);
          this.counts[item].push(count);
        });
      }
    }
  }

  /**
   * The mean of some items is itself a set (Sass 2007, section 2). In each dimension it has as many members as the
   * items have on average, and takes those that most items have. A tie goes to the member seen more often, then to the
   * earlier.
   */
  mean(items: readonly number[]): number[] {
    const candidates = new Map<number, { member: number; holders: number; count: number }>();
    const sizes: number[] = [];
    for (const item of items) {
      for (const [place, member] of this.sets[item].entries()) {
        const candidate = candidates.get(member) ?? { member, holders: 0, count: 0 };
        candidate.holders++;
        candidate.count += this.counts[item][place];
        candidates.set(member, candidate);
        const dimension = this.dimensions[member];
        sizes[dimension] = (sizes[dimension] ?? 0) + 1;
      }
    }
    const room = sizes.map((size) => Math.round(size / items.length));
    return [...candidates.values()]
      .sort((a, b) => b.holders - a.holders || b.count - a.count || a.member - b.member)
      .map(({ member }) => member)
      .filter((member) => room[this.dimensions[member]]-- > 0);
  }
}

/**
 * Makes the function that gives a set's proximity to each of the targets: the summed sizes of their intersections
 * (Sass 2007, section 2). Its result lasts until the next call.
 */
export function proximityTo(targets: readonly (readonly number[])[]): (set: readonly number[]) => Int32Array {
  const holders = new MultiMap<number, number>();
  for (const [target, set] of targets.entries()) {
    for (const member of set) holders.set(member, target);
  }
  const shared = new Int32Array(targets.length);
  return (set) => {
    shared.fill(0);
    for (const member of set) for (const target of holders.get(member) ?? []) shared[target]++;
    return shared;
  };
}

/** The number of clusters where the user names none: six items to each, as in Sass 2007. */
export function usualK(items: number): number {
  return Math.ceil(items / 6);
}
