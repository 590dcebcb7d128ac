import {
  type Citation,
  COUNT_KINDS,
  type Counts,
  checkOptions,
  defaultMinFrequency,
  EXTRACTION_OPTIONS,
  flagOf,
  knownVerb,
  type Lexicon,
  type LexiconEntry,
  lexiconLines,
  matchVerbs,
  nameSome,
  type Options,
  type OptionsOf,
  REPAIR_OPTIONS,
  type Study,
  VERB_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import { ENTRY_TABLES, FRAME_TABLES, teiLines, verbEntries } from "@verbclass/features";
import { editedLexicon } from "../explorer/edits/apply.ts";
import { EDITS_OPTION } from "../explorer/edits/option.ts";
import { type Given, open } from "../open.ts";
import { defineCommand, type Presentation } from "../terminal/command.ts";
import { type Columns, fieldColumns, recordRows } from "../terminal/rows.ts";

/** The options that say which verbs are listed, and with which frames. */
export const FRAME_OPTIONS = {
  ...EXTRACTION_OPTIONS,
  ...VERB_OPTIONS,
  ...REPAIR_OPTIONS,
  prepositionRatio: {
    type: "number",
    min: 0,
    rare: true,
    summary: "keep only prepositions that are so many times commoner than with other verbs",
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
    summary: "keep only rows with this share of their verb's clauses",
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

/** Refuses the options that need counts, since a lexicon that exists already would come out unchanged. */
function refuseInducing(options: LexiconOptions): void {
  const names = ["minFrequency", "minShare", "prepositionRatio", "corrections", "repair"] as const;
  const name = names.find((one) => options[one] !== undefined);
  if (name === undefined) return;
  throw new VerbclassError(
    `${flagOf(name)} needs counts, but the input is a lexicon`,
    "Leave it out, or name the store, corpus or counts that the lexicon came from",
  );
}

/** The rows of a lexicon that exists already. */
function chosenRows(source: Lexicon, typed: readonly string[] | undefined, { options, context }: Study): Lexicon {
  const known = source.entries.map(({ verb }) => verb);
  const listed = typed || options.verbs ? [...(typed ?? []), ...(options.verbs ?? [])] : undefined;
  const chosen = new Set(listed ? matchVerbs(listed, known, context) : known);
  if (typed && chosen.size === 0)
    throw new VerbclassError(`the lexicon lacks ${nameSome(typed)}`, "Check the spelling");
  return { ...source, entries: source.entries.filter(({ verb }) => chosen.has(verb)) };
}

/** What an entry lacks without each table. */
const LOSSES: Record<string, string> = {
  signatures: "two prepositions, correlates, auxiliary and passive",
  cues: "the cues that tell complements from errors",
  fillers: "fixed expressions and each frame's own fillers",
  examples: "examples",
};

/** Induces a valency lexicon from a store, parser output, clauses or counts, or reads one that exists. */
export async function lexicon(given: Given, options: LexiconOptions = {}): Promise<Lexicon> {
  if (options.edits !== undefined)
    return editedLexicon(options, () => lexicon(given, { ...options, edits: undefined }));
  const { verb: typed, ...filters } = checkOptions(OPTIONS, options);
  const study = await open(given, options, [...COUNT_KINDS, "lexicon"]);
  if (study.source.kind === "lexicon") {
    refuseInducing(options);
    return chosenRows(study.source, typed, study);
  }
  const counts = await study.repairedCounts([...FRAME_TABLES, ...ENTRY_TABLES]);
  const missing = ENTRY_TABLES.filter((table) => !counts.has(table));
  if (missing.length > 0) {
    const losses = missing.map((table) => LOSSES[table]).join("; ");
    study.context.note(
      `the counts lack ${missing.join(", ")}. A store, or a new count without --preset, adds: ${losses}`,
    );
  }
  const verbs = new Set(!typed || study.options.verbs ? chooseVerbs(counts, study) : []);
  for (const verb of typed ?? []) verbs.add(await knownVerb(study, verb));
  study.context.phase?.("judging frames");
  const entries = (await verbEntries(study, [...verbs], filters)).flatMap(({ rows }) => rows);
  return { kind: "lexicon", settings: { lang: counts.settings.lang }, entries };
}

const percent = (share: number) => (share > 0 && share < 0.005 ? "<1%" : `${(100 * share).toFixed(0)}%`);

function fillerTexts({ fillers = {} }: LexiconEntry): string[] {
  return Object.entries(fillers).map(([slot, heads]) => `${slot} = ${heads.join(", ")}`);
}

/** A sentence with its verb between asterisks and the words of its slots in brackets. */
function markedText({ text, marks = [] }: Citation): string {
  return marks.reduceRight((line, { slot, start, end }) => {
    const word = line.slice(start, end);
    return line.slice(0, start) + (slot === "verb" ? `*${word}*` : `[${word}]`) + line.slice(end);
  }, text);
}

const EVIDENCE_COLUMNS: Columns<LexiconEntry> = {
  ...fieldColumns(["count", "share"]),
  fillers: (entry) => fillerTexts(entry).join("; "),
  sentence: ({ examples }) => examples?.[0]?.text,
  id: ({ examples }) => examples?.[0]?.id,
};

const PROPOSAL_COLUMNS = { ...fieldColumns(["verb", "frame", "confidence", "reason"]), ...EVIDENCE_COLUMNS };

const COLUMNS: Columns<LexiconEntry> = {
  ...fieldColumns(["verb", "frame"]),
  ...EVIDENCE_COLUMNS,
  ...fieldColumns(["role", "expression", "confidence"]),
  obligatory: ({ obligatory }) => obligatory?.join(", "),
  optional: ({ optional }) => optional?.join(", "),
  ...fieldColumns(["auxiliary", "passive"]),
  marked: ({ examples }) => examples?.[0] && markedText(examples[0]),
};

function headline({ verb, auxiliary, passive }: LexiconEntry): string {
  const facts = [auxiliary && `perfect with ${auxiliary}`, passive !== undefined && `passive ${percent(passive)}`];
  return `${verb}  ${facts.filter(Boolean).join(", ")}`.trimEnd();
}

function* text(entries: readonly LexiconEntry[]): Generator<string> {
  for (const [place, entry] of entries.entries()) {
    const { verb, frame, role, expression, count, share, confidence, reason, optional = [], examples = [] } = entry;
    const earlier = entries[place - 1];
    if (verb !== earlier?.verb) yield `${place > 0 ? "\n" : ""}${headline(entry)}\n`;
    if (expression && expression !== earlier?.expression) yield `  ${expression}\n`;
    const figures = [
      count !== undefined && `${count}×`,
      share !== undefined && percent(share),
      confidence !== undefined && `confidence ${confidence.toFixed(2)}`,
      role,
      optional.length > 0 && `optional: ${optional.join(", ")}`,
    ];
    const name = `${expression ? "  " : ""}${frame}`.padEnd(20);
    yield `${`  ${name} ${figures.filter(Boolean).join("  ")}`.trimEnd()}\n`;
    const cited = examples.map((one) => `> ${markedText(one)}${one.id === undefined ? "" : ` (${one.id})`}`);
    for (const line of [...(reason ? [reason] : []), ...fillerTexts(entry), ...cited]) yield `      ${line}\n`;
  }
}

export const lexiconOutput = {
  ndjson: lexiconLines,
  text: ({ entries }) => text(entries),
  rows({ entries }, format) {
    // Only `acquire` gives reasons, and only it may find no row.
    const proposed = entries.length === 0 || entries.some(({ reason }) => reason !== undefined);
    return recordRows(entries, proposed ? PROPOSAL_COLUMNS : COLUMNS, format);
  },
  tei: teiLines,
} satisfies Presentation<Lexicon>;

export const lexiconCommand = defineCommand({
  name: "lexicon",
  summary: "list each verb's frames, with frequencies, fillers and sentences",
  reads: "a store, parser output, clauses, counts or a lexicon",
  group: "lexicon",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass lexicon de.store --verb warten",
    "verbclass lexicon corpus/ --lang de -o lexicon.xml",
    "verbclass lexicon verbframes.json --format tsv",
  ],
  run: lexicon,
  output: lexiconOutput,
});
