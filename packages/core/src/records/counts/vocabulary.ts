import { hashBytes } from "../../base/hash.ts";
import { Interner } from "../../base/interner.ts";
import { textOrder } from "../../base/order.ts";
import { JsonBytes } from "../../io/json-bytes.ts";

const QUOTE = 34;
const BACKSLASH = 92;
/** Words are decoded this many at a time, since the length of a string has a limit. */
const DECODED_AT_ONCE = 1 << 14;

const decoder = new TextDecoder();
const encoded = new JsonBytes();
const hash = new Int32Array(2);

/** The end of the JSON string that starts at `start`. It must be well-formed. */
export function stringEnd(json: Uint8Array, start: number): number {
  let at = start + 1;
  for (let byte = json[at]; byte !== QUOTE; byte = json[at]) at += byte === BACKSLASH ? 2 : 1;
  return at + 1;
}

/** Words in text order. `ids` has the number of each, and `ranks` has the place of each number. */
export interface SortedWords {
  words: string[];
  ids: Int32Array;
  ranks: Int32Array;
}

/**
 * Numbers words in the order in which they come. Threads and files deliver words as JSON, and they stay so until they
 * are sorted, because a million strings would keep the garbage collector busy all the while.
 */
export class Vocabulary {
  /** Each word is followed by a comma. */
  private readonly json = new JsonBytes();
  /** Its values are the ends of the words. */
  private readonly known = new Interner<number, undefined>(() => -1);
  private order: SortedWords | undefined;

  id(word: string): number {
    encoded.size = 0;
    encoded.string(word);
    return this.encodedId(encoded.memory, 0, encoded.size);
  }

  /** The number of a word that stands between these offsets as `JSON.stringify` writes it. */
  encodedId(bytes: Uint8Array, start: number, end: number): number {
    const { known, json } = this;
    const count = known.values.length;
    hashBytes(bytes, start + 1, end - 1, hash, 0);
    const id = known.id(hash[0], hash[1], undefined);
    if (id === count) {
      json.appendShort(bytes, start, end);
      json.comma();
      known.values[id] = json.size;
    }
    return id;
  }

  sorted(): SortedWords {
    const ends = this.known.values;
    if (this.order?.words.length === ends.length) return this.order;
    const all: string[] = [];
    for (let first = 0; first < ends.length; first += DECODED_AT_ONCE) {
      const end = ends[Math.min(first + DECODED_AT_ONCE, ends.length) - 1];
      all.push(...JSON.parse(`[${decoder.decode(this.json.written(ends[first - 1] ?? 0, end - 1))}]`));
    }
    const ids = textOrder(all);
    const ranks = new Int32Array(ids.length);
    for (let rank = 0; rank < ids.length; rank++) ranks[ids[rank]] = rank;
    this.order = { words: Array.from(ids, (id) => all[id]), ids, ranks };
    return this.order;
  }
}
