import {
  type Context,
  type CorpusOptions,
  type Counts,
  type FrameAcquisition,
  framesByVerb,
  type Lexicon,
  listInputs,
  nameOf,
  type Source,
  scanClauses,
  VerbclassError,
} from "@verbclass/core";
import {
  Acquisition,
  type AnnotatedOccurrence,
  acquirerOf,
  type Condition,
  DEFAULT_MIN_CONFIDENCE,
  FRAME_SAMPLE,
  framesOfTrees,
  methodOf,
  type OccurrenceOptions,
  type PrefixRule,
  PrefixRules,
  readAnnotations,
  readLexicon,
  type Sighting,
  type Strategy,
  sightingsJob,
  withoutPrepositions,
} from "@verbclass/features";
import { type CommonOptions, createContext } from "./context.ts";
import { type Corpus, canReadTwice, type Given, load } from "./load.ts";
import { countsWith, type RepairOptions, repairer } from "./repaired-counts.ts";

export interface RuleOptions {
  /** The conditions that prefix rules must meet; by default all three. */
  conditions?: readonly Condition[] | undefined;
}

export interface AcquireOptions extends CommonOptions, CorpusOptions, RepairOptions, OccurrenceOptions, RuleOptions {
  /** The lexicon whose gaps are to be filled. */
  lexicon?: Source | readonly Source[] | Lexicon | undefined;
  strategy?: Strategy | undefined;
  /** Rounds of expectation maximisation for the frame frequencies. */
  em?: number | undefined;
  /** False does without prefix rules. */
  prefixRules?: boolean | undefined;
  minConfidence?: number | undefined;
  /** For single occurrences: counts with the table `patterns`, to learn from in place of the corpus. */
  counts?: Given | undefined;
}

const LANGUAGE = "de";

async function knownFrames(given: AcquireOptions["lexicon"]): Promise<Map<string, Set<string>>> {
  if (given === undefined)
    throw new VerbclassError("there is no lexicon to fill the gaps of", "Name one with --lexicon");
  const { entries } =
    typeof given === "object" && "entries" in given && "kind" in given
      ? given
      : await readLexicon(await listInputs(given));
  return framesByVerb(entries);
}

function requireGerman(lang: string = LANGUAGE): string {
  if (nameOf(lang) === LANGUAGE) return lang;
  throw new VerbclassError(`acquire knows German alone, not ${lang}`, "For other languages, use verbclass lexicon");
}

/** Counts the corpus, unless it is given as counts, and sorts out its verbs. */
async function prepare(material: Corpus | Counts, options: AcquireOptions, context: Context): Promise<Acquisition> {
  const lang = requireGerman(material.kind === "counts" ? material.settings.lang : options.lang);
  const { multiwords, reflexives } = material.kind === "counts" ? material.settings : options;
  if (multiwords || reflexives) {
    throw new VerbclassError("acquire proposes frames for single verbs", "Do without --multiwords and --reflexives");
  }
  const lexicon = await knownFrames(options.lexicon);
  const repairs = await repairer(options, context);
  const counts = await countsWith(material, ["patterns", "forms"], { ...options, lang }, context);
  if (material.kind === "counts") material.table("patterns");
  const morphology = context.registry.get("language", lang).morphology!();
  return new Acquisition(counts, repairs(counts), lexicon, morphology, options);
}

function sightings(
  { inputs }: Corpus,
  own: { sentences?: ReadonlySet<string>; skipped?: ReadonlySet<string> },
  options: CorpusOptions,
  context: Context,
): AsyncIterable<Sighting[]> {
  const scan = { ...options, lang: requireGerman(options.lang), observers: ["pattern"], own, numbered: true };
  return scanClauses(sightingsJob, inputs, scan, context);
}

/** Proposes frames for the verbs of a German corpus that a lexicon lacks. */
export async function acquire(given: Given, options: AcquireOptions): Promise<Lexicon> {
  const context = await createContext(options);
  const acquisition = await prepare(await load(given, ["parser output", "counts"]), options, context);
  const entries = acquisition.proposals(methodOf(options), options.minConfidence ?? DEFAULT_MIN_CONFIDENCE);
  const words = new Set(entries.map(({ verb }) => verb)).size;
  context.note(
    `frames proposed: ${entries.length}; ${options.adjectives ? "adjectives" : "verbs"} that the lexicon lacks: ${words}`,
  );
  return { kind: "lexicon", settings: { lang: LANGUAGE }, entries };
}

/** Each occurrence of a verb that the lexicon lacks, with its pattern set and frame, in batches and in corpus order. */
export async function* acquireOccurrences(
  given: Given,
  options: AcquireOptions,
): AsyncGenerator<AnnotatedOccurrence[]> {
  const context = await createContext(options);
  const corpus = await load(given, ["parser output"]);
  if (options.counts === undefined && !canReadTwice(given, corpus)) {
    throw new VerbclassError(
      "listing occurrences reads the corpus twice, which a stream does not allow",
      "Name files, or give --counts made with verbclass count --table patterns",
    );
  }
  const material = await (options.counts === undefined
    ? load(given, ["parser output"])
    : load(options.counts, ["counts"]));
  const acquisition = await prepare(material, options, { ...context, note() {} });
  const annotate = acquisition.annotator(methodOf(options));
  for await (const batch of sightings(corpus, { skipped: new Set(acquisition.lexicon.keys()) }, options, context)) {
    yield batch.flatMap((sighting) => annotate(sighting) ?? []);
  }
}

/** The rules that carry frames from stems to prefix verbs, as learned from a German lexicon. */
export async function prefixRules(
  lexicon: AcquireOptions["lexicon"],
  options: RuleOptions = {},
): Promise<PrefixRule[]> {
  return new PrefixRules(await knownFrames(lexicon), options.conditions).rules;
}

/** Acquisition on the inputs of an experiment. */
export function acquisitionOn(inputs: readonly string[], options: AcquireOptions, context: Context): FrameAcquisition {
  async function* read(paths: readonly string[], own: { sentences?: ReadonlySet<string> }) {
    yield* sightings(await load(paths, ["parser output"]), own, {}, { ...context, note() {} });
  }
  return {
    readAnnotations: (path = FRAME_SAMPLE) => readAnnotations(path),
    framesOfTrees: (path) => framesOfTrees(read([path], {})),
    withoutPrepositions,
    async learn({ lexicon, counts }) {
      const material = await (counts ? load(counts, ["counts"]) : load(inputs, ["parser output"]));
      const acquisition = await prepare(material, { ...options, lexicon }, context);
      return acquirerOf(acquisition, (sentences) => read(inputs, { sentences }));
    },
  };
}
