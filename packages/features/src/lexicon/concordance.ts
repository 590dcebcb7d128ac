// Finds the clauses that meet a query, and gives each as a line of its sentence.
import {
  type Clause,
  type ClausePlace,
  type Context,
  clauseRepairer,
  defineClauseJob,
  type Learning,
  markOf,
  type Slot,
  type Study,
  scramble,
  sentenceName,
} from "@verbclass/core";
import { Heap } from "mnemonist";
import { type Inventory, senseAssigner } from "../senses/assignment.ts";
import { type ClauseQuery, clauseMatcher } from "./clause-query.ts";

/**
 * One clause in its sentence. Token numbers count from 1 through the words of `left`, `form` and `right`, in which a
 * space separates two tokens.
 */
export interface ConcordanceLine extends Pick<Clause, "token" | "particleToken" | "voice" | "construction"> {
  /** The id, or else file and line. */
  sentence: string;
  /** The repaired lemma. */
  verb: string;
  /** The frame as it was parsed. */
  frame: string;
  preps: string[];
  /** The tokens before the verb, the verb as it stands, and those after it. */
  left: string;
  form: string;
  right: string;
  auxiliaries: string[];
  /** Each has the token numbers of its head and its preposition. */
  slots: Slot[];
  /** Only where senses were asked for. */
  sense?: string;
}

/** Where the token of this number starts in a text, or -1 if the text was cut off before it. */
function startOf(text: string, token: number): number {
  let start = 0;
  for (let passed = 1; passed < token; passed++) {
    start = text.indexOf(" ", start) + 1;
    if (start === 0) return -1;
  }
  return start;
}

function lineOf(clause: Clause): ConcordanceLine {
  const { sentence, verb, form, frames, token, particleToken, voice, construction, auxiliaries, slots } = clause;
  const { text } = sentence;
  // Clauses stored by release 0.1.0 have no token numbers, so their verb is taken to be the first word of its form.
  const start = token === undefined ? ` ${text} `.indexOf(` ${form} `) : startOf(text, token);
  const end = start < 0 ? -1 : text.indexOf(" ", start);
  return {
    sentence: sentenceName(sentence),
    verb,
    frame: frames[0] ?? "",
    preps: slots.filter((slot) => slot.function === "oblique").map(markOf),
    left: start < 0 ? text : text.slice(0, Math.max(0, start - 1)),
    form,
    right: end < 0 ? "" : text.slice(end + 1),
    token,
    particleToken,
    voice,
    construction,
    auxiliaries,
    slots,
  };
}

/**
 * A random number for a clause. A sample is the clauses with the lowest lots. They depend on nothing but the seed and the
 * clause, so every kind of input and any number of threads give the same sample.
 */
export function lotOf({ sentence, token = 0 }: ClausePlace, seed: number): number {
  return scramble(scramble(scramble(scramble(seed) + sentence.hash) + sentence.line) + token);
}

/** Makes the function that says whether a lot is among the `size` lowest that it has been given so far. */
function lowestLots(size: number): (lot: number) => boolean {
  const lowest = new Heap<number>((a, b) => b - a);
  return (lot) => {
    if (lowest.size >= size && lot >= lowest.peek()!) return false;
    if (lowest.push(lot) > size) lowest.pop();
    return true;
  };
}

/** How much of a store is read, and on how many threads. */
export interface Reading {
  lemmas: readonly string[] | undefined;
  jobs: number;
  /** The observations that the clauses must carry. */
  observers?: readonly string[];
}

/** What to look for. It is plain data, so a job can take it. */
export interface Search {
  query: ClauseQuery;
  learning: Learning;
  /** The number of clauses to draw; by default all are listed. */
  sample?: number | undefined;
  /** With an inventory each line gets its sense, and with `names` it must be one of those. */
  senses?: { inventory: Inventory; names: readonly string[] | undefined } | undefined;
}

/**
 * Makes the function that one thread gives its clauses to. It hands the line of each match to `found`.
 * @param isWanted Sees each match first. The text of a sentence is costly to get from a store, so it is read only then.
 */
export function searcher(
  { query, learning, senses }: Search,
  context: Context,
  found: (line: ConcordanceLine) => void,
  isWanted?: (clause: Clause) => boolean,
): (clause: Clause) => void {
  const senseOf = senses && senseAssigner(senses.inventory, context);
  const [repair, matches] = [clauseRepairer(learning, context), clauseMatcher(query)];
  return (given) => {
    const clause = given.onlyFor === undefined && repair(given);
    if (!clause || !matches(clause)) return;
    const sense = senseOf?.(clause);
    if ((senses?.names && !senses.names.includes(sense!)) || isWanted?.(clause) === false) return;
    found(sense ? { ...lineOf(clause), sense } : lineOf(clause));
  };
}

export const concordanceJob = defineClauseJob({
  name: "concordance",
  summary: "Finds the clauses that meet the conditions of a concordance",
  start(search: Search, context) {
    const mayBeDrawn = search.sample === undefined ? undefined : lowestLots(search.sample);
    let block = { lines: [] as ConcordanceLine[], lots: [] as number[], matches: 0 };
    function hasChance(clause: Clause): boolean {
      block.matches++;
      if (!mayBeDrawn) return true;
      const lot = lotOf(clause, context.seed);
      return mayBeDrawn(lot) && block.lots.push(lot) > 0;
    }
    return {
      take: searcher(search, context, (line) => block.lines.push(line), hasChance),
      flush() {
        const found = block;
        block = { lines: [], lots: [], matches: 0 };
        return found;
      },
    };
  },
});

/** The lines that meet a query, in batches and in corpus order. At the end it returns how many there are, drawn or not. */
export async function* findLines(
  study: Study,
  search: Search,
  reading: Reading,
): AsyncGenerator<ConcordanceLine[], number> {
  const { sample } = search;
  const candidates: { line: ConcordanceLine; lot: number; place: number }[] = [];
  let matches = 0;
  // Copying all lines of a store between threads would cost more than making them.
  const jobs = reading.lemmas && study.store && sample === undefined ? 1 : reading.jobs;
  for await (const { output } of study.scan(concordanceJob, search, { ...reading, jobs })) {
    const { lines, lots } = output;
    matches += output.matches;
    if (sample === undefined) yield lines;
    for (const [at, lot] of lots.entries()) candidates.push({ line: lines[at], lot, place: candidates.length });
  }
  if (sample !== undefined) {
    const drawn = candidates.sort((a, b) => a.lot - b.lot).slice(0, sample);
    yield drawn.sort((a, b) => a.place - b.place).map(({ line }) => line);
  }
  return matches;
}
