import { Interner } from "../../base/interner.ts";
import { scramble } from "../../base/random.ts";
import { EntrySums } from "./entry-sums.ts";
import { emptyExamples, reorderedExamples } from "./examples.ts";
import { Table } from "./table.ts";
import { Vocabulary } from "./vocabulary.ts";

/** The words of a table. Builders that are filled together share them, and so store and sort each word once. */
export class TableWords {
  readonly verbs = new Vocabulary();
  readonly contexts = new Vocabulary();
  readonly features = new Vocabulary();

  constructor() {
    this.contexts.id("");
  }
}

/** Adds up a table. The result does not depend on the order of the additions. */
export class TableBuilder {
  /** By the numbers that `exampleRow` gives. */
  readonly examples = emptyExamples();
  /** @internal This is for those who have the ids of their words already. */
  readonly sums = new EntrySums();
  /** A row that has examples is also entered here, with its number as its one feature, to learn its place in the table. */
  private readonly exampleSums = new EntrySums();
  private readonly exampleRows = new Interner<undefined, undefined>(() => undefined);

  constructor(readonly words = new TableWords()) {}

  add(verb: string, context: string, feature: string, count = 1): void {
    const { verbs, contexts, features } = this.words;
    this.sums.add(verbs.id(verb), contexts.id(context), features.id(feature), count);
  }

  /** The row of `examples` that belongs to the verb and the context with these ids. */
  exampleRow(verb: number, context: number): number {
    const count = this.exampleRows.values.length;
    const row = this.exampleRows.id(scramble(scramble(verb) + context) | 0, verb, undefined);
    if (row === count) this.exampleSums.add(verb, context, row, 1);
    return row;
  }

  /** This uses the builder up. */
  build(): Table {
    const { verbs, contexts, features } = this.words;
    const [allVerbs, allContexts, allFeatures] = [verbs.sorted(), contexts.sorted(), features.sorted()];
    const counted = this.sums.sorted(allVerbs.ids, allContexts.ranks, allFeatures.ranks);
    const numbers = new Int32Array(this.exampleRows.values.length).map((_, row) => row);
    const shown = this.exampleSums.sorted(allVerbs.ids, allContexts.ranks, numbers);

    // The table has the rows of both, which are merged verb by verb.
    const most = counted.matrix.rows + shown.matrix.rows;
    const rowContexts = new Int32Array(most);
    const starts = new Int32Array(most + 1);
    const exampleOrder = new Int32Array(numbers.length > 0 ? most : 0).fill(numbers.length);
    const verbNames: string[] = [];
    const verbStarts = [0];
    let [rows, first, second] = [0, 0, 0];
    for (const [place, verb] of allVerbs.words.entries()) {
      const [firstEnd, secondEnd] = [counted.verbStarts[place + 1], shown.verbStarts[place + 1]];
      if (first === firstEnd && second === secondEnd) continue;
      while (first < firstEnd || second < secondEnd) {
        const countedContext = first < firstEnd ? counted.rowContexts[first] : allContexts.words.length;
        const shownContext = second < secondEnd ? shown.rowContexts[second] : allContexts.words.length;
        if (countedContext <= shownContext) first++;
        if (shownContext <= countedContext) exampleOrder[rows] = shown.matrix.indices[second++];
        rowContexts[rows++] = Math.min(countedContext, shownContext);
        starts[rows] = counted.matrix.starts[first];
      }
      verbNames.push(verb);
      verbStarts.push(rows);
    }
    const usedFeatures = dropUnused(allFeatures.words, counted.matrix.indices);
    return new Table({
      verbs: verbNames,
      verbStarts: new Int32Array(verbStarts),
      contextNames: dropUnused(allContexts.words, rowContexts.subarray(0, rows), 1),
      rowContexts: rowContexts.subarray(0, rows),
      features: usedFeatures,
      matrix: { ...counted.matrix, rows, columns: usedFeatures.length, starts: starts.subarray(0, rows + 1) },
      examples: reorderedExamples(this.examples, exampleOrder.subarray(0, rows)),
    });
  }
}

/** The words that the indices point to. The indices are renumbered to match. The first `kept` words stay anyway. */
function dropUnused(words: readonly string[], indices: Int32Array, kept = 0): string[] {
  const places = new Int32Array(words.length).fill(1, 0, kept);
  for (let at = 0; at < indices.length; at++) places[indices[at]] = 1;
  const used: string[] = [];
  for (let word = 0; word < words.length; word++) if (places[word]) places[word] = used.push(words[word]) - 1;
  for (let at = 0; at < indices.length; at++) indices[at] = places[indices[at]];
  return used;
}
