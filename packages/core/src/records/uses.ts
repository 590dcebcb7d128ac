// Single uses of verbs with their senses, as `senses --occurrences` writes them and as people label them.
import { Readable } from "node:stream";
import { type Place, quote, VerbclassError } from "../base/errors.ts";
import { caseless, typedVerb } from "../base/spelling.ts";
import { Input } from "../io/input.ts";
import { readSheet } from "../io/sheet.ts";
import { singleInput } from "../io/sources.ts";
import { parseRecord } from "./envelope.ts";

/** One use of a verb, with its sense. */
export interface Occurrence {
  /** The name of its sentence: the id, or else file and line. */
  sentence: string;
  /** The verb's number in its sentence, from 1. Clauses stored by release 0.1.0 have none. */
  token: number | undefined;
  verb: string;
  sense: string;
}

/** A use whose sense a person has given. */
export interface LabelledUse {
  /** The name of its sentence. In a table, this column may hold the text instead. */
  sentence?: string | undefined;
  /** The sentence's tokens, joined by spaces. A new index cannot change them, so they take precedence over the name. */
  text?: string | undefined;
  token: number;
  verb?: string | undefined;
  sense: string;
}

type Row = { [Field in keyof LabelledUse]?: unknown };

const isRecords = (head: string) => /^\s*(\[\s*)?\{/.test(head);

/** Whether the first record or the header of an input names a token and a sense. */
export async function holdsUses(input: Input): Promise<boolean> {
  const [first] = (await input.head()).replace(/^[\s[]*/, "").split("\n", 1);
  return /\btoken\b/i.test(first) && /\bsense\b/i.test(first);
}

async function linesOf(input: Input): Promise<AsyncIterable<string>> {
  const { createInterface } = await import("node:readline");
  return createInterface({ input: Readable.from(input.chunks()), crlfDelay: Number.POSITIVE_INFINITY });
}

async function recordsIn(input: Input, wanted: ReadonlySet<unknown> | undefined): Promise<[Row, Place][]> {
  const rows: [Row, Place][] = [];
  let line = 0;
  try {
    for await (const written of await linesOf(input)) {
      line++;
      // `--format json` writes the same records, one on each line of a list.
      const text = written.trim().replace(/^[[\]]$|,$/, "");
      const row: Row | "" = text && parseRecord(text, line);
      if (row && (wanted?.has(row.sentence) ?? true)) rows.push([row, { file: input.name, line }]);
    }
  } catch (error) {
    throw error instanceof VerbclassError ? error.within(input.name) : error;
  }
  return rows;
}

/** A corpus has more uses than a typed table may have rows, so the lines of other sentences are emptied beforehand. */
function narrowed(table: Input, wanted: ReadonlySet<unknown>): Input {
  return new Input(table.name, async function* () {
    const kept: string[] = [];
    for await (const line of await linesOf(table)) {
      const sentence = line.slice(0, line.indexOf("\t"));
      kept.push(kept.length === 0 || wanted.has(sentence) || /^\W/.test(sentence) ? line : "");
    }
    yield `${kept.join("\n")}\n`;
  });
}

async function rowsIn(input: Input, wanted: ReadonlySet<unknown> | undefined): Promise<[Row, Place][]> {
  const [file, head] = [input.name, await input.head()];
  if (isRecords(head)) return recordsIn(input, wanted);
  const table = wanted && head.startsWith("sentence\t") ? narrowed(input, wanted) : input;
  const rows = await readSheet(table, ["sentence", "token", "verb", "sense"], ["verb"]);
  // Only a table without a header can lack a fourth cell in every row, and its third column is then the sense.
  const lacksVerbs = rows.every(({ cells }) => cells.length < 4);
  return rows.map(({ cells: [sentence, token, third, fourth], line }) => [
    lacksVerbs ? { sentence, token, sense: third } : { sentence, token, verb: third, sense: fourth },
    { file, line },
  ]);
}

const wordsIn = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : "";

function useOf(row: Row, place: Place): LabelledUse {
  const [sentence, text, token, verb, sense] = [row.sentence, row.text, row.token, row.verb, row.sense].map(wordsIn);
  if (!sentence && !text) {
    throw new VerbclassError("found a use without its sentence", "Give the sentence's id or its text", place);
  }
  if (!/^[1-9]\d*(\.0+)?$/.test(token)) {
    throw new VerbclassError(
      `found ${quote(token)} as the token, expected the verb's number in its sentence, from 1`,
      "Give the columns sentence, token and sense, as senses --occurrences writes them",
      place,
    );
  }
  const known = { sentence: sentence || undefined, text: text || undefined, verb: verb ? typedVerb(verb) : undefined };
  return { ...known, token: Number(token), sense };
}

/** What tells a use from all others. */
export function useKey({ sentence, text, token }: Pick<LabelledUse, "sentence" | "text" | "token">): string {
  return `${token} ${text ?? sentence}`;
}

/**
 * Reads uses from tables, records and objects. A row without a sense is one that nobody has labelled yet, and is left
 * out. Senses that differ only in letter case are one, and a use with two senses is refused.
 * @param wanted The names of the sentences that matter. A file's uses in other sentences may be left out.
 */
export async function readUses(
  items: readonly (string | Input | LabelledUse | Occurrence)[],
  wanted?: ReadonlySet<unknown>,
): Promise<LabelledUse[]> {
  const uses = new Map<string, LabelledUse>();
  const spellings = new Map<string, string>();
  for (const item of items) {
    const source = typeof item === "string" ? await singleInput(item) : item;
    const rows = source instanceof Input ? await rowsIn(source, wanted) : [[source, {}] as const];
    for (const [row, place] of rows) {
      if (!wordsIn(row.sense)) continue;
      const use = useOf(row, place);
      if (!spellings.has(caseless(use.sense))) spellings.set(caseless(use.sense), use.sense);
      use.sense = spellings.get(caseless(use.sense))!;
      const earlier = uses.get(useKey(use));
      if (earlier && earlier.sense !== use.sense) {
        const problem = `token ${use.token} of ${quote(use.text ?? use.sentence!)} has two senses, ${quote(earlier.sense)} and ${quote(use.sense)}`;
        throw new VerbclassError(problem, "Keep one", place);
      }
      uses.set(useKey(use), use);
    }
  }
  return [...uses.values()];
}
