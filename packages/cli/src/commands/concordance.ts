import {
  CORPUS_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  lowerCase,
  nameSome,
  type OptionsOf,
  quote,
  REPAIR_OPTIONS,
  ROW_FORMATS,
  type Study,
  VerbclassError,
} from "@verbclass/core";
import {
  type ClauseQuery,
  type ConcordanceLine,
  ENTRY_TABLES,
  FRAME_TABLES,
  findLines,
  frameParts,
  type Reading,
  type Search,
  selectionOf,
  typedFrame,
  type Valency,
  valencies,
} from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { LINE_COLUMNS, type LineFormat, writeConcordanceJob, writtenLines } from "../terminal/concordance-lines.ts";
import { SENSE_OPTIONS, sensesIn, wantsSenses } from "./senses.ts";

const CONDITIONS = {
  verb: { type: "string", value: "lemma", list: true, summary: "a verb to look for" },
  frame: { type: "string", value: "frame", summary: "a frame of the lexicon, as in nad or np.auf:Acc" },
  expression: { type: "string", value: "words", summary: "a fixed expression of the lexicon" },
  preposition: { type: "string", value: "mark", list: true, summary: "a preposition, as in auf or auf:Acc" },
  filler: { type: "string", value: "lemma", list: true, summary: "the head of a slot, as in Antwort or auf=Antwort" },
  sense: { type: "string", value: "name", list: true, summary: "a sense of the verb, as verbclass senses names it" },
  voice: { type: "string", choices: ["active", "passive"], summary: "the voice of the clause" },
  auxiliary: { type: "string", value: "lemma", summary: "an auxiliary or modal of the verb, as in sein" },
  construction: {
    type: "string",
    choices: ["finite", "infinitive", "participle", "attributive"],
    summary: "the construction of the verb",
  },
} as const;

const OPTIONS = {
  ...CONDITIONS,
  sample: { type: "integer", min: 1, summary: "draw this many lines at random; --seed gives others" },
  ...SENSE_OPTIONS,
  ...EXTRACTION_OPTIONS,
  ...REPAIR_OPTIONS,
} as const;

export type ConcordanceOptions = OptionsOf<typeof OPTIONS>;

/**
 * The valencies of the verbs whose entries have the row that is asked for. Other verbs get none, so that a lexicographer
 * can still see the clauses which the lexicon took for adjuncts or for a parser's errors.
 */
async function valenciesFor(study: Study, { verbs, frame, expression }: ClauseQuery) {
  if (frame === undefined && expression === undefined) return undefined;
  // The lexicon names the preposition of each of its frames, so a bare `p` asks for the parser's frame.
  if (expression === undefined && frameParts(frame!)!.includes("p")) return undefined;
  if (!study.canReadTwice) {
    if (expression !== undefined)
      throw new VerbclassError("--expression cannot read a stream", "Name files or a store");
    study.context.note("a stream is read once, so --frame matches the parser's frames and not the lexicon's");
    return undefined;
  }
  const listed = new Map<string, Valency>();
  for (const [verb, valency] of await valencies(study, verbs)) {
    const [, scheme] = [...valency.schemes].find(([name]) => lowerCase(name) === lowerCase(expression ?? "")) ?? [];
    if (scheme && (frame === undefined || scheme.frames.has(frame))) listed.set(verb, valency);
    else if (verbs && expression === undefined) {
      study.context.note(`the lexicon lacks ${frame} for ${quote(verb)}, so its clauses are matched as parsed`);
    } else if (verbs && !scheme) {
      const known = nameSome(valency.expressions.map(({ name }) => name)) || "none";
      study.context.note(`${quote(verb)} lacks that expression; it has ${known}`);
    }
  }
  return listed;
}

/** The senses of the verbs, and how the typed ones are spelt. */
async function sensesFor(
  study: Study,
  verbs: string[] | undefined,
  typed: readonly string[],
  options: ConcordanceOptions,
) {
  if (!verbs) throw new VerbclassError("a sense belongs to a verb", "Give --verb too");
  const { inventory } = await sensesIn(study, options, () => verbs);
  const known = [...new Set([...inventory.verbs.values()].flatMap(({ names }) => [...names.values()]))];
  const names = typed.flatMap((name) => {
    const spelt = known.filter((sense) => lowerCase(sense) === lowerCase(name.normalize().trim()));
    if (spelt.length > 0) return spelt;
    throw new VerbclassError(
      `there is no sense ${quote(name)} of ${nameSome(verbs)}`,
      `Choose from ${nameSome(known)}`,
    );
  });
  return { inventory, names: typed.length > 0 ? names : undefined };
}

