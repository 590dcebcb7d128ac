// A frequent verb has a hundred thousand lines, so they are written on the threads that find them.
import { defineClauseJob, ROW_FORMATS, type RowFormat, recordLine } from "@verbclass/core";
import { type ConcordanceLine, type Search, startSearch } from "@verbclass/features";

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

export function writtenLines(lines: readonly ConcordanceLine[], format: LineFormat): string {
  if (format === "ndjson") return lines.map((line) => recordLine(line)).join("");
  return lines.map((line) => (format === "text" ? centred(line) : ROW_FORMATS[format](lineRow(line)))).join("");
}

export const writeConcordanceJob = defineClauseJob({
  name: "write-concordance",
  summary: "Writes the lines of a concordance",
  start({ search, format }: { search: Search; format: LineFormat }, context) {
    const { take, flush } = startSearch(search, context);
    return { take, flush: (): Uint8Array => Buffer.from(writtenLines(flush().lines, format)) };
  },
});
