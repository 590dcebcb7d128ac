// Inside a process, clauses travel in batches, which are plain arrays. Records have a header and an end that say how
// they were made and how much text they stand for. For a batch those facts are remembered here, beside the array.
import type { Clause } from "../records/clause.ts";
import type { Totals } from "../records/envelope.ts";
import type { Settings } from "../records/settings.ts";

export type Batch = readonly Clause[];

const settingsBySentence = new WeakMap<object, Settings>();
const totalsByBatch = new WeakMap<Batch, Totals>();

/** Remembers how a batch was extracted and how much text it came from. */
export function describeBatch(batch: Batch, settings: Settings, totals: Totals): void {
  totalsByBatch.set(batch, totals);
  settingsBySentence.set(batch, settings);
  for (const { sentence } of batch) settingsBySentence.set(sentence, settings);
}

/** How a batch was extracted. This is still known after its clauses were filtered or copied with changes. */
export function batchSettings(batch: Batch): Settings | undefined {
  return settingsBySentence.get(batch) ?? (batch[0] && settingsBySentence.get(batch[0].sentence));
}

/** The text that a batch stands for. For one that a program put together, that is the sentences of its clauses. */
export function batchTotals(batch: Batch): Totals {
  const known = totalsByBatch.get(batch);
  if (known) return known;
  const sentences = [...new Set(batch.map(({ sentence }) => sentence))];
  const tokens = sentences.reduce((sum, { length }) => sum + length, 0);
  return { sentences: sentences.length, tokens, clauses: batch.length };
}
