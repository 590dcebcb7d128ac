import {
  CORPUS_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  type LabelledUse,
  leading,
  type Occurrence,
  type OptionsOf,
  orObject,
  REPAIR_OPTIONS,
  readUses,
  type Study,
  VECTOR_OPTIONS,
  VERB_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import {
  DEFAULT_INDUCER,
  findOccurrences,
  findSenses,
  labelledVerbs,
  type Sense,
  selectionOf,
} from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, fieldColumns, listed, streamed } from "../terminal/rows.ts";
import { fillerTexts, frameTexts, senseLines } from "../terminal/sense-lines.ts";
import { chooseVerbs } from "./lexicon.ts";

/** The options that say how senses are found. Every command that shows senses has them. */
export const SENSE_OPTIONS = {
  labelled: {
    type: "path",
    list: true,
    ...orObject<LabelledUse>(),
    summary: "a table of sentence, token and sense, whose senses are spread over the other uses",
  },
  inducer: { type: "string", rare: true, summary: `how senses are found (default: ${DEFAULT_INDUCER})` },
} as const;

type SenseOptions = OptionsOf<typeof SENSE_OPTIONS>;

/** Whether a command was asked for senses. Saying how to find them is asking for them. */
export function wantsSenses({ senses, labelled, inducer }: SenseOptions & { senses?: boolean | undefined }): boolean {
  return senses === true || labelled !== undefined || inducer !== undefined;
}

const OPTIONS = {
  verb: { type: "string", value: "lemma", list: true, summary: "a verb whose senses to find" },
  ...VERB_OPTIONS,
  ranks: VECTOR_OPTIONS.ranks,
  ...SENSE_OPTIONS,
  ...EXTRACTION_OPTIONS,
  ...REPAIR_OPTIONS,
} as const;

export type SensesOptions = OptionsOf<typeof OPTIONS>;

/**
 * Finds the senses of some verbs, for this command and the others that show them.
 * @param choose Gives the repaired lemmas. It is called once the labels are read, so that a fault in them shows at once.
 */
export async function sensesIn(
  study: Study,
  asked: SenseOptions,
  choose: (labels: readonly LabelledUse[]) => readonly string[] | Promise<readonly string[]>,
) {
  const { labelled = [], inducer = DEFAULT_INDUCER } = checkOptions(SENSE_OPTIONS, asked);
  const { kind } = study.source;
  if (!CORPUS_KINDS.some((known) => known === kind) || !study.canReadTwice) {
    const found = kind === "counts" || kind === "vectors" ? kind : "a stream";
    const remedy = "Give a store, which verbclass index writes, or the files of a corpus";
    throw new VerbclassError(`found ${found}, but senses are found by reading single clauses more than once`, remedy);
  }
  study.context.registry.get("inducer", inducer);
  const labels = await readUses(labelled);
  if (labels.length === 0 && labelled.length > 0) study.context.note("no row of --labelled has a sense");
  return findSenses(study, { inducer, labels, verbs: await choose(labels) });
}

/** The listed verbs, those of some ranks, or else the frequent ones. */
export async function chosenVerbs(study: Study): Promise<string[]> {
  const counts = await study.repairedCounts([]);
  const { verbs, ranks } = study.options;
  return ranks && !verbs ? leading(counts.frequencies(), ranks[1]).slice(ranks[0] - 1) : chooseVerbs(counts, study);
}

async function find(given: Given, asked: SensesOptions) {
  const { verb: typed = [], ...options } = checkOptions(OPTIONS, asked);
  const study = await open(given, asked, CORPUS_KINDS);
  const isListed = [options.verbs, options.ranks, options.minFrequency].some((choice) => choice !== undefined);
  const found = await sensesIn(study, asked, async (labels) => {
    const { verbs: named = [] } = await selectionOf(study, typed);
    if (isListed) return [...new Set([...named, ...(await chosenVerbs(study))])];
    if (named.length > 0) return named;
    return labels.length > 0 ? labelledVerbs(study, labels) : chosenVerbs(study);
  });
  return { study, ...found };
}

/**
 * The senses of the chosen verbs, verb by verb and the commonest sense first. Without a choice, the verbs are those of
 * the labelled uses, or else all frequent ones.
 */
export async function senses(given: Given, options: SensesOptions = {}): Promise<Sense[]> {
  return (await find(given, options)).senses;
}

/** Each use of the chosen verbs with its sense, in batches and in corpus order. */
export async function* senseOccurrences(given: Given, options: SensesOptions = {}): AsyncGenerator<Occurrence[]> {
  const { study, inventory } = await find(given, options);
  yield* findOccurrences(study, inventory);
}

const COLUMNS: Columns<Sense> = {
  ...fieldColumns(["verb", "sense", "share", "label"]),
  frames: frameTexts,
  fillers: (sense) => fillerTexts(sense).join("; "),
  example: ({ examples }) => examples[0]?.text,
};

function* text(all: readonly Sense[]): Generator<string> {
  for (const [place, sense] of all.entries()) {
    if (sense.verb !== all[place - 1]?.verb) yield `${place > 0 ? "\n" : ""}${sense.verb}\n`;
    yield* senseLines(sense);
  }
}

const sensesOutput = { ...listed(COLUMNS), text };
const occurrencesOutput = streamed<Occurrence>(
  fieldColumns(["sentence", "token", "verb", "sense"]),
  ({ sentence, token = "", verb, sense }) => `${sentence.padEnd(18)} ${String(token).padStart(3)}  ${verb}  ${sense}\n`,
);

export const sensesCommand = defineCommand({
  name: "senses",
  summary: "list the senses of verbs, or the sense of each use",
  reads: "a store, parser output or clauses",
  group: "ask",
  options: {
    occurrences: { type: "boolean", default: false, summary: "list each use with its sense" },
    ...OPTIONS,
  },
  examples: [
    "verbclass senses de.store --verb bestehen",
    "verbclass senses de.store --verbs mine.txt --occurrences --format tsv",
    "verbclass senses de.store --verb bestehen --labelled mine.tsv",
  ],
  run: async (inputs, options) => (options.occurrences ? senseOccurrences(inputs, options) : senses(inputs, options)),
  output: {
    ndjson: (result) => (Array.isArray(result) ? sensesOutput.ndjson(result) : occurrencesOutput.ndjson(result)),
    text: (result) => (Array.isArray(result) ? sensesOutput.text(result) : occurrencesOutput.text(result)),
    rows: (result, format) =>
      Array.isArray(result) ? sensesOutput.rows(result, format) : occurrencesOutput.rows(result, format),
  },
});
