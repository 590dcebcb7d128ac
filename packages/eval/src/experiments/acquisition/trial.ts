import {
  type Acquirer,
  type AcquisitionMethod,
  type Annotation,
  type FrameAcquisition,
  NO_VERB,
  type UnknownVerb,
  VerbclassError,
} from "@verbclass/core";
import { type FrameDecision, pairOccurrences, tokenRecall } from "../../measures/frames.ts";

/** An occurrence that the parser took for an unknown verb, with the frame that the reference gives it. */
export interface TrialToken extends UnknownVerb {
  readonly reference: string;
}

/** The files that the experiment's options name. */
interface TrialPaths {
  lexicon: string;
  reference: string | undefined;
  trees: string | undefined;
  counts: string | undefined;
}

/** The occurrences of unknown verbs in a reference, beside what acquisition makes of them. */
export class Trial {
  /** @param scored Reduces a frame to the part that the reference can judge. */
  private constructor(
    readonly acquirer: Acquirer,
    private readonly annotations: readonly Annotation[],
    readonly tokens: readonly TrialToken[],
    private readonly scored: (frame: string) => string,
  ) {}

  static async of(acquisition: FrameAcquisition, { lexicon, reference, trees, counts }: TrialPaths): Promise<Trial> {
    const labelled = await (trees ? acquisition.framesOfTrees(trees) : acquisition.readAnnotations(reference));
    // Gold trees do not tell prepositional arguments from adjuncts, so those phrases cannot be scored against them.
    const scored = (frame: string) => (trees ? acquisition.withoutPrepositions(frame) : frame);
    const acquirer = await acquisition.learn({ lexicon, counts });
    const annotations = labelled
      .filter(({ verb }) => acquirer.isGap(verb))
      .map(({ sentence, verb, frame }) => ({ sentence, verb: acquirer.standardise(verb), frame: scored(frame) }));
    const found = await acquirer.unknownVerbs(new Set(labelled.map(({ sentence }) => sentence)));
    const { pairs, unpaired } = pairOccurrences(annotations, found);
    const tokens = pairs.flatMap(([{ frame }, match]) => (match ? { ...match, reference: frame } : []));
    if (tokens.length === 0)
      throw new VerbclassError(
        "the corpus has none of the reference's occurrences",
        "Check that their sentence ids are alike",
      );
    // Gold trees label every verb of their sentences, so any other verb that the parser found is a tagging error.
    if (trees) tokens.push(...unpaired.map((match) => ({ ...match, reference: NO_VERB })));
    return new Trial(acquirer, annotations, tokens, scored);
  }

  /** The reference's occurrences of unknown verbs, whether or not the parser found them. */
  get labelledVerbs(): number {
    return this.annotations.filter(({ frame }) => frame !== NO_VERB).length;
  }

  /** Each token's decision under a method. */
  decide(method: AcquisitionMethod): FrameDecision[] {
    return this.decideBy((token) => token.frameBy(method));
  }

  /** The paper's baseline, which gives every verb a subject and an accusative object. */
  get alwaysTransitive(): FrameDecision[] {
    return this.decideBy(() => "na");
  }

  /** The best that any method could do: it chooses the right frame wherever the parse allows that frame. */
  get upperLimit(): FrameDecision[] {
    return this.decideBy(
      ({ frames, reference }) => frames.find((frame) => this.scored(frame) === reference) ?? frames[0],
    );
  }

  /** The percentage of the reference's occurrences whose frame is among the default proposals for their verb. */
  get tokenRecall(): number {
    const { acquirer } = this;
    const proposed = acquirer
      .proposals()
      .map(({ verb, frame }) => ({ verb: acquirer.standardise(verb), frame: this.scored(frame) }));
    return tokenRecall(this.annotations, proposed);
  }

  private decideBy(frameFor: (token: TrialToken) => string | undefined): FrameDecision[] {
    return this.tokens.map((token) => {
      const frame = token.passesFilter ? frameFor(token) : undefined;
      return { reference: token.reference, found: frame && this.scored(frame) };
    });
  }
}
