import { type Context, type CorpusOptions, scanClauses, VerbclassError } from "@verbclass/core";
import { type ConcordanceLine, clauseMatcher, concordanceJob } from "@verbclass/features";
import { type CommonOptions, createContext } from "./context.ts";
import { CORPUS_KINDS, corpusSettings } from "./count.ts";
import { type Corpus, canReadTwice, type Given, load } from "./load.ts";
import { countsWith, type RepairOptions, repairer, repairTables } from "./repaired-counts.ts";

export interface ConcordanceOptions extends CommonOptions, CorpusOptions, RepairOptions {
  /** Any of these verbs. */
  verb?: readonly string[] | undefined;
  frame?: string | undefined;
  /** As in `auf` or `auf:Acc`. */
  preposition?: string | undefined;
}

/** Lemma repair learns from the whole corpus, so it takes a pass of its own, which a stream cannot give. */
async function repairsOf(given: Given, corpus: Corpus, options: ConcordanceOptions, context: Context) {
  const repairs = await repairer(options, context);
  if (repairTables(options, context).length === 0 && options.corrections === undefined) return [];
  if (!canReadTwice(given, corpus)) {
    context.note("a stream is read once, so --verb matches the parser's lemmas unrepaired");
    return [];
  }
  return repairs(await countsWith(await load(given, CORPUS_KINDS), [], options, { ...context, note() {} }));
}

/** The clauses with a verb, frame or preposition, in batches and in corpus order. */
export async function* concordance(given: Given, options: ConcordanceOptions): AsyncGenerator<ConcordanceLine[]> {
  const { frame, preposition } = options;
  const wanted = new Set(
    options.verb?.map((verb) =>
      verb
        .normalize()
        .trim()
        .replace(/^\S+/, (word) => word.toLowerCase()),
    ),
  );
  if (wanted.size === 0 && frame === undefined && preposition === undefined) {
    throw new VerbclassError("there is nothing to look for", "Give --verb, --frame or --preposition");
  }
  clauseMatcher({ frame, preposition });
  const context = await createContext(options);
  const corpus = await load(given, CORPUS_KINDS);
  const { lang } = await corpusSettings(corpus, options, context);
  const verbs = wanted.size > 0 ? new Map([...wanted].map((verb) => [verb, verb])) : undefined;
  for (const [lemma, verb] of verbs ? await repairsOf(given, corpus, options, context) : []) {
    if (verb !== null && wanted.has(verb)) verbs!.set(lemma, verb);
  }
  const scan = { ...options, lang, observers: [], own: { verbs, frame, preposition }, numbered: true };
  yield* scanClauses(concordanceJob, corpus.inputs, scan, context);
}
