import { runStarts } from "../../base/matrix.ts";
import { emptyExamples, reorderedExamples } from "./examples.ts";
import { RowIndex } from "./row-index.ts";
import { renumber, SparseBuilder } from "./sparse-builder.ts";
import { Table } from "./table.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Adds up a table. The result does not depend on the order of the additions. */
export class TableBuilder {
  /** By row, as `row` numbers them. */
  readonly examples = emptyExamples();
  /** @internal With `sums`, this is for those who have the ids of their words already. */
  readonly rows = new RowIndex();
  /** @internal */
  readonly sums = new SparseBuilder();

  /** Builders that are filled together share their vocabularies, and so store and sort each word once. */
  constructor(
    private readonly verbs = new Vocabulary(),
    private readonly features = new Vocabulary(),
    private readonly contexts = new Vocabulary(),
  ) {
    contexts.id("");
  }

  /** The number of a verb's row in a context, for `add`. */
  row(verb: string, context = ""): number {
    return this.rows.row(this.verbs.id(verb), this.contexts.id(context));
  }

  add(row: number, feature: string, count = 1): void {
    this.sums.add(row, this.features.id(feature), count);
  }

  /** This uses the builder up. */
  build(): Table {
    const allVerbs = this.verbs.sorted();
    const allContexts = this.contexts.sorted();
    const { verbs: verbRanks, contexts: contextRanks } = this.rows.pairs();
    renumber(verbRanks, allVerbs.ranks);
    renumber(contextRanks, allContexts.ranks);
    const contextNames = dropUnused(allContexts.words, contextRanks, 1);
    const byContext = sortedBy(undefined, contextRanks, contextNames.length);
    const order = sortedBy(byContext, verbRanks, allVerbs.words.length);
    const verbs: string[] = [];
    const verbStarts: number[] = [];
    const rowRanks = new Int32Array(order.length);
    const rowContexts = new Int32Array(order.length);
    for (let rank = 0; rank < order.length; rank++) {
      const row = order[rank];
      rowRanks[row] = rank;
      rowContexts[rank] = contextRanks[row];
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
      contextNames,
      rowContexts,
      features,
      matrix: { ...matrix, columns: features.length },
      examples: reorderedExamples(this.examples, order),
    });
  }
}

/** The words that the indices point to. The indices are renumbered to match. The first `kept` words stay anyway. */
function dropUnused(words: readonly string[], indices: Int32Array, kept = 0): string[] {
  const places = new Int32Array(words.length).fill(1, 0, kept);
  for (let at = 0; at < indices.length; at++) places[indices[at]] = 1;
  const used: string[] = [];
  for (let word = 0; word < words.length; word++) if (places[word]) places[word] = used.push(words[word]) - 1;
  renumber(indices, places);
  return used;
}

/** The rows in the order of their keys. Those with equal keys stay in the order given, or else in their own. */
function sortedBy(rows: Int32Array | undefined, keys: Int32Array, distinct: number): Int32Array {
  const next = runStarts(keys, keys.length, distinct);
  const sorted = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const row = rows ? rows[at] : at;
    sorted[next[keys[row]]++] = row;
  }
  return sorted;
}
