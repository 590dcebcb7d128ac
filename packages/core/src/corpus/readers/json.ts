import { VerbclassError } from "../../base/errors.ts";
import { asBuffer, type Block } from "../../io/blocks.ts";
import { peek } from "../../io/peek.ts";
import { lineBatches } from "../../io/text.ts";
import type { Format, PlacedBlock } from "../../plugins/reading.ts";
import { type Dialect, notJson, transcribeValue } from "./json-values.ts";
import { Transcript, transcriptParser } from "./transcript.ts";

/** JSON whose first line is longer is streamed, even if it has a value on each line. */
const FIRST_LINE_BYTES = 4 << 20;

interface LinesBlock extends PlacedBlock {
  linesBefore: number;
}

function isValue(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

async function* split(source: AsyncIterable<Uint8Array>, dialects: readonly Dialect[]): AsyncGenerator<PlacedBlock> {
  const { start, chunks } = await peek(source, FIRST_LINE_BYTES);
  const [, first = "", next] = /^\s*([^\n]*)\n\s*(\S)?/.exec(start.toString()) ?? [];
  // A damaged first line of JSON Lines is followed by another value; the start of a list or object is short.
  const hasLines = isValue(first) || (first.startsWith('{"') && next === "{" && !/[,:[]\s*$/.test(first));
  if (!hasLines) return yield* (await import("./json-stream.ts")).transcribeStream(chunks, dialects);
  for await (const batch of lineBatches(chunks)) yield { ...batch, placed: true };
}

function transcribeLines({ bytes, linesBefore }: LinesBlock, dialects: readonly Dialect[]): Block {
  const transcript = new Transcript();
  const buffer = asBuffer(bytes);
  for (let start = 0, end = 0, line = linesBefore + 1; start < buffer.length; start = end, line++) {
    end = buffer.indexOf(10, start) + 1 || buffer.length;
    const text = buffer.toString("utf8", start, end).trim();
    try {
      if (text) transcribeValue(JSON.parse(text), dialects, transcript, line);
    } catch (error) {
      transcript.reject(error instanceof VerbclassError ? error : notJson(error), line);
    }
  }
  return transcript.take();
}

/** JSON Lines are parsed on the threads; any other JSON is streamed, one unit at a time. */
export function jsonFormat(dialects: readonly Dialect[]): Format {
  return {
    split: (chunks) => split(chunks, dialects),
    parser(sentence, sink) {
      const parse = transcriptParser(sentence, sink);
      return (block) => parse("linesBefore" in block ? transcribeLines(block as LinesBlock, dialects) : block);
    },
  };
}