/** A search, with the study to make it in. */
interface Asked {
  study: Study;
  search: Search;
  reading: Reading;
}

async function ask(given: Given, options: ConcordanceOptions): Promise<Asked> {
  const {
    verb: typed,
    sample,
    preposition,
    filler,
    voice,
    auxiliary,
    construction,
    ...row
  } = checkOptions(OPTIONS, options);
  const flags = Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[];
  if (sample === undefined && flags.every((flag) => !options[flag]?.length)) {
    throw new VerbclassError("there is nothing to look for", `Give one of --${flags.join(", --")}`);
  }
  const frame = row.frame === undefined ? undefined : typedFrame(row.frame);
  const expression = row.expression?.normalize().trim() || undefined;
  const study = await open(given, options, CORPUS_KINDS);
  if (!study.canReadTwice && !study.source.settings.learned && options.repair !== "none") {
    study.context.note("a stream is read once, so the parser's lemmas are matched unrepaired");
  }
  // Files are then counted once, for the lexicon's rows and for the repairs together.
  if (!study.store && study.canReadTwice && (frame ?? expression))
    await study.counts([...FRAME_TABLES, ...ENTRY_TABLES]);
  const { verbs, learning, reading } = await selectionOf(study, typed);
  const query = {
    verbs,
    frame,
    expression,
    prepositions: preposition,
    fillers: filler,
    voice,
    auxiliary,
    construction,
  };
  const search = { query: { ...query, valencies: await valenciesFor(study, query) }, learning, sample };
  if (!row.sense?.length && !wantsSenses(options)) return { study, search, reading };
  const senses = await sensesFor(study, verbs, row.sense ?? [], options);
  const { observers = [] } = study.context.registry.get("inducer", senses.inventory.inducer);
  return { study, search: { ...search, senses }, reading: { ...reading, observers } };
}

async function* linesOf({ study, search, reading }: Asked): AsyncGenerator<ConcordanceLine[], number> {
  const matches = yield* findLines(study, search, reading);
  if (search.sample !== undefined) study.context.note(`${Math.min(search.sample, matches)} of ${matches} clauses`);
  return matches;
}

/**
 * The clauses that meet all conditions, in batches and in corpus order. At the end the generator returns their number,
 * which with `sample` is the number that the lines were drawn from.
 */
export async function* concordance(
  given: Given,
  options: ConcordanceOptions,
): AsyncGenerator<ConcordanceLine[], number> {
  return yield* linesOf(await ask(given, options));
}

async function* concordanceText(asked: Asked, format: LineFormat): AsyncGenerator<string | Uint8Array> {
  const { study, search, reading } = asked;
  // The header waits for the first block, so that a bad input gives an error and nothing else.
  const waiting = format === "ndjson" || format === "text" ? [] : [ROW_FORMATS[format](LINE_COLUMNS)];
  if (search.sample !== undefined) {
    for await (const lines of linesOf(asked)) yield* [...waiting.splice(0), writtenLines(lines, format)];
    return;
  }
  let size = 0;
  for await (const { output } of study.scan(writeConcordanceJob, { search, format }, reading)) {
    size += output.length;
    yield* [...waiting.splice(0), output];
  }
  yield* waiting;
  if (size === 0) study.context.note("no clause meets the conditions");
}

export const concordanceCommand = defineCommand({
  name: "concordance",
  summary: "list the sentences with a verb, frame, preposition or filler",
  reads: "a store, parser output or clauses",
  group: "ask",
  options: OPTIONS,
  examples: [
    "verbclass concordance de.store --verb warten --preposition auf --filler Antwort --voice active",
    "verbclass concordance de.store --frame nds-dass --sample 50 --format tsv",
  ],
  run: ask,
  output: {
    ndjson: (asked) => concordanceText(asked, "ndjson"),
    text: (asked) => concordanceText(asked, "text"),
    rows: concordanceText,
  },
});
