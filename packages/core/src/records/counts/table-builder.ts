import { runStarts } from "../../base/matrix.ts";
import { scramble } from "../../base/random.ts";
import { Interner } from "../../corpus/sentence/interner.ts";
import { copyExamples, emptyExamples } from "./examples.ts";
import { SparseBuilder } from "./sparse-builder.ts";
import { Table } from "./table.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Adds up a table. The result does not depend on the order of the additions. */
export class TableBuilder {
  /** By row, as `row` numbers them. */
  readonly examples = emptyExamples();
  private readonly contexts = new Vocabulary();
  private readonly sums = new SparseBuilder();
  /** Its values are the rows' verbs. */
  private readonly rows = new Interner((verb) => verb);
  private readonly rowContexts: number[] = [];
  /** By verb: its row without a context. Frequent verbs have small ids, so this stays in the cache. */
  private readonly plainRows: number[] = [];

  /** Builders that are filled together share their vocabularies, and so store and sort each word once. */
  constructor(
    private readonly verbs = new Vocabulary(),
    private readonly features = new Vocabulary(),
  ) {
    this.contexts.id("");
  }

  /** The number of a verb's row in a context, for `add`. */
  row(verb: string, context = ""): number {
    return this.rowOf(this.verbs.id(verb), context);
  }

  /** The same for a verb's id in the shared vocabulary. */
  rowOf(verb: number, context = ""): number {
    if (context !== "") return this.rowAt(verb, this.contexts.id(context));
    while (this.plainRows.length <= verb) this.plainRows.push(-1);
    if (this.plainRows[verb] < 0) this.plainRows[verb] = this.rowAt(verb, 0);
    return this.plainRows[verb];
  }

  private rowAt(verb: number, context: number): number {
    const row = this.rows.id(scramble(verb ^ Math.imul(context, 0x9e3779b1)) | 0, context, verb);
    if (row === this.rowContexts.length) this.rowContexts.push(context);
    return row;
  }

  add(row: number, feature: string, count = 1): void {
    this.sums.add(row, this.features.id(feature), count);
  }

  /** This uses the builder up. */
  build(): Table {
    const allVerbs = this.verbs.sorted();
    const contexts = this.contexts.sorted();
    const verbRanks = new Int32Array(this.rows.values).map((verb) => allVerbs.ranks[verb]);
    const contextRanks = new Int32Array(this.rowContexts).map((context) => contexts.ranks[context]);
    const byContext = sortedBy(
      verbRanks.map((_, row) => row),
      contextRanks,
      contexts.words.length,
    );
    const order = sortedBy(byContext, verbRanks, allVerbs.words.length);
    const verbs: string[] = [];
    const verbStarts: number[] = [];
    const rowRanks = new Int32Array(order.length);
    const examples = emptyExamples(this.examples);
    for (let rank = 0; rank < order.length; rank++) {
      const row = order[rank];
      rowRanks[row] = rank;
      copyExamples(this.examples, row, examples, rank);
      if (rank > 0 && verbRanks[row] === verbRanks[order[rank - 1]]) continue;
      verbs.push(allVerbs.words[verbRanks[row]]);
      verbStarts.push(rank);
    }
    verbStarts.push(order.length);
    const allFeatures = this.features.sorted();
    const matrix = this.sums.build(rowRanks, allFeatures.ranks);
    const features = dropUnused(allFeatures.words, matrix.indices);
    return new Table({
      verbs,
      verbStarts: new Int32Array(verbStarts),
      contextNames: contexts.words,
      rowContexts: order.map((row) => contextRanks[row]),
      features,
      matrix: { ...matrix, columns: features.length },
      examples,
    });
  }
}

/** The words that the indices point to. The indices are renumbered to match. */
function dropUnused(words: readonly string[], indices: Int32Array): string[] {
  const places = new Int32Array(words.length);
  for (let at = 0; at < indices.length; at++) places[indices[at]] = 1;
  const used: string[] = [];
  for (let word = 0; word < words.length; word++) if (places[word]) places[word] = used.push(words[word]) - 1;
  for (let at = 0; at < indices.length; at++) indices[at] = places[indices[at]];
  return used;
}

/** The rows in the order of their keys; equal keys keep their order. */
function sortedBy(rows: Int32Array, keys: Int32Array, distinct: number): Int32Array {
  const next = runStarts(keys, keys.length, distinct);
  const sorted = new Int32Array(rows.length);
  for (const row of rows) sorted[next[keys[row]]++] = row;
  return sorted;
}
