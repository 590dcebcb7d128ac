import { compareText } from "../order.ts";
import { SparseBuilder } from "./sparse-builder.ts";
import { type Example, Table, type TableData } from "./table.ts";
import { Vocabulary } from "./vocabulary.ts";

const EXAMPLES_PER_ROW = 2;

function compareExamples(a: Example, b: Example): number {
  return (
    a.rank - b.rank || compareText(a.text, b.text) || compareText(a.form, b.form) || compareText(a.id ?? "", b.id ?? "")
  );
}

/** Adds up a table. The result does not depend on the order of the additions. */
export class TableBuilder {
  private readonly rowsByVerb = new Map<string, Map<string, number>>();
  private readonly features = new Vocabulary();
  private readonly sums = new SparseBuilder();
  private readonly examples: (Example[] | undefined)[] = [];

  /** The number of a verb's row in a context, for `add` and `addExample`. */
  row(verb: string, context = ""): number {
    let rows = this.rowsByVerb.get(verb);
    if (!rows) {
      rows = new Map();
      this.rowsByVerb.set(verb, rows);
    }
    let row = rows.get(context);
    if (row === undefined) {
      row = this.examples.push(undefined) - 1;
      rows.set(context, row);
    }
    return row;
  }

  add(row: number, feature: string, count = 1): void {
    this.sums.add(row, this.features.id(feature), count);
  }

  /** Whether an example of this rank could be kept. Asking first saves building its text. */
  wantsExample(row: number, rank: number): boolean {
    const last = this.examples[row]?.[EXAMPLES_PER_ROW - 1];
    return !last || rank <= last.rank;
  }

  addExample(row: number, example: Example): void {
    this.examples[row] = [...(this.examples[row] ?? []), example]
      .sort(compareExamples)
      .filter((kept, place, all) => kept.text !== all[place - 1]?.text)
      .slice(0, EXAMPLES_PER_ROW);
  }

  /** Adds a whole table. `rename` gives each verb's new name, or nothing to leave the verb out. */
  addTable(table: TableData, rename: (verb: string) => string | undefined = (verb) => verb): void {
    const { starts, indices, values } = table.matrix;
    const ids = Int32Array.from(table.features, (feature) => this.features.id(feature));
    for (const [place, counted] of table.verbs.entries()) {
      const verb = rename(counted);
      if (verb === undefined) continue;
      for (let from = table.verbStarts[place]!; from < table.verbStarts[place + 1]!; from++) {
        const row = this.row(verb, table.contexts[from]);
        for (let at = starts[from]!; at < starts[from + 1]!; at++) this.sums.add(row, ids[indices[at]!]!, values[at]!);
        for (const example of table.examples[from] ?? []) this.addExample(row, example);
      }
    }
  }

  /** This uses the builder up. */
  build(): Table {
    const verbs = [...this.rowsByVerb.keys()].sort();
    const verbStarts = new Int32Array(verbs.length + 1);
    const rowRanks = new Int32Array(this.examples.length);
    const contexts: string[] = [];
    const examples: (Example[] | undefined)[] = [];
    for (const [place, verb] of verbs.entries()) {
      const rows = this.rowsByVerb.get(verb)!;
      for (const context of [...rows.keys()].sort()) {
        const row = rows.get(context)!;
        rowRanks[row] = contexts.push(context) - 1;
        examples.push(this.examples[row]);
      }
      verbStarts[place + 1] = contexts.length;
    }
    const { words: features, ranks } = this.features.sorted();
    return new Table({ verbs, verbStarts, contexts, features, examples, matrix: this.sums.build(rowRanks, ranks) });
  }
}
