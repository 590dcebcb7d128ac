import { type Annotation, type Context, NO_VERB, VerbclassError, withoutPrepositions } from "@verbclass/core";
import { type FrameDecision, pairOccurrences, tokenRecall } from "@verbclass/eval";
import { type Acquisition, constructionOf, type Method, patternSet, type Sighting } from "@verbclass/features";
import { type AcquireOptions, DEFAULT_MIN_CONFIDENCE, prepare, sightings } from "../api/acquire.ts";
import { FRAME_SAMPLE, readAnnotations } from "../api/agreement.ts";
import { load } from "../api/load.ts";

interface Reference {
  readonly annotations: readonly Annotation[];
  /** Gold trees label every verb of their sentences, but do not tell argument phrases from adjuncts. */
  readonly fromTrees: boolean;
}

/** A labelled occurrence that the parser took for a verb with that lemma. */
export interface TrialToken {
  readonly reference: string;
  readonly sighting: Sighting;
  /** The verb's clauses in the corpus. */
  readonly frequency: number;
  readonly passesFilter: boolean;
}

async function clausesOf(
  paths: readonly string[],
  context: Context,
  sentences?: ReadonlySet<string>,
): Promise<Sighting[]> {
  const found: Sighting[] = [];
  const corpus = await load(paths, ["parser output"]);
  for await (const batch of sightings(corpus, sentences ? { sentences } : {}, {}, { ...context, note() {} })) {
    found.push(...batch.filter(({ signature }) => constructionOf(signature) === "clause"));
  }
  return found;
}

/** The frame of every verb in gold trees, as their labels give it. */
async function referenceOfTrees(path: string, context: Context): Promise<Reference> {
  const annotations = (await clausesOf([path], context)).map(({ sentence, word, signature }) => ({
    sentence,
    verb: word,
    frame: withoutPrepositions(patternSet(signature)[0].frame),
  }));
  return { annotations, fromTrees: true };
}

/** The occurrences of unknown verbs in a reference, beside what acquisition makes of them. */
export class Trial {
  private constructor(
    readonly acquisition: Acquisition,
    private readonly reference: Reference,
    readonly tokens: readonly TrialToken[],
  ) {}

  static async of(
    acquisition: Acquisition,
    paths: readonly string[],
    whole: Reference,
    context: Context,
  ): Promise<Trial> {
    const { occurrences, morphology } = acquisition;
    const annotations = whole.annotations
      .filter(({ verb }) => acquisition.isGap(verb))
      .map((annotation) => ({ ...annotation, verb: morphology.standardise(annotation.verb) }));
    const sentences = new Set(whole.annotations.map(({ sentence }) => sentence));
    const found = (await clausesOf(paths, context, sentences)).flatMap((sighting) => {
      const lemma = occurrences.lemmaOf(sighting.word) ?? sighting.word;
      return acquisition.isGap(lemma)
        ? { sentence: sighting.sentence, verb: morphology.standardise(lemma), lemma, sighting }
        : [];
    });
    const { pairs, unpaired } = pairOccurrences(annotations, found);
    const token = (reference: string, { lemma, sighting }: (typeof found)[number]): TrialToken => ({
      reference,
      sighting,
      frequency: Math.max(1, occurrences.filter.frequency(lemma)),
      passesFilter: occurrences.identify(sighting.word, sighting.signature) !== undefined,
    });
    const tokens = pairs.flatMap(([{ frame }, match]) => (match ? token(frame, match) : []));
    if (tokens.length === 0)
      throw new VerbclassError(
        "the corpus has none of the reference's occurrences",
        "Check that their sentence ids are alike",
      );
    if (whole.fromTrees) tokens.push(...unpaired.map((match) => token(NO_VERB, match)));
    return new Trial(acquisition, { ...whole, annotations }, tokens);
  }

  /** The reference's occurrences of unknown verbs, whether or not the parser found them. */
  get labelledVerbs(): number {
    return this.reference.annotations.filter(({ frame }) => frame !== NO_VERB).length;
  }

  /** Each token's decision under a method. */
  decide(method: Method): FrameDecision[] {
    const annotate = this.acquisition.annotator(method);
    return this.decideBy(({ sighting }) => annotate(sighting)?.frame);
  }

  get alwaysTransitive(): FrameDecision[] {
    return this.decideBy(() => "na");
  }

  /** The right frame wherever the pattern set has it. */
  get upperLimit(): FrameDecision[] {
    return this.decideBy(({ sighting, reference }) => {
      const frames = patternSet(sighting.signature).map(({ frame }) => frame);
      return frames.find((frame) => this.scored(frame) === reference) ?? frames[0];
    });
  }

  tokenRecall(method: Method): number {
    const { acquisition } = this;
    const proposed = acquisition
      .proposals(method, DEFAULT_MIN_CONFIDENCE)
      .map(({ verb, frame }) => ({ verb: acquisition.morphology.standardise(verb), frame: this.scored(frame) }));
    return tokenRecall(this.reference.annotations, proposed);
  }

  private decideBy(frameFor: (token: TrialToken) => string | undefined): FrameDecision[] {
    return this.tokens.map((token) => {
      const frame = token.passesFilter ? frameFor(token) : undefined;
      return { reference: token.reference, found: frame && this.scored(frame) };
    });
  }

  private scored(frame: string): string {
    return this.reference.fromTrees ? withoutPrepositions(frame) : frame;
  }
}

export async function trialOf(
  paths: readonly string[],
  options: AcquireOptions & { reference: string | undefined; trees: string | undefined },
  context: Context,
): Promise<Trial> {
  const { reference = FRAME_SAMPLE, trees, counts } = options;
  const labelled = trees
    ? await referenceOfTrees(trees, context)
    : { annotations: await readAnnotations(reference), fromTrees: false };
  const material = await (counts ? load(counts, ["counts"]) : load(paths, ["parser output"]));
  return Trial.of(await prepare(material, options, context), paths, labelled, context);
}
