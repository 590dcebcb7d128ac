import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { decodeUtf8 } from "../../io/text.ts";
import { TOO_LONG } from "./columns.ts";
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
  /** The lines on which the open lists and objects start that may be units. */
  private readonly starts: number[] = [];
  /** How many lists and objects are open within a field of a unit. */
  private within = 0;
  /** Characters read since the last unit. */
  private held = 0;

  constructor(private readonly dialects: readonly Dialect[]) {}

  /** The tokeniser counts no lines, so it gets one at a time. */
  write(text: string): void {
    for (let start = 0, end = 0; start < text.length; start = end) {
      const lineEnd = text.indexOf("\n", start) + 1;
      end = lineEnd || text.length;
      this.held += end - start;
      this.feed(text.slice(text.charCodeAt(start) === 0xfeff && this.assembler.done ? start + 1 : start, end));
      if (lineEnd) this.line++;
    }
    if (this.held > LIMITS.unitBytes) {
      throw new VerbclassError(`a document is longer than ${LIMITS.unitBytes >> 20} MB`, "Parse the text in parts");
    }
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
      if (this.within > 0 || (assembler.key !== null && assembler.key !== "sentences")) this.within++;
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
