import { nameOf } from "../base/choice.ts";
import type { Input } from "../io/input.ts";
import { addTotals, Counts, FREQUENCY_TABLE } from "./counts/counts.ts";
import { type End, type Envelope, type Header, headerLine, NO_TOTALS, recordLine } from "./envelope.ts";
import { readRecords } from "./read-records.ts";
import { extractionSettings, requireSameSettings, sharedLearning } from "./settings.ts";
import { TableCollector } from "./table-collector.ts";
import { tableRecords } from "./table-writer.ts";

/** The table records alone. Those that were read and not changed are handed on as they are. */
export function* countsBody(counts: Counts): Generator<string | Uint8Array> {
  for (const [name, source] of counts.sources) yield* source.stored ?? tableRecords(name, source.load().data);
}

export function* countsLines(counts: Counts): Generator<string | Uint8Array> {
  yield headerLine("counts", counts.settings);
  yield* countsBody(counts);
  yield recordLine({ end: "counts", totals: counts.totals });
}

/** The counts that a stream held. */
export function collectedCounts(envelope: Pick<Envelope, "headers" | "ends">, collector: TableCollector): Counts {
  const { settings } = envelope.headers[0];
  const { preset, observers, tables = [] } = settings;
  const totals = envelope.ends.map((end) => end.totals ?? NO_TOTALS).reduce(addTotals);
  const sources = collector.sources([FREQUENCY_TABLE, ...tables.map(nameOf)]);
  // Concatenated streams repeat rows, so their records are added up before they are written again.
  if (envelope.headers.length > 1)
    for (const [name, source] of sources) sources.set(name, { load: () => source.load() });
  const learned = sharedLearning(envelope.headers.map((header) => header.settings));
  return new Counts(
    { ...extractionSettings(settings), preset, observers, tables, ...(learned && { learned }) },
    totals,
    sources,
  );
}

/** Reads counts. Several inputs, and several streams in one, are added up. */
export async function readCounts(...inputs: Input[]): Promise<Counts> {
  const collector = new TableCollector("");
  const headers: Header[] = [];
  const ends: End[] = [];
  for (const input of inputs) {
    collector.file = input.name;
    const envelope = await readRecords(input, "counts", collector);
    headers.push(...envelope.headers);
    ends.push(...envelope.ends);
    for (const { settings } of envelope.headers) requireSameSettings(headers[0].settings, settings);
  }
  return collectedCounts({ headers, ends }, collector);
}
