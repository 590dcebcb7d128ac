import {
  CORPUS_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  learningOf,
  lowerCase,
  nameSome,
  type OptionsOf,
  quote,
  REPAIR_OPTIONS,
  type Study,
  VerbclassError,
} from "@verbclass/core";
import {
  type ClauseQuery,
  type ConcordanceLine,
  findLines,
  frameParts,
  typedFrame,
  valencies,
  verbEntry,
} from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, fieldColumns, streamed } from "../terminal/rows.ts";
import { typedVerbs } from "../typed-verbs.ts";

const CONDITIONS = {
  verb: { type: "string", value: "lemma", list: true, summary: "a verb to look for" },
  frame: { type: "string", value: "frame", summary: "a frame of the lexicon, as in nad or np.auf:Acc" },
  expression: { type: "string", value: "words", summary: "a fixed expression of the lexicon" },
  preposition: { type: "string", value: "mark", list: true, summary: "a preposition, as in auf or auf:Acc" },
  filler: { type: "string", value: "lemma", list: true, summary: "the head of a slot, as in Antwort or auf=Antwort" },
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
  ...EXTRACTION_OPTIONS,
  ...REPAIR_OPTIONS,
} as const;

export type ConcordanceOptions = OptionsOf<typeof OPTIONS>;

/**
 * The valencies by which the clauses of a lexicon row are found. A named verb whose entry lacks the frame gets none, so
 * that a lexicographer can still see the clauses which the lexicon took for adjuncts or for a parser's errors.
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
  if (!verbs) return expression === undefined ? undefined : valencies(study);
  const listed: string[] = [];
  for (const verb of verbs) {
    const rows = (await verbEntry(study, verb))?.rows ?? [];
    const expressions = rows.flatMap((row) => row.expression || []);
    if (expression !== undefined && !expressions.map(lowerCase).includes(lowerCase(expression))) {
      study.context.note(
        `${quote(verb)} lacks that expression; it has ${nameSome([...new Set(expressions)]) || "none"}`,
      );
    } else if (expression === undefined && !rows.some((row) => row.frame === frame && !row.expression)) {
      study.context.note(
        `the lexicon lacks ${frame} for ${quote(verb)}, so its clauses are matched as they were parsed`,
      );
    } else listed.push(verb);
  }
  return valencies(study, listed);
}

/**
 * The clauses that meet all conditions, in batches and in corpus order. At the end the generator returns their number,
 * which with `sample` is the number that the lines were drawn from.
 */
export async function* concordance(
  given: Given,
  options: ConcordanceOptions,
): AsyncGenerator<ConcordanceLine[], number> {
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
  const learning = await learningOf(study);
  const verbs = typed?.length ? await typedVerbs(study, typed, learning) : undefined;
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
  const matches = yield* findLines(study, search);
  if (matches === 0) study.context.note("no clause meets the conditions");
  else if (sample !== undefined) study.context.note(`${Math.min(sample, matches)} of ${matches} clauses`);
  return matches;
}

const COLUMNS: Columns<ConcordanceLine> = {
  ...fieldColumns(["sentence", "verb", "frame"]),
  preps: ({ preps }) => preps.join(","),
  ...fieldColumns(["left", "form", "right", "token"]),
};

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
  run: concordance,
  output: streamed(COLUMNS, centred),
});
