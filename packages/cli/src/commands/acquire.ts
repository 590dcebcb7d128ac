import {
  CORPUS_KINDS,
  COUNT_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  type FrameAcquisition,
  type Kind,
  type Lexicon,
  nameOf,
  type OptionsOf,
  orObject,
  REPAIR_OPTIONS,
  type Source,
  type Study,
  type Supplied,
  VerbclassError,
} from "@verbclass/core";
import {
  Acquisition,
  type AnnotatedOccurrence,
  acquirerOf,
  DEFAULT_MIN_CONFIDENCE,
  FRAME_SAMPLE,
  framesOfTrees,
  methodOf,
  readAnnotations,
  type Sighting,
  STRATEGY_NAMES,
  type Strategy,
  sightingsJob,
  withoutPrepositions,
} from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, streamed } from "../terminal/rows.ts";
import { lexiconOutput } from "./lexicon.ts";
import { conditionsOf, knownFrames, RULE_OPTIONS } from "./prefix-rules.ts";

const { multiwords: _multiwords, reflexives: _reflexives, transform: _transform, ...READING } = EXTRACTION_OPTIONS;
const OPTIONS = {
  lexicon: {
    type: "path",
    list: true,
    required: true,
    ...orObject<Source | Lexicon>(),
    summary: "the lexicon whose gaps to fill",
  },
  minConfidence: {
    type: "number",
    min: 0,
    max: 1,
    default: DEFAULT_MIN_CONFIDENCE,
    summary: "the least confidence of a proposal",
  },
  adjectives: { type: "boolean", default: false, summary: "propose frames for adjectives in place of verbs" },
  occurrences: { type: "boolean", default: false, summary: "list each occurrence with its pattern set and frame" },
  strategy: {
    type: "string",
    choices: Object.keys(STRATEGY_NAMES) as Strategy[],
    default: "model",
    rare: true,
    summary: "how to choose among the frames that a parse allows",
  },
  em: {
    type: "integer",
    min: 0,
    default: 0,
    rare: true,
    summary: "rounds of expectation maximisation for frame frequencies",
  },
  ...RULE_OPTIONS,
  prefixRules: { type: "boolean", default: true, rare: true, summary: "do without prefix rules" },
  attributes: {
    type: "boolean",
    default: true,
    rare: true,
    summary: "leave out participles, gerundives and -bar adjectives before nouns",
  },
  filter: { type: "boolean", default: true, rare: true, summary: "keep words that look like tagging errors" },
  counts: {
    type: "path",
    rare: true,
    ...orObject<Supplied>(),
    summary: "with --occurrences: counts to learn from in place of the corpus",
  },
  ...READING,
  ...REPAIR_OPTIONS,
} as const;

export type AcquireOptions = OptionsOf<typeof OPTIONS>;

const LANGUAGE = "de";

/** Opens a German corpus or its counts. */
async function openGerman(given: Given, options: AcquireOptions, kinds: readonly Kind[]): Promise<Study> {
  const study = await open(given, options, kinds);
  const settings = { ...study.options, ...study.source.settings };
  const { lang = LANGUAGE } = settings;
  if (nameOf(lang) !== LANGUAGE) {
    throw new VerbclassError(`acquire knows German alone, not ${lang}`, "For other languages, use verbclass lexicon");
  }
  if (settings.multiwords || settings.reflexives) {
    throw new VerbclassError("acquire proposes frames for single verbs", "Do without --multiwords and --reflexives");
  }
  return study.with({ lang });
}

/** Counts the corpus, unless it is given as counts, and sorts out its verbs. */
async function learn(given: Given, asked: AcquireOptions) {
  const options = checkOptions(OPTIONS, asked);
  const method = methodOf({ ...options, conditions: conditionsOf(asked) });
  const study = await openGerman(given, asked, COUNT_KINDS);
  const lexicon = await knownFrames(options.lexicon);
  const counts = await study.counts(["patterns", "forms"]);
  counts.table("patterns");
  const morphology = study.context.registry.get("language", study.options.lang ?? LANGUAGE).morphology!();
  return { acquisition: new Acquisition(counts, await study.repairs(), lexicon, morphology, options), method, options };
}

type Sought = { sentences?: ReadonlySet<string>; skipped?: ReadonlySet<string> };

