import type { Acquirer, AcquisitionMethod, Annotation, UnknownVerb } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { type Acquisition, DEFAULT_MIN_CONFIDENCE, methodOf } from "./acquisition.ts";
import type { Sighting } from "./counting.ts";
import { PrefixRules } from "./prefix-rules.ts";
import { constructionOf, patternSet } from "./signature.ts";

type Sightings = AsyncIterable<Sighting[]>;

/** The occurrences that head a clause. Attributive participles and adjectives are left out. */
async function clausesAmong(batches: Sightings): Promise<Sighting[]> {
  const found: Sighting[] = [];
  for await (const batch of batches)
    found.push(...batch.filter(({ signature }) => constructionOf(signature) === "clause"));
  return found;
}

/** The frame of every verb in gold trees, as their labels give it. */
export async function framesOfTrees(batches: Sightings): Promise<Annotation[]> {
  return (await clausesAmong(batches)).map(({ sentence, word, signature }) => ({
    sentence,
    verb: word,
    frame: patternSet(signature)[0].frame,
  }));
}

/**
 * Presents an acquisition through the interface that experiments use.
 * @param read Reads the occurrences in the sentences with these ids from the corpus.
 */
export function acquirerOf(acquisition: Acquisition, read: (sentences: ReadonlySet<string>) => Sightings): Acquirer {
  const { lexicon, occurrences, morphology } = acquisition;
  const annotators = new DefaultMap((method: AcquisitionMethod) => acquisition.annotator(methodOf(method)));
  const allRules = new PrefixRules(lexicon);

  function unknownVerb(sighting: Sighting): UnknownVerb | [] {
    const { sentence, word, signature } = sighting;
    const lemma = occurrences.lemmaOf(word) ?? word;
    if (!acquisition.isGap(lemma)) return [];
    return {
      sentence,
      verb: morphology.standardise(lemma),
      frequency: Math.max(1, occurrences.filter.frequency(lemma)),
      passesFilter: occurrences.identify(word, signature) !== undefined,
      frames: patternSet(signature).map(({ frame }) => frame),
      frameBy: (method) => annotators.get(method)(sighting)?.frame,
    };
  }

  return {
    lexicon,
    isGap: (verb) => acquisition.isGap(verb),
    standardise: (verb) => morphology.standardise(verb),
    unknownVerbs: async (sentences) => (await clausesAmong(read(sentences))).flatMap(unknownVerb),
    proposals: () => acquisition.proposals(methodOf({}), DEFAULT_MIN_CONFIDENCE),
    weights: () => acquisition.model(methodOf({})).weights,
    stemOf: (verb) => allRules.split(verb)?.[1],
    learnPrefixRules(conditions, teaches) {
      const rules = new PrefixRules(lexicon, conditions, teaches);
      return (verb) => rules.predict(verb);
    },
  };
}
