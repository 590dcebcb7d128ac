// Keeps what is costly to derive from a store. An entry is named by a digest of all that it depends on, so none is ever
// stale. An entry that is missing or damaged is derived again, and a folder that cannot be written keeps nothing.
import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { hashText } from "../base/hash.ts";
import { scramble } from "../base/random.ts";
import { namesIn } from "../io/store-folder.ts";
import { digestOf } from "./manifest.ts";
import { DamagedPart, writePieces } from "./parts.ts";
import { Sections } from "./sections.ts";
import { packValue, unpackValue, type ValueSummary } from "./stored-values.ts";

export const CACHE_FOLDER = "cache";

/** Marking an entry as used at every query would be a write for each read. */
const MARK_AFTER_MS = 60_000;

/** With this many, a shelf of a large lexicon takes a few milliseconds to read. */
const SHELVES = 64;

const isSystemError = (error: unknown) => error instanceof Error && "syscall" in error;

export class Cache {
  private readonly folder: string;

  /**
   * @param content The digest of the store.
   * @param mostBytes Past this size, the entries that have been unused for longest are removed.
   */
  constructor(
    private readonly store: string,
    private readonly content: string,
    private readonly mostBytes: number,
  ) {
    this.folder = join(store, CACHE_FOLDER);
  }

  get bytes(): number {
    return this.entries().reduce((sum, { size }) => sum + size, 0);
  }

  get isWritable(): boolean {
    try {
      accessSync(existsSync(this.folder) ? this.folder : this.store, constants.W_OK);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * A value from the cache, or else derived and kept. It must be plain data: objects, arrays, maps and typed arrays.
   * @param key Names the value and all that it depends on besides the store, in a form that JSON can hold.
   */
  async value<Value>(key: unknown, derive: () => Value | Promise<Value>): Promise<Value> {
    const known = this.get<Value>(key);
    if (known) return known.value;
    const value = await derive();
    this.set(key, value);
    return value;
  }

  /**
   * Like `value`, for a value of each of many words. They are kept on a few shelves, so that one is quick to read, and
   * all of them are too. Of two commands that add to a shelf at once, one's additions are lost.
   * @param derive Gives the values of the words that have none yet.
   */
  async values<Value>(
    key: unknown,
    words: readonly string[],
    derive: (missing: readonly string[]) => Promise<Value[]>,
  ): Promise<Value[]> {
    const numberOf = (word: string) => scramble(hashText(word, 0)) % SHELVES;
    const read = (number: number) => this.get<Map<string, Value>>([key, number])?.value ?? new Map<string, Value>();
    const shelves = new Map([...new Set(words.map(numberOf))].map((number) => [number, read(number)]));
    const shelfOf = (word: string) => shelves.get(numberOf(word))!;
    const found = () => words.map((word) => shelfOf(word).get(word)!);
    const missing = words.filter((word) => !shelfOf(word).has(word));
    if (missing.length === 0) return found();
    const derived = await derive(missing);
    for (const [place, word] of missing.entries()) shelfOf(word).set(word, derived[place]);
    this.add(() => {
      for (const number of new Set(missing.map(numberOf))) this.putValue([key, number], shelves.get(number));
    });
    return found();
  }

  get<Value>(key: unknown): { value: Value } | undefined {
    const entry = this.open<ValueSummary>(key);
    try {
      return entry && { value: unpackValue(entry, (array) => this.open(array)!) as Value };
    } catch {
      // The entry is damaged, one of its arrays is gone, or a later release of Node wrote it.
      return undefined;
    }
  }

  set(key: unknown, value: unknown): void {
    this.add(() => this.putValue(key, value));
  }

  /** An entry whose sections can be read one by one. Reading one throws `DamagedPart` if it is not as it was written. */
  open<Summary>(key: unknown): Sections<Summary> | undefined {
    const path = this.pathOf(key);
    try {
      const entry = new Sections<Summary>(path);
      this.attempt(
        () => Date.now() - statSync(path).mtimeMs > MARK_AFTER_MS && utimesSync(path, new Date(), new Date()),
      );
      return entry;
    } catch (error) {
      if (error instanceof DamagedPart) return undefined;
      throw error;
    }
  }

  write(key: unknown, pack: () => readonly Uint8Array[]): void {
    this.add(() => this.put(key, pack()));
  }

  /** Removes the entries of what the store held earlier, and the oldest of those that are too many. */
  trim(): void {
    let bytes = 0;
    for (const { name, size } of this.entries().sort((a, b) => b.used - a.used)) {
      const isCurrent = name.startsWith(this.content);
      if (isCurrent && bytes + size <= this.mostBytes) bytes += size;
      else rmSync(join(this.folder, name), { force: true });
    }
  }

  /** Runs a step that writes entries, and then makes room for them, which takes a look at every entry. */
  private add(step: () => void): void {
    if (!this.isWritable) return;
    step();
    this.attempt(() => this.trim());
  }

  private putValue(key: unknown, value: unknown): void {
    this.put(
      key,
      packValue(value, (array, pieces) => this.put(array, pieces)),
    );
  }

  private put(key: unknown, pieces: readonly Uint8Array[]): void {
    const path = this.pathOf(key);
    const draft = `${path}.${randomBytes(4).toString("hex")}.part`;
    this.attempt(() => {
      mkdirSync(this.folder, { recursive: true });
      writePieces(draft, pieces);
      renameSync(draft, path);
    });
    this.attempt(() => rmSync(draft, { force: true }));
  }

  private entries(): { name: string; size: number; used: number }[] {
    return namesIn(this.folder).flatMap((name) => {
      const found = statSync(join(this.folder, name), { throwIfNoEntry: false });
      return found && /^[0-9a-f]{16}-[0-9a-f]{16}\b/.test(name) ? { name, size: found.size, used: found.mtimeMs } : [];
    });
  }

  private pathOf(key: unknown): string {
    return join(this.folder, `${this.content}-${digestOf([JSON.stringify(key)])}`);
  }

  /** A full disk or a folder that someone removes must not fail a query. */
  private attempt(step: () => unknown): void {
    try {
      step();
    } catch (error) {
      if (!isSystemError(error)) throw error;
    }
  }
}
