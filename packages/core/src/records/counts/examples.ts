import { JsonBytes } from "../../io/json-bytes.ts";

/** A corpus sentence kept as evidence. */
export interface Example {
  text: string;
  /** The verb as it stands in the text. */
  form: string;
  /** From the sentence's content alone. The smallest ranks are kept, so examples merge in any order. */
  rank: number;
  /** The sentence's id, where the corpus gives one. */
  id?: string | undefined;
  /** The numbers of the verb and of its separated particle in the text, from 1. Counts of release 0.1.0 lack them. */
  token?: number | undefined;
  particleToken?: number | undefined;
  /** Each slot as its name, the numbers of its words, and the lemma of its head unless that is a pronoun. */
  slots?: MarkedSlot[] | undefined;
}

export type MarkedSlot = [slot: string, tokens: number[], head?: string];

/** A rank has 31 bits: six for the flaws, then the first 25 of the sentence's hash, which has 29. */
const HASH_BITS = 25;
const MOST_FLAWS = 63;

export function exampleRank(flaws: number, hash: number): number {
  return (Math.min(flaws, MOST_FLAWS) << HASH_BITS) + (hash >>> (29 - HASH_BITS));
}

export const flawsOf = ({ rank }: Pick<Example, "rank">): number => rank >>> HASH_BITS;

const decoder = new TextDecoder();

/** An example of a table. Most lose to another by their rank alone, so it is decoded only if it is read. */
export class KeptExample {
  private decoded: Example | undefined = undefined;

  constructor(
    readonly rank: number,
    private readonly store: ExampleStore,
    private readonly place: number,
  ) {}

  read(): Example {
    this.decoded ??= JSON.parse(decoder.decode(recordAt(this.store, this.place))) as Example;
    return this.decoded;
  }
}

export function keptExamples(store: ExampleStore, row: number): KeptExample[] {
  const kept: KeptExample[] = [];
  for (let place = row * ROW; place < (row + 1) * ROW && isTaken(store, place); place += PLACE) {
    kept.push(new KeptExample(store.places[place + RANK], store, place));
  }
  return kept;
}

/**
 * The examples of a table: two places for each row, the smaller rank first. They are kept as bytes of JSON, since most
 * are only ever copied between threads and written.
 */
export interface ExampleStore {
  /**
   * For each place: its rank, and the start and end of its record. Both count `PAGE_SPAN` for each page before the
   * record's own. A vacant place ends at 0.
   */
  places: Float64Array;
  /** The records lie in pages, since they are the largest thing that a count holds, and one buffer would grow by copying. */
  pages: Uint8Array[];
  /** How many bytes of the last page have been given out. */
  used: number;
  /** By size in `UNIT`s: the starts of the rooms that records have left when they were pushed out. */
  vacant?: number[][];
  /** Set if the pages are another store's, which must stay as they are. */
  isSelection?: true;
}

const PLACE = 3;
const ROW = 2 * PLACE;
const RANK = 0;
const START = 1;
const END = 2;
/** A record gets a room of a multiple of this many bytes, so that a later one is likely to fit it. */
const UNIT = 32;
const PAGE_SPAN = 2 ** 32;
/** Pages grow to a size at which the allocator gives them back to the system once they are free. */
const PAGE_BYTES = { first: 1 << 12, most: 1 << 26 };

const unitsOf = (bytes: number) => Math.ceil(bytes / UNIT);

const encoded = new JsonBytes();

export function emptyExamples(): ExampleStore {
  return { places: new Float64Array(0), pages: [], used: 0 };
}

export function writeExample({ text, form, rank, id, token, particleToken, slots }: Example, json: JsonBytes): void {
  json.value({ text, form, rank, id, token, particleToken, slots });
}

export function offerExample(store: ExampleStore, row: number, example: Example): void {
  encoded.size = 0;
  writeExample(example, encoded);
  offerRecord(store, row, example.rank, encoded.written());
}

