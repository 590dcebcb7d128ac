/** A corpus sentence kept as evidence. */
export interface Example {
  text: string;
  /** The verb as it stands in the text. */
  form: string;
  /** From the sentence's content alone. The smallest ranks are kept, so examples merge in any order. */
  rank: number;
  /** The sentence's id, where the corpus gives one. */
  id?: string | undefined;
}

/**
 * The examples of a table: two places for each row, the smaller rank first. They are kept as JSON, since most are
 * only ever copied and written. Both lists end after the last row that has any.
 */
export interface ExampleStore {
  readonly ranks: number[];
  readonly records: string[];
}

/** No rank is above this, the largest integer that V8 keeps unboxed everywhere. */
const VACANT = 2 ** 30 - 1;

export function emptyExamples(): ExampleStore {
  return { ranks: [], records: [] };
}

export function exampleRecord({ text, form, rank, id }: Example): string {
  return JSON.stringify({ text, form, rank, id });
}

/** Whether an example of this rank could be kept. Asking first saves building its text. */
export function wantsExample({ ranks }: ExampleStore, row: number, rank: number): boolean {
  return 2 * row >= ranks.length || rank <= ranks[2 * row + 1]!;
}

export function offerExample({ ranks, records }: ExampleStore, row: number, rank: number, record: string): void {
  while (ranks.length <= 2 * row) {
    ranks.push(VACANT, VACANT);
    records.push("", "");
  }
  let place = 2 * row;
  if (rank < ranks[place]!) {
    ranks[place + 1] = ranks[place]!;
    records[place + 1] = records[place]!;
  } else if (rank > ranks[place]!) place++;
  // Equal ranks are one sentence that the corpus repeats.
  if (rank < ranks[place]! || (rank === ranks[place] && (!records[place] || record < records[place]!))) {
    ranks[place] = rank;
    records[place] = record;
  }
}

export function copyExamples(source: ExampleStore, from: number, target: ExampleStore, to: number): void {
  for (let place = 2 * from; place < 2 * from + 2 && place < source.records.length; place++) {
    if (source.records[place]) offerExample(target, to, source.ranks[place]!, source.records[place]!);
  }
}

/** A row's examples as a JSON list, or nothing if it has none. */
export function examplesJson({ records }: ExampleStore, row: number): string | undefined {
  if (2 * row >= records.length || !records[2 * row]) return undefined;
  return records[2 * row + 1] ? `[${records[2 * row]},${records[2 * row + 1]}]` : `[${records[2 * row]}]`;
}
