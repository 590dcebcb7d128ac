import {
  COUNT_KINDS,
  Counts,
  checkOptions,
  extractionSettings,
  FREQUENCY_TABLE,
  mergeCounts,
  type OptionsOf,
  type RowFormat,
  type Study,
  settleCounts,
  VerbclassError,
} from "@verbclass/core";
import {
  compareByFrame,
  compareByVerb,
  FRAME_TABLES,
  type FrameComparison,
  JUDGE_TABLES,
  rowCounts,
  type VerbComparison,
  valencies,
} from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, listed } from "../terminal/rows.ts";
import { chooseVerbs, FRAME_OPTIONS } from "./lexicon.ts";

const OPTIONS = {
  versus: { type: "string", value: "key=value", list: true, summary: "the part of the store to set against --where" },
  ...FRAME_OPTIONS,
} as const;

export type CompareOptions = OptionsOf<typeof OPTIONS>;

const TABLES = [...FRAME_TABLES, ...JUDGE_TABLES];

/** The tables that a comparison reads, as far as both sides have them. Which others were counted does not matter. */
async function comparable(studies: readonly Study[]): Promise<Counts[]> {
  const sides = [await studies[0].counts(TABLES), await studies[1].counts(TABLES)];
  const shared = JUDGE_TABLES.filter((name) => sides.every((counts) => counts.has(name)));
  const tables = [FREQUENCY_TABLE, ...FRAME_TABLES, ...shared, ...studies[0].repairTables];
  return sides.map((counts) => {
    const sources = new Map(tables.map((name) => [name, { load: () => counts.table(name) }]));
    return new Counts(extractionSettings(counts.settings), counts.totals, sources);
  });
}

/** The repaired counts of two corpora, and the study of both, from which verbs and frames are judged. */
interface Sides {
  sides: Counts[];
  together: Study;
}

/** Two inputs. With --where and --versus, each is a store of which a part is taken. */
async function twoCorpora(first: Given, second: Given, options: CompareOptions): Promise<Sides> {
  const study = await open(first, options, COUNT_KINDS);
  // The tables that the options name have been read, and are handed on as rows.
  const { verbs, corrections, multiwords } = study.options;
  const read = { ...options, verbs, corrections, multiwords };
  const other = await open(second, { ...read, where: options.versus ?? options.where }, COUNT_KINDS);
  const sides = await comparable([study, other]);
  const together = await open(mergeCounts(sides), { ...read, where: undefined });
  const [repairs, decisions] = [await together.repairs(), await together.decisions()];
  return { sides: sides.map((counts) => settleCounts(counts, decisions, study.context, repairs)), together };
}

/** Two parts of one store. They share its lemmas and the frames of its lexicon. */
async function twoParts(given: Given, options: CompareOptions): Promise<Sides> {
  const study = await open(given, options, COUNT_KINDS);
  if (!study.options.where || !options.versus) {
    throw new VerbclassError(
      "expected two inputs, or one store with --where and --versus",
      "Write it as in: verbclass compare de.store --where 'file=novels*' --versus 'file=news*'",
    );
  }
  const parts = [study, await study.with({ where: options.versus })];
  const sides = [await parts[0].repairedCounts(TABLES), await parts[1].repairedCounts(TABLES)];
  return { sides, together: await study.with({ where: undefined }) };
}

async function comparison(first: Given, second: Given | undefined, options: CompareOptions) {
  const { prepositionRatio } = checkOptions(OPTIONS, options);
  const { sides, together } = await (second === undefined
    ? twoParts(first, options)
    : twoCorpora(first, second, options));
  const verbs = chooseVerbs(mergeCounts(sides), together);
  const judged = await valencies(together, verbs, prepositionRatio);
  const framesIn = (counts: Counts, verb: string) =>
    new Map(
      rowCounts(counts, verb, judged.get(verb)!).map(({ frame, expression, count }) => [
        expression ? `${frame} (${expression})` : frame,
        count,
      ]),
    );
  return [sides, verbs, framesIn] as const;
}

/**
 * Compares two corpora, or their counts, verb by verb.
 * @param second Without it, the parts `where` and `versus` of one store are compared.
 */
export async function compare(first: Given, second?: Given, options: CompareOptions = {}): Promise<VerbComparison[]> {
  return compareByVerb(...(await comparison(first, second, options)));
}

/** Like `compare`, with a record for each frame of each verb. */
export async function compareFrames(
  first: Given,
  second?: Given,
  options: CompareOptions = {},
): Promise<FrameComparison[]> {
  return compareByFrame(...(await comparison(first, second, options)));
}

const VERB_COLUMNS: Columns<VerbComparison> = {
  verb: ({ verb }) => verb,
  first: ({ counts }) => counts[0],
  second: ({ counts }) => counts[1],
  firstPerMillion: ({ perMillionClauses }) => Math.round(perMillionClauses[0]),
  secondPerMillion: ({ perMillionClauses }) => Math.round(perMillionClauses[1]),
  g2: ({ g2 }) => Number(g2.toFixed(1)),
  divergence: ({ divergence }) => divergence,
  frames: ({ frames }) =>
    frames
      .map(({ frame, shares }) => `${frame} ${shares.map((share) => `${(100 * share).toFixed(0)}%`).join("/")}`)
      .join(", "),
};

const FRAME_COLUMNS: Columns<FrameComparison> = {
  verb: ({ verb }) => verb,
  frame: ({ frame }) => frame,
  first: ({ counts }) => counts[0],
  second: ({ counts }) => counts[1],
  firstShare: ({ shares }) => shares[0],
  secondShare: ({ shares }) => shares[1],
  logOdds: ({ logOdds }) => logOdds,
  low: ({ interval }) => interval?.[0],
  high: ({ interval }) => interval?.[1],
  g2: ({ g2 }) => Number(g2.toFixed(1)),
};

/** Records with their columns, ready to be written in any format. */
function table<Row extends object>(records: readonly Row[], columns: Columns<Row>) {
  const { ndjson, text, rows } = listed(columns);
  return {
    ndjson: () => ndjson(records),
    text: () => text(records),
    rows: (format: RowFormat) => rows(records, format),
  };
}

export const compareCommand = defineCommand({
  name: "compare",
  summary: "compare the frames of two corpora, or of two parts of a store",
  reads: "one store, or two of stores, counts, clauses or parser output",
  group: "ask",
  options: {
    by: {
      type: "string",
      choices: ["verb", "frame"],
      default: "verb",
      summary: "a row for each verb, or a tidy row with an effect size for each of its frames",
    },
    ...OPTIONS,
  },
  examples: [
    "verbclass compare de.store --where 'file=eltec*' --versus 'file=bundestag*'",
    "verbclass compare novels.counts speeches.counts --by frame -o frames.csv",
  ],
  async run([first, second, ...others], options) {
    if (others.length > 0) {
      throw new VerbclassError(
        `expected two inputs, found ${others.length + 2}`,
        "Give each corpus as one file or folder",
      );
    }
    if (options.by === "frame") return table(await compareFrames(first, second, options), FRAME_COLUMNS);
    return table(await compare(first, second, options), VERB_COLUMNS);
  },
  output: {
    ndjson: (result) => result.ndjson(),
    text: (result) => result.text(),
    rows: (result, format) => result.rows(format),
  },
});
