import { VerbclassError } from "../base/errors.ts";
import { forEachInRow, type Matrix, selectRows } from "../base/matrix.ts";
import type { Counts } from "./counts/counts.ts";
import type { Settings } from "./settings.ts";

/** One description of the verbs: a row for each verb and a column for each feature. */
export interface View {
  readonly name: string;
  readonly features: readonly string[];
  readonly matrix: Matrix;
  /**
   * What the values are. A `set` has the value 1, or a count, for each member.
   * A `background` is no description of its own, but the part of the others that says nothing about classes.
   */
  readonly unit: "count" | "probability" | "weight" | "set" | "background";
  /** Its share when views are joined; 1 by default. */
  readonly weight?: number | undefined;
}

export interface Vectors {
  readonly kind: "vectors";
  readonly settings: Settings;
  /** All verbs that the views were fitted on, in text order. */
  readonly verbs: readonly string[];
  readonly frequencies: readonly number[];
  /** The rows to cluster. */
  readonly selected: readonly number[];
  readonly views: readonly View[];
  /** The counts as they were before lemma repair, handed on so that a later stage can read its tables. */
  readonly counts: Counts | undefined;
}

/** The vectors of these rows alone, all of them selected. */
export function restrictVectors(vectors: Vectors, rows: readonly number[]): Vectors {
  return {
    ...vectors,
    verbs: rows.map((row) => vectors.verbs[row]),
    frequencies: rows.map((row) => vectors.frequencies[row]),
    selected: rows.map((_, row) => row),
    views: vectors.views.map((view) => ({ ...view, matrix: selectRows(view.matrix, rows) })),
  };
}

/** A row's features with their values, without the zeros. */
export function entriesOf({ features, matrix }: View, row: number): [feature: string, value: number][] {
  const entries: [string, number][] = [];
  forEachInRow(matrix, row, (column, value) => entries.push([features[column], value]));
  return entries;
}

/** The counts behind the vectors, for a stage that cannot do without them. */
export function countsOf({ counts }: Vectors): Counts {
  if (counts) return counts;
  throw new VerbclassError("the vectors came without their counts", "Leave out --no-counts in the stage before");
}
