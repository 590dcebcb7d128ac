import { withRoom } from "../../base/matrix.ts";
import { recycle } from "../../io/block-memory.ts";
import { asBuffer } from "../../io/blocks.ts";
import type { TableSource } from "./counts.ts";
import { offerRecord } from "./examples.ts";
import type { Table } from "./table.ts";
import { TableBuilder } from "./table-builder.ts";
import { CONTEXT, ENTRY, FEATURE, type NewWords, RANK, TABLE_AND_VERB, TABLE_BITS, type Tallies } from "./tallies.ts";
import { Vocabulary } from "./vocabulary.ts";

const TABLE_MASK = (1 << TABLE_BITS) - 1;
/** The rows of this many cells of entries are fetched from memory together. */
const BATCH = 64 * ENTRY;
const LINE_FEED = 10;

/** The vocabulary of the tables, with the ids that each thread's numbers have in it. */
class Translations {
  readonly vocabulary = new Vocabulary();
  private readonly byThread = new Map<number, Int32Array>();

  /** Takes in a thread's new words, and returns the ids of all its words by their numbers. */
  learn(thread: number, { from, words }: NewWords): Int32Array {
    const ids = withRoom(this.byThread.get(thread) ?? new Int32Array(0), from + words.length);
    this.byThread.set(thread, ids);
    for (let at = 0; at < words.length; at++) ids[from + at] = this.vocabulary.id(words[at]);
    return ids;
  }
}

/** Adds up the tallies of all threads. Those of one thread must come in the order in which it made them. */
export class TallySums {
  private readonly verbs = new Translations();
  private readonly contexts = new Translations();
  private readonly features = new Translations();
  private readonly builders: TableBuilder[];
  /** What was read only to have it in the processor's cache. */
  touched = 0;

  constructor(tables: number) {
    const { verbs, features, contexts } = this;
    const builder = () => new TableBuilder(verbs.vocabulary, features.vocabulary, contexts.vocabulary);
    this.builders = Array.from({ length: tables }, builder);
  }

  add(tallies: Tallies): void {
    const { thread, entries, offers } = tallies;
    const verbs = this.verbs.learn(thread, tallies.verbs);
    const contexts = this.contexts.learn(thread, tallies.contexts);
    const features = this.features.learn(thread, tallies.features);
    for (let at = 0; at < entries.length; at += ENTRY) entries[at + FEATURE] = features[entries[at + FEATURE]];
    for (const cells of [entries, offers]) translateRows(cells, verbs, contexts);
    for (let from = 0; from < entries.length; from += BATCH)
      this.addEntries(entries, from, Math.min(from + BATCH, entries.length));
    this.addOffers(offers, asBuffer(tallies.records));
    recycle([tallies.memory.buffer as ArrayBuffer]);
  }

  /** The tables, each of which is put in order when it is first asked for. This uses the sums up. */
  sources(): TableSource[] {
    return this.builders.splice(0).map(builtOnDemand);
  }

  private addEntries(entries: Int32Array, from: number, to: number): void {
    const { builders } = this;
    let touched = 0;
    for (let at = from; at < to; at += ENTRY) {
      const place = entries[at + TABLE_AND_VERB];
      touched ^= builders[place & TABLE_MASK].rows.touch(place >>> TABLE_BITS, entries[at + CONTEXT]);
    }
    this.touched = touched & 1;
    for (let at = from; at < to; at += ENTRY) {
      const place = entries[at + TABLE_AND_VERB];
      const { rows, sums } = builders[place & TABLE_MASK];
      sums.add(rows.row(place >>> TABLE_BITS, entries[at + CONTEXT]), entries[at + FEATURE], 1);
    }
  }

  private addOffers(offers: Int32Array, records: Buffer): void {
    for (let at = 0, start = 0; at < offers.length; at += ENTRY) {
      const place = offers[at + TABLE_AND_VERB];
      const { rows, examples } = this.builders[place & TABLE_MASK];
      const end = records.indexOf(LINE_FEED, start);
      const record = new Uint8Array(records.buffer, records.byteOffset + start, end - start);
      offerRecord(examples, rows.row(place >>> TABLE_BITS, offers[at + CONTEXT]), offers[at + RANK], record);
      start = end + 1;
    }
  }
}

function translateRows(cells: Int32Array, verbs: Int32Array, contexts: Int32Array): void {
  for (let at = 0; at < cells.length; at += ENTRY) {
    const place = cells[at + TABLE_AND_VERB];
    cells[at + TABLE_AND_VERB] = (verbs[place >>> TABLE_BITS] << TABLE_BITS) | (place & TABLE_MASK);
    cells[at + CONTEXT] = contexts[cells[at + CONTEXT]];
  }
}

/** The builder is let go once its table exists. */
function builtOnDemand(builder: TableBuilder | undefined): TableSource {
  let table: Table | undefined;
  return {
    load() {
      table ??= builder!.build();
      builder = undefined;
      return table;
    },
  };
}
