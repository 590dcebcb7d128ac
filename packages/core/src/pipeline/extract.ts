import { tsvLine } from "../io/tsv.ts";
import { type Clause, detach, markOf, sentenceName } from "../records/clause.ts";
import { recordLine } from "../records/envelope.ts";
import { defineClauseJob } from "./clause-job.ts";

export const CLAUSE_COLUMNS = ["sentence", "verb", "frame", "preps", "form", "voice", "construction", "slots"];

function clauseRow({ sentence, verb, frames, slots, form, voice, construction }: Clause): string[] {
  const prepositional = slots.filter((slot) => slot.function === "oblique");
  const described = slots.map((slot) => `${slot.function}(${[markOf(slot), slot.head].filter(Boolean).join(" ")})`);
  return [
    sentenceName(sentence),
    verb,
    frames[0] ?? "",
    prepositional.map((slot) => markOf(slot).replaceAll(",", "/")).join(","),
    form,
    voice,
    construction,
    described.join(" "),
  ];
}

const WRITERS = {
  ndjson: (clause: Clause) => recordLine({ ...clause, sentence: detach(clause.sentence) }),
  tsv: (clause: Clause) => tsvLine(clauseRow(clause)),
  text(clause: Clause) {
    const [id = "", verb = "", frame, , , voice, , slots] = clauseRow(clause);
    return `${id.padEnd(14)} ${verb.padEnd(18)} ${(frame || "-").padEnd(9)} ${slots}${voice === "passive" ? " [passive]" : ""}\n`;
  },
};

export type ClauseFormat = keyof typeof WRITERS;

/** Writes each block's clauses as lines, on the thread that found them. */
export const writeClausesJob = defineClauseJob({
  name: "write-clauses",
  summary: "Writes the clauses of a corpus",
  start(format: ClauseFormat) {
    const write = WRITERS[format];
    const lines: string[] = [];
    return {
      take: (clause) => void lines.push(write(clause)),
      flush: (): Uint8Array => Buffer.from(lines.splice(0).join("")),
    };
  },
});

export const collectClausesJob = defineClauseJob({
  name: "collect-clauses",
  summary: "Gathers the clauses of a corpus in batches",
  start(_: undefined) {
    const batch: Clause[] = [];
    return {
      take: (clause) => void batch.push({ ...clause, sentence: detach(clause.sentence) }),
      flush: () => batch.splice(0),
    };
  },
});
