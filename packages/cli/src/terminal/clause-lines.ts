// There are millions of clauses, so they are written as lines on the threads that find them.
import {
  type Cell,
  type Clause,
  ClauseWriter,
  type Context,
  clauseRepairer,
  defineClauseJob,
  type Learning,
  markOf,
  ROW_FORMATS,
  type RowFormat,
  type SlotFunction,
  sentenceName,
} from "@verbclass/core";

const CLAUSE_COLUMNS = ["sentence", "verb", "frame", "preps", "form", "voice", "construction", "slots", "token"];

export type ClauseFormat = "ndjson" | "text" | RowFormat;

/** The wide table has a column of heads for each of these. */
const FUNCTIONS = [
  "subject",
  "object",
  "indirect",
  "genitive",
  "reflexive",
  "expletive",
  "oblique",
  "infinitive",
  "clause",
  "predicative",
  "adjunct",
] as const satisfies SlotFunction[];

/** How clauses are written. */
export interface ClauseWriting {
  format: ClauseFormat;
  /** With this, rows and text show repaired and settled clauses, and rows are those of the wide table. */
  learning?: Learning | undefined;
  /** Repaired lemmas. Only their clauses are written. */
  verbs?: readonly string[] | undefined;
  /** The keys of the metadata that the wide table shows after `file`. */
  keys?: readonly string[] | undefined;
}

/** The headings of the rows. A key of the metadata that is also the name of a column gets the prefix `meta_`. */
export function clauseColumns({ learning, keys = [] }: ClauseWriting): string[] {
  if (!learning) return CLAUSE_COLUMNS;
  const own = [...CLAUSE_COLUMNS, "lemma", ...FUNCTIONS, "auxiliary", "perfect", "file"];
  return [...own, ...keys.map((key) => (own.includes(key) ? `meta_${key}` : key))];
}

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

/** Several heads of one function are separated by commas, so those of `oblique` line up with `preps`. */
function wideCells({ slots, auxiliaries, perfect, sentence }: Clause, keys: readonly string[]): Cell[] {
  const heads: (string | undefined)[] = FUNCTIONS.map(() => undefined);
  for (const slot of slots) {
    const column = FUNCTIONS.indexOf(slot.function);
    const head = slot.head?.replaceAll(",", "/") ?? "";
    heads[column] = heads[column] === undefined ? head : `${heads[column]},${head}`;
  }
  const metadata = keys.length > 0 ? (sentence.metadata ?? {}) : {};
  const values = keys.map((key) => (Object.hasOwn(metadata, key) ? metadata[key] : undefined));
  return [...heads, auxiliaries.join(","), perfect, sentence.file, ...values];
}

/** Makes the function that gives a clause's line, or nothing for a clause that is left out. */
/** The function that writes a clause to `lines`, and says whether it was one of those wanted. */
function writerOf({ format, learning, verbs, keys = [] }: ClauseWriting, lines: ClauseWriter, context: Context) {
  const repair = learning && clauseRepairer(learning, context);
  const wanted = verbs && new Set(verbs);
  return (given: Clause): boolean => {
    if (given.onlyFor !== undefined && format !== "ndjson") return false;
    // A lemma that is no verb keeps its row, so that the table has every clause.
    const clause = repair ? (repair(given) ?? { ...given, verb: "" }) : given;
    if (wanted && !wanted.has(clause.verb)) return false;
    // Records keep the parser's lemma, since the next stage repairs it.
    if (format === "ndjson") lines.write(given);
    else if (format === "text") lines.verbatim(clauseText(clause));
    else {
      const cells = clauseRow(clause);
      lines.verbatim(ROW_FORMATS[format](repair ? [...cells, given.verb, ...wideCells(clause, keys)] : cells));
    }
    return true;
  };
}

export const writeClausesJob = defineClauseJob({
  name: "write-clauses",
  summary: "Writes the clauses of a corpus",
  start(writing: ClauseWriting, context) {
    const lines = new ClauseWriter();
    const write = writerOf(writing, lines, context);
    let clauses = 0;
    return {
      take(clause) {
        if (write(clause) && clause.onlyFor === undefined) clauses++;
      },
      flush() {
        const block = { bytes: lines.take() as Uint8Array, clauses };
        clauses = 0;
        return block;
      },
    };
  },
});
