import { isUtf8 } from "node:buffer";
import { TextDecoder } from "node:util";
import { quote, VerbclassError } from "../base/errors.ts";
import { asBuffer, countLines, cutBlocks, lastLineEnd } from "./blocks.ts";
import { Input } from "./input.ts";

const NAME_ENCODING = "Name the file's encoding with --encoding, as in --encoding latin1";

/** @param linesBefore Lines of the input above these bytes. */
export function requireUtf8(bytes: Uint8Array, linesBefore = 0, remedy = NAME_ENCODING): void {
  if (isUtf8(bytes)) return;
  const lines = Buffer.from(bytes).toString("latin1").split("\n");
  const line = linesBefore + lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  throw new VerbclassError("the bytes are not valid UTF-8", remedy, { line });
}

/** Refuses an input whose head shows that it is no text in UTF-8, and says what it is. */
export function requireText(head: string, remedies = { archive: "Unpack it first", encoding: NAME_ENCODING }): void {
  if (head.startsWith("PK\x03\x04") || head.startsWith("ustar", 257)) {
    throw new VerbclassError("found a zip or tar archive or a workbook, expected text", remedies.archive);
  }
  if (head.slice(0, 1000).includes("\0")) {
    throw new VerbclassError("the bytes are not UTF-8 text, but binary data or UTF-16", remedies.encoding, { line: 1 });
  }
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new VerbclassError(
      `there is no encoding called ${quote(encoding)}`,
      "Name one such as latin1, latin2, windows-1250 or utf-16le",
    );
  }
}

/** The same input in UTF-8. */
export async function recoded(input: Input, encoding: string): Promise<Input> {
  const decoder = decoderFor(encoding);
  if (decoder.encoding === "utf-8") return input;
  // Any bytes pass for Latin-1, so the decoder would garble UTF-8 without a word.
  const head = (await input.head()).slice(0, -1);
  if (/\P{ASCII}/u.test(head) && !head.includes("\uFFFD")) {
    throw new VerbclassError(`found UTF-8, expected ${encoding}`, "Leave out --encoding for this file");
  }
  return new Input(input.name, async function* () {
    try {
      for await (const chunk of input.chunks()) yield decoder.decode(chunk, { stream: true });
      yield decoder.decode();
    } catch (error) {
      if (error instanceof VerbclassError) throw error;
      throw new VerbclassError(`the bytes are not valid ${encoding}`, "Check --encoding");
    }
  });
}

/** The same input with line feeds, if its lines end in a carriage return alone. */
export async function withLineFeeds(input: Input): Promise<Input> {
  const head = await input.head();
  if (head.trimEnd().includes("\n") || !head.trimEnd().includes("\r") || head.includes("\0")) return input;
  return new Input(input.name, async function* () {
    for await (const chunk of input.chunks()) yield Uint8Array.from(chunk, (byte) => (byte === 13 ? 10 : byte));
  });
}

/** The whole lines of a stream in batches. A line that is too long or not UTF-8 is refused with its number. */
export async function* lineBatches(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<{ bytes: Buffer; linesBefore: number }> {
  let lines = 0;
  try {
    for await (const { bytes } of cutBlocks(chunks, lastLineEnd)) {
      const batch = { bytes: asBuffer(bytes), linesBefore: lines };
      requireUtf8(bytes);
      lines += countLines(bytes);
      yield batch;
    }
  } catch (error) {
    if (!(error instanceof VerbclassError) || error.place.file) throw error;
    throw new VerbclassError(error.problem, error.remedy, { line: lines + (error.place.line ?? 1) });
  }
}

/** Where the last character starts, which a chunk may hold only in part. */
function lastCharacter(bytes: Uint8Array): number {
  let at = bytes.length - 1;
  while (at > 0 && at > bytes.length - 4 && bytes[at] >> 6 === 2) at--;
  return Math.max(at, 0);
}

/** The text of a stream, piece by piece. Bytes that are not UTF-8 are refused with their line. */
export async function* decodeUtf8(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let lines = 0;
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    const whole = bytes.subarray(0, lastCharacter(bytes));
    rest = bytes.subarray(whole.length);
    requireUtf8(whole, lines);
    lines += countLines(whole);
    yield whole.toString();
  }
  requireUtf8(rest, lines);
  yield rest.toString();
}
