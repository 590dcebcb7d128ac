// Single uses of verbs with their senses, as `senses --occurrences` writes them and as people label them.
import { text as textOf } from "node:stream/consumers";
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

async function rowsIn(input: Input): Promise<[Row, Place][]> {
  const file = input.name;
  if (isRecords(await input.head())) {
    // `--format json` writes the same records, one on each line of a list.
    const lines = (await textOf(input.chunks())).split("\n").map((line) => line.replace(/^[[\]]$|,$/, ""));
    try {
      return lines.flatMap((line, at) =>
        line.trim() ? [[parseRecord(line, at + 1) as Row, { file, line: at + 1 }]] : [],
      );
    } catch (error) {
      throw error instanceof VerbclassError ? error.within(file) : error;
    }
  }
  const rows = await readSheet(input, ["sentence", "token", "verb", "sense"], ["verb"]);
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
 */
export async function readUses(items: readonly (string | Input | LabelledUse | Occurrence)[]): Promise<LabelledUse[]> {
  const uses = new Map<string, LabelledUse>();
  const spellings = new Map<string, string>();
  for (const item of items) {
    const source = typeof item === "string" ? await singleInput(item) : item;
    const rows = source instanceof Input ? await rowsIn(source) : [[source, {}] as const];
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
