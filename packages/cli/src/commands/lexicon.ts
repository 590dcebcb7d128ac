import {
  COUNT_KINDS,
  type Counts,
  checkOptions,
  defaultMinFrequency,
  EXTRACTION_OPTIONS,
  type Lexicon,
  type LexiconEntry,
  lexiconLines,
  matchVerbs,
  type Options,
  type OptionsOf,
  REPAIR_OPTIONS,
  type Study,
  VERB_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import { EVIDENCE_TABLES, FRAME_TABLES, induceLexicon } from "@verbclass/features";
import { editedLexicon } from "../explorer/edits/apply.ts";
import { EDITS_OPTION } from "../explorer/edits/option.ts";
import { type Given, open } from "../open.ts";
import { defineCommand, type Presentation } from "../terminal/command.ts";
import { type Columns, recordRows } from "../terminal/rows.ts";

/** The options that say which verbs are listed, and with which frames. */
export const FRAME_OPTIONS = {
  ...EXTRACTION_OPTIONS,
  ...VERB_OPTIONS,
  ...REPAIR_OPTIONS,
  prepositionRatio: {
    type: "number",
    min: 0,
    default: 2.5,
    rare: true,
    summary: "how much commoner than with other verbs an own preposition is",
  },
} as const satisfies Options;

const OPTIONS = {
  verb: { type: "string", value: "verb", list: true, summary: "look this verb up" },
  ...FRAME_OPTIONS,
  ...EDITS_OPTION,
  minShare: {
    type: "number",
    min: 0,
    max: 1,
    default: 0.02,
    summary: "the least share of a verb's clauses that a frame has",
  },
} as const;

export type LexiconOptions = OptionsOf<typeof OPTIONS>;

/** The listed verbs, or else the frequent ones. */
export function chooseVerbs(counts: Counts, { options, context }: Study): string[] {
  const frequencies = counts.frequencies();
  const { verbs: listed, minFrequency = defaultMinFrequency(counts.totals.clauses) } = options;
  const verbs = listed
    ? matchVerbs(listed, frequencies.keys(), context).sort()
    : [...frequencies.keys()].filter((verb) => frequencies.get(verb)! >= minFrequency);
  if (verbs.length > 0) return verbs;
  throw new VerbclassError(
    `there are no verbs to list: the input has ${frequencies.size}, and none is chosen`,
    "Check the input and --verbs, or lower --min-frequency",
  );
}

/** Induces a valency lexicon from parser output, clauses or counts, or reads one that exists. */
export async function lexicon(given: Given, options: LexiconOptions = {}): Promise<Lexicon> {
  if (options.edits !== undefined)
    return editedLexicon(options, () => lexicon(given, { ...options, edits: undefined }));
  const induction = checkOptions(OPTIONS, options);
  const study = await open(given, induction.verb ? { ...options, verbs: induction.verb } : options, [
    ...COUNT_KINDS,
    "lexicon",
  ]);
  const { source, context } = study;
  if (source.kind === "lexicon") {
    const known = source.entries.map(({ verb }) => verb);
    const chosen = new Set(study.options.verbs ? matchVerbs(study.options.verbs, known, context) : known);
    return { ...source, entries: source.entries.filter(({ verb }) => chosen.has(verb)) };
  }
  const counts = await study.repairedCounts([...FRAME_TABLES, ...EVIDENCE_TABLES]);
  const missing = EVIDENCE_TABLES.filter((table) => !counts.has(table));
  if (missing.length > 0) context.note(`the counts lack ${missing.join(" and ")}; count without --preset to get them`);
  return induceLexicon(counts, chooseVerbs(counts, study), induction);
}

const percent = (share: number) => `${(100 * share).toFixed(0)}%`;

function fillerTexts({ fillers = {} }: LexiconEntry): string[] {
  return Object.entries(fillers).map(([slot, heads]) => `${slot} = ${heads.join(", ")}`);
}

const COLUMNS: Columns<LexiconEntry> = {
  verb: ({ verb }) => verb,
  frame: ({ frame }) => frame,
  confidence: ({ confidence }) => confidence,
  reason: ({ reason }) => reason,
  count: ({ count }) => count,
  share: ({ share }) => share,
  fillers: (entry) => fillerTexts(entry).join("; "),
  sentence: ({ examples }) => examples?.[0]?.text,
  id: ({ examples }) => examples?.[0]?.id,
};

function* text(entries: readonly LexiconEntry[]): Generator<string> {
  for (const [place, entry] of entries.entries()) {
    const { verb, frame, count, share, confidence, reason, examples = [] } = entry;
    if (verb !== entries[place - 1]?.verb) yield `${place > 0 ? "\n" : ""}${verb}\n`;
    const figures = [
      count !== undefined && `${count}×`,
      share !== undefined && percent(share),
      confidence !== undefined && `confidence ${confidence.toFixed(2)}`,
    ];
    yield `${`  ${frame.padEnd(20)} ${figures.filter(Boolean).join("  ")}`.trimEnd()}\n`;
    const cited = examples.map(({ text, id }) => `> ${text}${id === undefined ? "" : ` [${id}]`}`);
    for (const line of [...(reason ? [reason] : []), ...fillerTexts(entry), ...cited]) yield `      ${line}\n`;
  }
}

const { confidence: _confidence, reason: _reason, ...COUNTED_COLUMNS } = COLUMNS;

export const lexiconOutput = {
  ndjson: lexiconLines,
  text: ({ entries }) => text(entries),
  rows({ entries }, format) {
    const proposed = entries.length === 0 || entries.some(({ confidence }) => confidence !== undefined);
    return recordRows(entries, proposed ? COLUMNS : COUNTED_COLUMNS, format);
  },
} satisfies Presentation<Lexicon>;

export const lexiconCommand = defineCommand({
  name: "lexicon",
  summary: "list each verb's frames, with frequencies, fillers and sentences",
  reads: "a store, parser output, clauses, counts or a lexicon",
  group: "lexicon",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass lexicon corpus/ --lang de -o lexicon.tsv",
    "verbclass lexicon de.counts --verbs mine.txt --format text",
    "verbclass lexicon verbframes.json --format tsv",
  ],
  run: lexicon,
  output: lexiconOutput,
});