async function* sightings(study: Study, sought: Sought): AsyncGenerator<Sighting[]> {
  for await (const { output } of study.scan(sightingsJob, sought, await study.settings(["patterns"]))) yield output;
}

/** Proposes frames for the verbs of a German corpus that a lexicon lacks. */
export async function acquire(given: Given, asked: AcquireOptions): Promise<Lexicon> {
  const { acquisition, method, options } = await learn(given, asked);
  const entries = acquisition.proposals(method, options.minConfidence);
  const words = new Set(entries.map(({ verb }) => verb)).size;
  asked.onNote?.(
    `frames proposed: ${entries.length}; ${options.adjectives ? "adjectives" : "verbs"} that the lexicon lacks: ${words}`,
  );
  return { kind: "lexicon", settings: { lang: LANGUAGE }, entries };
}

/** Each occurrence of a verb that the lexicon lacks, with its pattern set and frame, in batches and in corpus order. */
export async function* acquireOccurrences(given: Given, asked: AcquireOptions): AsyncGenerator<AnnotatedOccurrence[]> {
  const study = await openGerman(given, asked, CORPUS_KINDS);
  if (asked.counts === undefined && !study.canReadTwice) {
    throw new VerbclassError(
      "listing occurrences reads the corpus twice, which a stream does not allow",
      "Name files, or give --counts made with verbclass count --table patterns",
    );
  }
  const { acquisition, method } = await learn(asked.counts ?? study, { ...asked, onNote: undefined });
  const annotate = acquisition.annotator(method);
  for await (const batch of sightings(study, { skipped: new Set(acquisition.lexicon.keys()) })) {
    yield batch.flatMap((sighting) => annotate(sighting) ?? []);
  }
}

/** Acquisition on the inputs of an experiment. */
export function acquisitionOn(inputs: readonly string[], options: AcquireOptions): FrameAcquisition {
  async function* read(paths: readonly string[], sought: Sought) {
    yield* sightings(await openGerman(paths, { ...options, onNote: undefined }, CORPUS_KINDS), sought);
  }
  return {
    readAnnotations: (path = FRAME_SAMPLE) => readAnnotations(path),
    framesOfTrees: (path) => framesOfTrees(read([path], {})),
    withoutPrepositions,
    async learn({ lexicon, counts }) {
      const { acquisition } = await learn(counts ?? inputs, { ...options, lexicon });
      return acquirerOf(acquisition, (sentences) => read(inputs, { sentences }));
    },
  };
}

const OCCURRENCE_COLUMNS: Columns<AnnotatedOccurrence> = {
  verb: ({ verb }) => verb,
  frame: ({ frame }) => frame,
  sentence: ({ sentence }) => sentence,
  confidence: ({ confidence }) => confidence,
  construction: ({ construction }) => construction,
  form: ({ form }) => form,
  patterns: ({ patterns }) => patterns.join(" "),
  heads: ({ heads }) => heads.join(", "),
  text: ({ text }) => text,
};

function describeOccurrence({ verb, frame, sentence, patterns, heads, text }: AnnotatedOccurrence): string {
  return `${verb} ${frame}  |${patterns.join("|")}|  ${heads.join(", ")}\n    > ${text} [${sentence}]\n`;
}

const occurrencesOutput = streamed(OCCURRENCE_COLUMNS, describeOccurrence);

export const acquireCommand = defineCommand({
  name: "acquire",
  summary: "propose frames for the German verbs that a lexicon lacks",
  reads: "a store, parser output, or counts with the table patterns",
  group: "lexicon",
  options: OPTIONS,
  isStage: true,
  examples: [
    "verbclass acquire corpus/ --lexicon verbframes.json -o proposals.tsv",
    "verbclass acquire corpus/ --lexicon mine.tsv --strategy global --occurrences --format tsv",
  ],
  async run(inputs, options) {
    if (options.occurrences) return acquireOccurrences(inputs, options);
    if (options.counts === undefined) return acquire(inputs, options);
    throw new VerbclassError("--counts goes with --occurrences", "Give the counts as the input instead");
  },
  output: {
    ndjson: (result) => ("kind" in result ? lexiconOutput.ndjson(result) : occurrencesOutput.ndjson(result)),
    text: (result) => ("kind" in result ? lexiconOutput.text(result) : occurrencesOutput.text(result)),
    rows: (result, format) =>
      "kind" in result ? lexiconOutput.rows(result, format) : occurrencesOutput.rows(result, format),
  },
});
