import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { decodeUtf8 } from "../../io/text.ts";
import { TOO_LONG } from "./columns.ts";
import { endOfValue, Openings } from "./json-spans.ts";
import { type Dialect, isWord, notJson, tooDeep, transcribeValue } from "./json-values.ts";
import { Transcript, type TranscriptBlock } from "./transcript.ts";

/** The end of the input, to stream-json's tokeniser. */
const NONE = Symbol.for("object-stream.none");

/** Builds values from JSON text, and takes each unit out of its list as soon as it is complete. */
class Units {
  readonly transcript = new Transcript();
  line = 1;
  private readonly tokenise = jsonParser({ streamValues: false, jsonStreaming: true, maxDepth: LIMITS.nesting });
  private readonly assembler = new Assembler();
  private readonly openings = new Openings();
  /** The lines on which the open lists and objects start that may be units. */
  private readonly starts: number[] = [];
  /** How many lists and objects are open within a field of a unit. */
  private within = 0;
  /** Characters read since the last unit. */
  private held = 0;

  constructor(private readonly dialects: readonly Dialect[]) {}

  write(text: string): void {
    for (let at = 0, fed = 0; at < text.length; ) {
      at = this.openings.next(text, at);
      this.writeLines(text.slice(fed, at));
      const end = at < text.length ? this.takeWhole(text, at) : 0;
      fed = end || at;
      at = end || at + 1;
      if (!end && at === text.length) this.writeLines(text.slice(fed));
    }
    if (this.held > LIMITS.unitBytes) {
      throw new VerbclassError(`a document is longer than ${LIMITS.unitBytes >> 20} MB`, "Parse the text in parts");
    }
  }

  /** The tokeniser counts no lines, so it gets one at a time. */
  private writeLines(text: string): void {
    for (let start = 0, end = 0; start < text.length; start = end) {
      const lineEnd = text.indexOf("\n", start) + 1;
      end = lineEnd || text.length;
      this.held += end - start;
      this.feed(text.slice(text.charCodeAt(start) === 0xfeff && this.assembler.done ? start + 1 : start, end));
      if (lineEnd) this.line++;
    }
  }

  /**
   * Reads the list or object at `start` with `JSON.parse`, which is several times faster than the tokeniser, and returns
   * its end. It returns 0 for what the tokeniser must read: a value that goes on past the text, a damaged one, and one
   * that holds units, each of which needs its own line.
   */
  private takeWhole(text: string, start: number): number {
    const end = endOfValue(text, start, LIMITS.nesting - this.starts.length - this.within - 1);
    const source = text.slice(start, end);
    if (!source || (!this.isInField && source.includes('"sentences"'))) return 0;
    let value: unknown;
    try {
      value = JSON.parse(source);
    } catch {
      return 0;
    }
    if (!this.isInField && Array.isArray(value) && !(value.length <= LIMITS.sentenceTokens && value.every(isWord)))
      return 0;
    // The tokeniser sees an empty list in the value's place, and so still checks what stands around it.
    this.held += source.length;
    this.feed("[");
    this.assembler.current = value;
    for (let at = source.indexOf("\n"); at >= 0; at = source.indexOf("\n", at + 1)) this.line++;
    this.feed("]");
    return end;
  }

  /** Whether a value that starts here is a part of a unit's field, and so holds no unit. */
  private get isInField(): boolean {
    return this.within > 0 || (this.assembler.key !== null && this.assembler.key !== "sentences");
  }

  feed(text: string | typeof NONE): void {
    let tokens: { values?: Token[] };
    try {
      tokens = this.tokenise(text as string) as typeof tokens;
    } catch (error) {
      throw error instanceof RangeError ? tooDeep() : notJson(error);
    }
    for (const token of tokens.values ?? []) this.consume(token);
  }

  private consume(token: Token): void {
    const { assembler } = this;
    const { name } = token;
    const value = assembler.current;
    if (name === "startObject" || name === "startArray") {
      if (this.isInField) this.within++;
      else this.starts.push(this.line);
    }
    assembler.consume(token);
    if (name !== "endObject" && name !== "endArray") {
      if (assembler.done) this.transcribe(assembler.current, this.line);
    } else if (this.within > 0) this.within--;
    else {
      const line = this.starts.pop()!;
      const isUnit = !isWord(value) && Array.isArray(assembler.current);
      if (assembler.done) this.transcribe(value, line);
      else if (!isUnit && Array.isArray(assembler.current) && assembler.current.length > 2 * LIMITS.sentenceTokens) {
        // A sentence's list also has entries for contractions, but never as many as for words.
        throw new VerbclassError(...TOO_LONG);
      } else if (isUnit) this.transcribe((assembler.current as unknown[]).pop(), line);
    }
  }

  private transcribe(value: unknown, line: number): void {
    transcribeValue(value, this.dialects, this.transcript, line);
    this.held = 0;
  }
}

export async function* transcribeStream(
  chunks: AsyncIterable<Uint8Array>,
  dialects: readonly Dialect[],
): AsyncGenerator<TranscriptBlock> {
  const units = new Units(dialects);
  try {
    for await (const text of decodeUtf8(chunks)) {
      units.write(text);
      if (units.transcript.full) yield units.transcript.take();
    }
    units.feed(NONE);
  } catch (error) {
    if (!(error instanceof VerbclassError) || error.place.line || error.place.file) throw error;
    throw new VerbclassError(error.problem, error.remedy, { line: units.line });
  }
  yield units.transcript.take();
}
