import { withRoom } from "../../base/matrix.ts";
import { recycle } from "../../io/block-memory.ts";
import { asBuffer } from "../../io/blocks.ts";
import type { TableSource } from "./counts.ts";
import { offerRecord } from "./examples.ts";
import type { Table } from "./table.ts";
import { TableBuilder, TableWords } from "./table-builder.ts";
import { CONTEXT, ENTRY, FEATURE, type NewWords, RANK, TABLE_AND_VERB, TABLE_BITS, type Tallies } from "./tallies.ts";
import { stringEnd, type Vocabulary } from "./vocabulary.ts";

const TABLE_MASK = (1 << TABLE_BITS) - 1;
const LINE_FEED = 10;

/** The ids that each thread's numbers have in a vocabulary. */
class Translations {
  private readonly byThread = new Map<number, Int32Array>();

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Takes in a thread's new words, and returns the ids of all its words by their numbers. */
  learn(thread: number, { from, json }: NewWords): Int32Array {
    const ids = withRoom(this.byThread.get(thread) ?? new Int32Array(0), from + Math.ceil(json.length / 2));
    this.byThread.set(thread, ids);
    for (let number = from, start = 0; start < json.length; number++) {
      const end = stringEnd(json, start);
      ids[number] = this.vocabulary.encodedId(json, start, end);
      start = end;
    }
    return ids;
  }
}

/** Adds up the tallies of all threads. Those of one thread must come in the order in which it made them. */
export class TallySums {
  private readonly verbs: Translations;
  private readonly contexts: Translations;
  private readonly features: Translations;
  private readonly builders: TableBuilder[];

  constructor(tables: number) {
    const words = new TableWords();
    this.verbs = new Translations(words.verbs);
    this.contexts = new Translations(words.contexts);
    this.features = new Translations(words.features);
    this.builders = Array.from({ length: tables }, () => new TableBuilder(words));
  }

  add(tallies: Tallies): void {
    const { thread, entries, offers } = tallies;
    const verbs = this.verbs.learn(thread, tallies.verbs);
    const contexts = this.contexts.learn(thread, tallies.contexts);
    translateFeatures(entries, this.features.learn(thread, tallies.features));
    for (const cells of [entries, offers]) translateRows(cells, verbs, contexts);
    this.addEntries(entries);
    this.addOffers(offers, asBuffer(tallies.records));
    recycle([tallies.memory.buffer as ArrayBuffer]);
  }

  /** The tables, each of which is put in order when it is first asked for. This uses the sums up. */
  sources(): TableSource[] {
    return this.builders.splice(0).map(builtOnDemand);
  }

  private addEntries(entries: Int32Array): void {
    const sums = this.builders.map((builder) => builder.sums);
    for (let at = 0; at < entries.length; at += ENTRY) {
      const place = entries[at + TABLE_AND_VERB];
      sums[place & TABLE_MASK].add(place >>> TABLE_BITS, entries[at + CONTEXT], entries[at + FEATURE], 1);
    }
  }

  private addOffers(offers: Int32Array, records: Buffer): void {
    for (let at = 0, start = 0; at < offers.length; at += ENTRY) {
      const place = offers[at + TABLE_AND_VERB];
      const builder = this.builders[place & TABLE_MASK];
      const end = records.indexOf(LINE_FEED, start);
      const record = new Uint8Array(records.buffer, records.byteOffset + start, end - start);
      const row = builder.exampleRow(place >>> TABLE_BITS, offers[at + CONTEXT]);
      offerRecord(builder.examples, row, offers[at + RANK], record);
      start = end + 1;
    }
  }
}

function translateFeatures(cells: Int32Array, features: Int32Array): void {
  for (let at = 0; at < cells.length; at += ENTRY) cells[at + FEATURE] = features[cells[at + FEATURE]];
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
