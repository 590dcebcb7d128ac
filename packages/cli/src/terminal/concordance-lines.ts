// A frequent verb has a hundred thousand lines, so they are written on the threads that find them.
import { defineClauseJob, JsonBytes, ROW_FORMATS, type RowFormat } from "@verbclass/core";
import { type ConcordanceLine, type Search, searcher } from "@verbclass/features";

export type LineFormat = "ndjson" | "text" | RowFormat;

export const LINE_COLUMNS = ["sentence", "verb", "frame", "preps", "left", "form", "right", "token"];

function lineRow({ sentence, verb, frame, preps, left, form, right, token }: ConcordanceLine) {
  return [sentence, verb, frame, preps.join(","), left, form, right, token];
}

/** Characters to each side of the verb in readable text. */
const CONTEXT = 48;

/** A line with its verb in the middle. The verb and a separated particle stand in brackets. */
function centred({ sentence, frame, left, form, right, token = 0, particleToken }: ConcordanceLine): string {
  const marked = (words: string, first: number) =>
    particleToken === undefined
      ? words
      : words
          .split(" ")
          .map((word, at) => (first + at === particleToken && word ? `[${word}]` : word))
          .join(" ");
  const [before, after] = [marked(left, 1).slice(-CONTEXT), marked(right, token + 1).slice(0, CONTEXT)];
  return `${sentence.padEnd(18)} ${frame.padEnd(8)} ${before.padStart(CONTEXT)} [${form}] ${after}\n`;
}

function writeLine(line: ConcordanceLine, format: LineFormat, bytes: JsonBytes): void {
  if (format === "ndjson") {
    bytes.value(line);
    bytes.endLine();
  } else bytes.verbatim(format === "text" ? centred(line) : ROW_FORMATS[format](lineRow(line)));
}

export function writtenLines(lines: readonly ConcordanceLine[], format: LineFormat): Uint8Array {
  const bytes = new JsonBytes();
  for (const line of lines) writeLine(line, format, bytes);
  return bytes.take();
}

export const writeConcordanceJob = defineClauseJob({
  name: "write-concordance",
  summary: "Writes the lines of a concordance",
  start({ search, format }: { search: Search; format: LineFormat }, context) {
    const bytes = new JsonBytes();
    const take = searcher(search, context, (line) => writeLine(line, format, bytes));
    return { take, flush: (): Uint8Array => bytes.take() };
  },
});
