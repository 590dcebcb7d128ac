import type { SparseMatrix } from "../../base/matrix.ts";
import { type Example, type ExampleStore, type KeptExample, keptExamples } from "./examples.ts";

/** A table as plain data that can cross threads. A row is a verb in a context; all lists are in text order. */
export interface TableData {
  readonly verbs: readonly string[];
  /** Verb `v` has the rows from `verbStarts[v]` up to `verbStarts[v + 1]`. */
  readonly verbStarts: Int32Array;
  /** Contexts, such as slots. The empty one stands for none. */
  readonly contextNames: readonly string[];
  /** Each row's place in `contextNames`. */
  readonly rowContexts: Int32Array;
  readonly features: readonly string[];
  readonly matrix: SparseMatrix;
  readonly examples: ExampleStore;
}

/** How often each verb was seen with each feature, optionally within a context. */
export class Table {
  private places: Map<string, number> | undefined;

  constructor(readonly data: TableData) {}

  get verbs(): readonly string[] {
    return this.data.verbs;
  }

  /** Visits the numbers of a verb's rows in `data.matrix`. An unknown verb has none. */
  forEachRow(verb: string, visit: (row: number, context: string) => void): void {
    const { verbs, verbStarts, contextNames, rowContexts } = this.data;
    this.places ??= new Map(verbs.map((name, place) => [name, place]));
    const place = this.places.get(verb);
    if (place === undefined) return;
    for (let row = verbStarts[place]; row < verbStarts[place + 1]; row++) visit(row, contextNames[rowContexts[row]]);
  }

  /** Visits everything counted for a verb, in text order. */
  forEach(verb: string, visit: (feature: string, count: number, context: string) => void): void {
    const { features, matrix } = this.data;
    this.forEachRow(verb, (row, context) => {
      for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
        visit(features[matrix.indices[at]], matrix.values[at], context);
      }
    });
  }

  /** A verb's features with their counts, in one context or summed over all. */
  features(verb: string, context?: string): Map<string, number> {
    const sums = new Map<string, number>();
    this.forEach(verb, (feature, count, within) => {
      if (context === undefined || context === within) sums.set(feature, (sums.get(feature) ?? 0) + count);
    });
    return sums;
  }

  total(verb: string): number {
    let total = 0;
    this.forEach(verb, (_, count) => {
      total += count;
    });
    return total;
  }

  /** A verb's example sentences by context. */
  examples(verb: string): Map<string, readonly Example[]> {
    return new Map([...this.keptExamples(verb)].map(([context, kept]) => [context, kept.map((one) => one.read())]));
  }

  /** Like `examples`, for one who will read few of them. */
  keptExamples(verb: string): Map<string, readonly KeptExample[]> {
    const found = new Map<string, readonly KeptExample[]>();
    this.forEachRow(verb, (row, context) => {
      const kept = keptExamples(this.data.examples, row);
      if (kept.length > 0) found.set(context, kept);
    });
    return found;
  }
}
