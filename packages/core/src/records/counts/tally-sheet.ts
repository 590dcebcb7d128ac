import { threadId } from "node:worker_threads";
import { dictionary } from "../../base/dictionary.ts";
import { withRoom } from "../../base/matrix.ts";
import { borrow } from "../../io/block-memory.ts";
import { JsonBytes } from "../../io/json-bytes.ts";
import { type Example, writeExample } from "./examples.ts";
import type { Phrase } from "./phrase.ts";
import { CONTEXT, ENTRY, FEATURE, TABLE_AND_VERB, TABLE_BITS, type Tallies } from "./tallies.ts";

/** Features are looked up this many at a time, so that the waits for memory overlap. */
const BATCH = 256;
/** Past this many verbs or features, a thread numbers them afresh, so that its memory does not grow with the corpus. */
const MOST_WORDS = 1 << 17;

class Entries {
  cells: Int32Array = new Int32Array(BATCH * ENTRY);
  size = 0;

  add(table: number, verb: number, context: number, last: number): void {
    const at = this.size;
    if (at === this.cells.length) this.cells = withRoom(this.cells, at + ENTRY);
    const { cells } = this;
    cells[at + TABLE_AND_VERB] = (verb << TABLE_BITS) | table;
    cells[at + CONTEXT] = context;
    cells[at + FEATURE] = last;
    this.size = at + ENTRY;
  }

  /** Moves the entries to this offset of the memory. */
  take(memory: ArrayBufferLike, offset: number): Int32Array {
    const taken = new Int32Array(memory, offset, this.size);
    taken.set(this.cells.subarray(0, this.size));
    this.size = 0;
    return taken;
  }
}

/** Numbers words in the order in which they come, and hands each one over once. */
class Numbering {
  /** The words that have not been handed over yet. */
  readonly json = new JsonBytes();
  private numbers = dictionary<number>();
  private count = 0;
  private sent = 0;

  of(word: string): number {
    return this.numbers[word] ?? this.admit(word);
  }

  /** The next number, for a word whose owner remembers it. */
  fresh(word: string): number {
    this.json.string(word);
    return this.count++;
  }

  /** The number of the first word that has not been handed over. All count as handed over from now on. */
  handOver(mostWords = Number.POSITIVE_INFINITY): number {
    const from = this.sent;
    if (this.count > mostWords) [this.numbers, this.count] = [dictionary(), 0];
    this.sent = this.count;
    return from;
  }

  private admit(word: string): number {
    this.numbers[word] = this.count;
    return this.fresh(word);
  }
}

let sheets = 0;

/** Where one thread notes what it counts. */
export class TallySheet {
  private readonly serial = ++sheets;
  private readonly verbs = new Numbering();
  private readonly features = new Numbering();
  private readonly contexts = new Numbering();
  private readonly entries = new Entries();
  /** The features of the last entries, which have not been looked up yet. */
  private readonly pending: string[] = new Array(BATCH).fill("");
  private waiting = 0;
  private readonly offers = new Entries();
  private readonly records = new JsonBytes();

  verb(verb: string): number {
    return this.verbs.of(verb);
  }

  context(phrase: Phrase): number {
    if (phrase.sheet !== this.serial) {
      phrase.sheet = this.serial;
      phrase.number = this.contexts.fresh(phrase.spell());
    }
    return phrase.number;
  }

  add(table: number, verb: number, context: number, feature: string): void {
    this.entries.add(table, verb, context, 0);
    this.pending[this.waiting++] = feature;
    if (this.waiting === BATCH) this.lookUp();
  }

  offer(table: number, verb: number, context: number, example: Example): void {
    this.offers.add(table, verb, context, example.rank);
    writeExample(example, this.records);
    this.records.endLine();
  }

  /** All that has been noted since the last call. */
  take(): Tallies {
    this.lookUp();
    const { verbs, contexts, features, entries, offers, records } = this;
    const offersAt = 4 * entries.size;
    let end = offersAt + 4 * offers.size;
    const memory = borrow(end + verbs.json.size + contexts.json.size + features.json.size + records.size);
    const moved = (json: JsonBytes) => {
      const start = end;
      memory.set(json.written(), start);
      [end, json.size] = [start + json.size, 0];
      return memory.subarray(start, end);
    };
    return {
      thread: threadId,
      verbs: { from: verbs.handOver(MOST_WORDS), json: moved(verbs.json) },
      contexts: { from: contexts.handOver(), json: moved(contexts.json) },
      features: { from: features.handOver(MOST_WORDS), json: moved(features.json) },
      entries: entries.take(memory.buffer, 0),
      offers: offers.take(memory.buffer, offersAt),
      records: moved(records),
      memory,
    };
  }

  private lookUp(): void {
    const { pending, waiting, features } = this;
    const { cells, size } = this.entries;
    const first = size - waiting * ENTRY + FEATURE;
    for (let at = 0; at < waiting; at++) cells[first + at * ENTRY] = features.of(pending[at]);
    this.waiting = 0;
  }
}
