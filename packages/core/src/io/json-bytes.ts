const LINE_FEED = 10;
const QUOTE = 34;
const COMMA = 44;
const ZERO = 48;
const OPEN_LIST = 91;
const BACKSLASH = 92;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;
/** Bytes are copied four at a time, so a copy may read and write a little past its end. */
const SLACK = 16;
/** From this length on, one call of the runtime copies quicker than a loop. */
const LONG_COPY = 48;
/**
 * V8 has a dozen kinds of string. Where it has met more than four, it looks for `text.charCodeAt` and `text.length`
 * anew at each use, unless the method is called directly and the text is known to be a string.
 */
const { charCodeAt } = String.prototype;

// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON escapes them
const NEEDS_ESCAPE = /["\\\0-\x1f\ud800-\udfff]/;

const MOST_KEYS = 1000;

interface Key {
  name: string;
  bytes: DataView;
  length: number;
  /** The key that came after it last time. */
  next: Key | undefined;
}

function encodedKey(name: string): Key {
  const { buffer, length } = new TextEncoder().encode(`,${JSON.stringify(name)}:${" ".repeat(SLACK)}`);
  return { name, bytes: new DataView(buffer), length: length - SLACK, next: undefined };
}

/**
 * Writes JSON straight into UTF-8, with the same bytes as `JSON.stringify` gives. Clauses and tables are gigabytes of
 * small values, and making a string of them first takes longer than finding them.
 */
export class JsonBytes {
  size = 0;
  private bytes = Buffer.allocUnsafeSlow(1 << 10);
  private view = new DataView(this.bytes.buffer);
  private readonly keys = new Map<string, Key>();
  private lastKey = encodedKey("");

  value(value: unknown): void {
    if (typeof value === "string") this.string(value);
    else if (typeof value === "number") this.number(value);
    else if (Array.isArray(value)) this.list(value);
    else if (typeof value === "object" && value !== null && !(value as { toJSON?: unknown }).toJSON) this.object(value);
    else this.verbatim(JSON.stringify(value) ?? "null");
  }

  string(text: string): void {
    if (!(text.length < LONG_COPY ? this.unescaped(text) : this.longUnescaped(text)))
      this.verbatim(JSON.stringify(text));
  }

  private longUnescaped(text: string): boolean {
    if (NEEDS_ESCAPE.test(text)) return false;
    this.byte(QUOTE);
    this.verbatim(text);
    this.byte(QUOTE);
    return true;
  }

  /** Writes a string, unless it has a character that needs an escape or is half of a pair. */
  private unescaped(text: string): boolean {
    const { length } = `${text}`;
    const bytes = this.reserve(3 * length);
    let size = this.size;
    bytes[size++] = QUOTE;
    for (let at = 0; at < length; at++) {
      const unit = charCodeAt.call(text, at);
      if (unit < 0x80) {
        if (unit < 0x20 || unit === QUOTE || unit === BACKSLASH) return false;
        bytes[size++] = unit;
        continue;
      }
      if (unit >= 0xd800 && unit < 0xe000) return false;
      if (unit < 0x800) bytes[size++] = 0xc0 | (unit >> 6);
      else {
        bytes[size++] = 0xe0 | (unit >> 12);
        bytes[size++] = 0x80 | ((unit >> 6) & 0x3f);
      }
      bytes[size++] = 0x80 | (unit & 0x3f);
    }
    bytes[size++] = QUOTE;
    this.size = size;
    return true;
  }

  number(value: number): void {
    if (value >= 0 && (value | 0) === value) this.digits(value | 0);
    else this.verbatim(JSON.stringify(value));
  }

  private digits(value: number): void {
    let rest = value;
    const bytes = this.reserve(0);
    for (let power = 10; power <= rest; power *= 10) this.size++;
    let at = this.size++;
    do {
      bytes[at--] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    } while (rest > 0);
  }

  /** Appends text as it stands. */
  verbatim(json: string): void {
    this.size += this.reserve(3 * json.length).write(json, this.size);
  }

  /** Appends bytes that are JSON already. */
  append(json: Uint8Array): void {
    this.reserve(json.length).set(json, this.size);
    this.size += json.length;
  }

  /** Like `append`, for a few bytes of an array. */
  appendShort(json: Uint8Array, start: number, end: number): void {
    const bytes = this.reserve(end - start);
    let size = this.size;
    for (let at = start; at < end; at++) bytes[size++] = json[at];
    this.size = size;
  }

  /** Appends a part of what a writer holds, which may be this one. */
  copy(source: JsonBytes, start: number, end: number): void {
    const length = end - start;
    if (length < LONG_COPY) this.copyFrom(source.view, start, length);
    else this.append(source.written(start, end));
  }

  comma(): void {
    this.byte(COMMA);
  }

  endLine(): void {
    this.byte(LINE_FEED);
  }

  /** The memory whose first `size` bytes have been written. It lasts until more is. */
  get memory(): Uint8Array {
    return this.bytes;
  }

  /** A view of what has been written. It lasts until more is. */
  written(start = 0, end = this.size): Uint8Array {
    return new Uint8Array(this.bytes.buffer, start, end - start);
  }

  /** All that has been written, in memory of its own. The writer starts afresh. */
  take(): Buffer {
    const taken = Buffer.allocUnsafeSlow(this.size);
    taken.set(this.written());
    this.size = 0;
    return taken;
  }

  protected object(record: object): void {
    const start = this.size;
    for (const name in record) {
      const value: unknown = record[name as keyof object];
      if (value === undefined || typeof value === "function") continue;
      this.key(name);
      this.value(value);
    }
    // The brace takes the place of the comma before the first key.
    if (this.size === start) this.byte(COMMA);
    this.byte(CLOSE_OBJECT);
    this.bytes[start] = OPEN_OBJECT;
  }

  /** Writes a comma, the key and a colon. Keys come in much the same order each time, so the next one is guessed. */
  private key(name: string): void {
    const { lastKey } = this;
    let key = lastKey.next;
    if (key?.name !== name) {
      key = this.keys.get(name) ?? this.learnKey(name);
      lastKey.next = key;
    }
    this.lastKey = key;
    this.copyFrom(key.bytes, 0, key.length);
  }

  private learnKey(name: string): Key {
    const key = encodedKey(name);
    if (this.keys.size < MOST_KEYS) this.keys.set(name, key);
    return key;
  }

  private list(items: readonly unknown[]): void {
    this.byte(OPEN_LIST);
    for (let at = 0; at < items.length; at++) {
      if (at > 0) this.byte(COMMA);
      this.value(items[at]);
    }
    this.byte(CLOSE_LIST);
  }

  private copyFrom(source: DataView, start: number, length: number): void {
    this.reserve(length);
    const { view, size } = this;
    for (let at = 0; at < length; at += 4) view.setInt32(size + at, source.getInt32(start + at, true), true);
    this.size = size + length;
  }

  private byte(value: number): void {
    this.reserve(0)[this.size++] = value;
  }

  /** Returns the memory, with room for this many more bytes and `SLACK` besides. */
  private reserve(length: number): Buffer {
    if (this.size + length + SLACK > this.bytes.length) this.grow(2 * (this.size + length + SLACK));
    return this.bytes;
  }

  private grow(capacity: number): void {
    const bytes = Buffer.allocUnsafeSlow(capacity);
    bytes.set(this.written());
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}

/** Pieces of JSON that are encoded once, and then copied wherever they are needed. */
export class JsonPieces {
  private readonly json = new JsonBytes();
  private readonly starts: Int32Array;

  /** @param write Writes the piece of one text. By default, that is the text as a JSON string. */
  constructor(texts: readonly string[], write = (json: JsonBytes, text: string) => json.string(text)) {
    this.starts = new Int32Array(texts.length + 1);
    for (let piece = 0; piece < texts.length; piece++) {
      write(this.json, texts[piece]);
      this.starts[piece + 1] = this.json.size;
    }
  }

  copy(piece: number, target: JsonBytes): void {
    target.copy(this.json, this.starts[piece], this.starts[piece + 1]);
  }
}
