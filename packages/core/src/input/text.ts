import { isUtf8 } from "node:buffer";
import { VerbclassError } from "../errors.ts";
import { countLines } from "./blocks.ts";

/** @param linesBefore Lines of the input above these bytes. */
export function requireUtf8(bytes: Uint8Array, linesBefore = 0): void {
  if (!isUtf8(bytes)) throw notUtf8(bytes, linesBefore);
}

function notUtf8(bytes: Uint8Array, linesBefore: number): VerbclassError {
  const lines = Buffer.from(bytes).toString("latin1").split("\n");
  const line = linesBefore + lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  return new VerbclassError(
    "the bytes are not valid UTF-8",
    "Name the file's encoding with --encoding, as in --encoding latin1",
    { line },
  );
}

/** Where the last character starts, which a chunk may hold only in part. */
function lastCharacter(bytes: Uint8Array): number {
  let at = bytes.length - 1;
  while (at > 0 && at > bytes.length - 4 && bytes[at]! >> 6 === 2) at--;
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