/** The examples with their rows in this order. They share the pages of the store, which must take no more offers. */
export function reorderedExamples({ places, pages, used }: ExampleStore, order: Int32Array): ExampleStore {
  const moved = new Float64Array(used === 0 ? 0 : order.length * ROW);
  for (let to = 0; to < moved.length; to += ROW) {
    const from = order[to / ROW] * ROW;
    if (from < places.length) for (let cell = 0; cell < ROW; cell++) moved[to + cell] = places[from + cell];
  }
  return { places: moved, pages, used };
}

/** An empty store that is filled from this one alone, and so needs no pages of its own. */
export function selectionFrom({ pages, used }: ExampleStore): ExampleStore {
  return { places: new Float64Array(0), pages, used, isSelection: true };
}

export function copyExamples(source: ExampleStore, from: number, target: ExampleStore, to: number): void {
  const { places } = source;
  for (let place = from * ROW; place < (from + 1) * ROW && isTaken(source, place); place += PLACE) {
    const start = target.isSelection ? places[place + START] : undefined;
    offerRecord(target, to, places[place + RANK], recordAt(source, place), start);
  }
}

export const hasExamples = (store: ExampleStore, row: number): boolean => isTaken(store, row * ROW);

/** A row's examples, each as JSON. */
export function exampleRecords(store: ExampleStore, row: number): Uint8Array[] {
  const records: Uint8Array[] = [];
  for (let place = row * ROW; place < (row + 1) * ROW && isTaken(store, place); place += PLACE) {
    records.push(recordAt(store, place));
  }
  return records;
}

function isTaken({ places }: ExampleStore, place: number): boolean {
  return place < places.length && places[place + END] > 0;
}

function recordAt({ pages, places }: ExampleStore, place: number): Uint8Array {
  const start = places[place + START];
  const page = Math.floor(start / PAGE_SPAN);
  const { buffer, byteOffset } = pages[page];
  return new Uint8Array(buffer, byteOffset + start - page * PAGE_SPAN, places[place + END] - start);
}

/**
 * Offers an example that `writeExample` has encoded.
 * @param held Its start, if it lies in the store's pages already.
 */
export function offerRecord(store: ExampleStore, row: number, rank: number, record: Uint8Array, held?: number): void {
  if (row * ROW >= store.places.length) {
    const grown = new Float64Array(Math.ceil(1.5 * (row + 1)) * ROW);
    grown.set(store.places);
    store.places = grown;
  }
  const { places } = store;
  let place = row * ROW;
  if (isTaken(store, place) && rank > places[place + RANK]) place += PLACE;
  if (isTaken(store, place)) {
    // Equal ranks are one sentence that the corpus repeats.
    const order = rank - places[place + RANK] || Buffer.compare(record, recordAt(store, place));
    if (order >= 0) return;
    const demotes = place === row * ROW && rank !== places[place + RANK];
    vacate(store, demotes ? place + PLACE : place);
    if (demotes) places.copyWithin(place + PLACE, place, place + PLACE);
  }
  const start = held ?? roomFor(store, unitsOf(record.length));
  if (held === undefined) store.pages[Math.floor(start / PAGE_SPAN)].set(record, start % PAGE_SPAN);
  places[place + RANK] = rank;
  places[place + START] = start;
  places[place + END] = start + record.length;
}

function vacate(store: ExampleStore, place: number): void {
  if (store.isSelection || !isTaken(store, place)) return;
  const start = store.places[place + START];
  const units = unitsOf(store.places[place + END] - start);
  store.vacant ??= [];
  store.vacant[units] ??= [];
  store.vacant[units].push(start);
}

/** The start of a room of this size: one that has been left, or else a new one. */
function roomFor(store: ExampleStore, units: number): number {
  const left = store.vacant?.[units]?.pop();
  if (left !== undefined) return left;
  const { pages } = store;
  const size = UNIT * units;
  const last = pages.at(-1)?.length ?? 0;
  if (store.used + size > last) {
    pages.push(Buffer.allocUnsafeSlow(Math.max(size, PAGE_BYTES.first, Math.min(4 * last, PAGE_BYTES.most))));
    store.used = 0;
  }
  store.used += size;
  return (pages.length - 1) * PAGE_SPAN + store.used - size;
}
