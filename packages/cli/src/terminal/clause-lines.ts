// There are millions of clauses, so they are written as lines on the threads that find them.
import {
  type Cell,
  type Clause,
  defineClauseJob,
  detach,
  markOf,
  ROW_FORMATS,
  type RowFormat,
  recordLine,
  sentenceName,
} from "@verbclass/core";

export const CLAUSE_COLUMNS = ["sentence", "verb", "frame", "preps", "form", "voice", "construction", "slots", "token"];

export type ClauseFormat = "ndjson" | "text" | RowFormat;

function slotsInWords({ slots }: Clause): string {
  return slots.map((slot) => `${slot.function}(${[markOf(slot), slot.head].filter(Boolean).join(" ")})`).join(" ");
}

function clauseRow(clause: Clause): Cell[] {
  const { sentence, verb, frames, slots, form, voice, construction, token } = clause;
  const marks = slots.filter((slot) => slot.function === "oblique").map((slot) => markOf(slot).replaceAll(",", "/"));
  return [
    sentenceName(sentence),
    verb,
    frames[0],
    marks.join(","),
    form,
    voice,
    construction,
    slotsInWords(clause),
    token,
  ];
}

function clauseText(clause: Clause): string {
  const { sentence, verb, frames, voice } = clause;
  const start = `${sentenceName(sentence).padEnd(14)} ${verb.padEnd(18)} ${(frames[0] ?? "-").padEnd(9)}`;
  return `${start} ${slotsInWords(clause)}${voice === "passive" ? " [passive]" : ""}\n`;
}

function writerOf(format: ClauseFormat): (clause: Clause) => string {
  if (format === "ndjson") return (clause) => recordLine({ ...clause, sentence: detach(clause.sentence) });
  if (format === "text") return clauseText;
  return (clause) => ROW_FORMATS[format](clauseRow(clause));
}

export const writeClausesJob = defineClauseJob({
  name: "write-clauses",
  summary: "Writes the clauses of a corpus",
  start(format: ClauseFormat) {
    const write = writerOf(format);
    const lines: string[] = [];
    return {
      take(clause) {
        if (format === "ndjson" || clause.onlyFor === undefined) lines.push(write(clause));
      },
      flush: (): Uint8Array => Buffer.from(lines.splice(0).join("")),
    };
  },
});
