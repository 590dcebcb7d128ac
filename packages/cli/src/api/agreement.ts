import {
  type Annotation,
  dataPath,
  NO_VERB,
  readSheet,
  type Scores,
  type Source,
  singleInput,
  VerbclassError,
} from "@verbclass/core";
import { frameKappa, frameScores, pairOccurrences, tokenRecall } from "@verbclass/eval";
import { typedFrame, withoutPrepositions } from "@verbclass/features";

/** The name of the built-in, model-labelled sample. */
export const FRAME_SAMPLE = "de-sample";
const COLUMNS = ["sentence", "verb", "frame"];

/** A table with the columns sentence, verb and frame: in this order, or anywhere under a header. */
export async function readAnnotations(source: Source): Promise<Annotation[]> {
  const input = await singleInput(source === FRAME_SAMPLE ? dataPath("gold/de-frames-model-labelled.tsv") : source);
  return (await readSheet(input, COLUMNS)).map(({ cells: [sentence, verb, frame], line }) => {
    const place = { file: input.name, line };
    if (sentence && verb && frame)
      return { sentence, verb, frame: frame.toLowerCase() === NO_VERB ? NO_VERB : typedFrame(frame, place) };
    throw new VerbclassError(
      "expected a table with a sentence's id, a verb and a frame on each row",
      `Write ${NO_VERB} as the frame of what is no verb, and give acquire --format tsv`,
      place,
    );
  });
}

export interface AgreementOptions {
  /** False compares the frames without their prepositional phrases. */
  prepositions?: boolean | undefined;
}

/** Scores one annotation file against another, occurrence by occurrence. */
export async function frameAgreement(
  found: Source,
  reference: Source,
  options: AgreementOptions = {},
): Promise<Scores> {
  const read = async (source: Source) =>
    (await readAnnotations(source)).map((annotation) =>
      options.prepositions === false ? { ...annotation, frame: withoutPrepositions(annotation.frame) } : annotation,
    );
  const [labelled, answers] = [await read(reference), await read(found)];
  const decisions = pairOccurrences(labelled, answers).pairs.map(([{ frame }, answer]) => ({
    reference: frame,
    found: answer?.frame,
  }));
  const shared = decisions.filter(({ found }) => found !== undefined).length;
  if (shared === 0)
    throw new VerbclassError(
      "the two tables have no occurrence in common",
      "Check that their sentence ids and verbs are alike",
    );
  return {
    ...frameScores(decisions),
    kappa: frameKappa(decisions),
    tokenRecall: tokenRecall(labelled, answers),
    referenceTokens: labelled.length,
    sharedTokens: shared,
  };
}
