import { selectRows } from "@verbclass/core";
import type { Space } from "../space.ts";

/** The number of rows that are measured in one call of the kernels. */
const BLOCK = 48;

/**
 * Makes the function that computes the costs from each of some rows to all `targets`, and hands them to `visit`. The
 * array is reused for later rows, so `visit` must not keep it.
 */
export function costsTo(space: Space, targets: readonly number[]) {
  const among = space.over(selectRows(space.points, targets));
  const outs = Array.from({ length: BLOCK }, () => new Float32Array(targets.length));
  return <Result>(rows: readonly number[], visit: (costs: Float32Array, row: number) => Result): Result[] => {
    const results: Result[] = [];
    for (let first = 0; first < rows.length; first += BLOCK) {
      const block = rows.slice(first, first + BLOCK);
      among.costsFrom(selectRows(space.points, block), outs.slice(0, block.length));
      results.push(...block.map((row, at) => visit(outs[at], row)));
    }
    return results;
  };
}
