import { threadId } from "node:worker_threads";
import { withRoom } from "../../base/matrix.ts";
import { scramble } from "../../base/random.ts";
import { borrow } from "../../io/block-memory.ts";
import { JsonBytes } from "../../io/json-bytes.ts";
import { type Example, writeExample } from "./examples.ts";
import { Phrase } from "./phrase.ts";
import { CONTEXT, ENTRY, FEATURE, type NewWords, TABLE_AND_VERB, TABLE_BITS, type Tallies } from "./tallies.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Features are looked up this many at a time, so that the waits for memory overlap. */
const BATCH = 256;
/** Past this many features, a thread numbers them afresh, so that its memory does not grow with the corpus. */
const MOST_FEATURES = 1 << 18;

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

/** A list of words that grows, and hands each one over once. */
class Numbering {
  private sent = 0;
  /** Two for each word, as far as they have been asked for. */
  private readonly hashes: number[] = [];

  constructor(readonly words: string[]) {}

  takeNew(): NewWords {
    const from = this.sent;
    this.sent = this.words.length;
    return { from, words: this.words.slice(from) };
  }

  /** One of two hashes of a word, which are the same on every thread. */
  hash(number: number, half: 0 | 1): number {
    const { hashes, words } = this;
    while (hashes.length <= 2 * number) {
      const word = words[hashes.length / 2];
      hashes.push(hashOf(word, 0x01000193), hashOf(word, 0x5bd1e995));
    }
    return hashes[2 * number + half];
  }
}

function hashOf(word: string, factor: number): number {
  let hash = word.length;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ word.charCodeAt(at), factor);
  return scramble(hash) | 0;
}

let sheets = 0;

/** Where one thread notes what it counts. */
export class TallySheet {
  private readonly serial = ++sheets;
  private readonly verbIds = new Vocabulary();
  private featureIds = new Vocabulary();
  private readonly verbs = new Numbering(this.verbIds.words);
  private features = new Numbering(this.featureIds.words);
  private readonly contexts = new Numbering([]);
  /** Makes a phrase of a context that is given as a text. */
  private readonly texts = new Phrase("");
  private readonly entries = new Entries();
  /** The features of the last entries, which have not been looked up yet. */
  private readonly pending: string[] = new Array(BATCH).fill("");
  private waiting = 0;
  private readonly offers = new Entries();
  private readonly records = new JsonBytes();

  verb(verb: string): number {
    return this.verbIds.id(verb);
  }

  context(context: string | Phrase): number {
    const phrase = typeof context === "object" ? context : this.texts.and(context);
    if (phrase.sheet !== this.serial) {
      phrase.sheet = this.serial;
      phrase.number = this.contexts.words.push(phrase.text) - 1;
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

  /** One half of a hash of a row, which is the same on every thread. */
  rowHash(table: number, verb: number, context: number, half: 0 | 1): number {
    return scramble(this.verbs.hash(verb, half) + table) ^ this.contexts.hash(context, half);
  }

  /** All that has been noted since the last call. */
  take(): Tallies {
    this.lookUp();
    const features = this.features.takeNew();
    if (this.featureIds.words.length > MOST_FEATURES) {
      this.featureIds = new Vocabulary();
      this.features = new Numbering(this.featureIds.words);
    }
    const offersAt = 4 * this.entries.size;
    const recordsAt = offersAt + 4 * this.offers.size;
    const memory = borrow(recordsAt + this.records.size);
    memory.set(this.records.written(), recordsAt);
    this.records.size = 0;
    return {
      thread: threadId,
      verbs: this.verbs.takeNew(),
      contexts: this.contexts.takeNew(),
      features,
      entries: this.entries.take(memory.buffer, 0),
      offers: this.offers.take(memory.buffer, offersAt),
      records: memory.subarray(recordsAt),
      memory,
    };
  }

  private lookUp(): void {
    const { pending, waiting, featureIds } = this;
    const { cells, size } = this.entries;
    const first = size - waiting * ENTRY + FEATURE;
    for (let at = 0; at < waiting; at++) cells[first + at * ENTRY] = featureIds.id(pending[at]);
    this.waiting = 0;
  }
}
