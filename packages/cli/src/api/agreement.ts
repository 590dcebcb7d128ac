import { noteUnmatched, type Scores, type Source, VerbclassError } from "@verbclass/core";
import { frameKappa, frameScores, pairOccurrences, tokenRecall } from "@verbclass/eval";
import { readAnnotations, withoutPrepositions } from "@verbclass/features";
import type { CommonOptions } from "./context.ts";

export interface AgreementOptions extends Pick<CommonOptions, "onNote"> {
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
  const { pairs } = pairOccurrences(labelled, answers);
  const decisions = pairs.map(([{ frame }, answer]) => ({
    reference: frame,
    found: answer?.frame,
  }));
  const shared = decisions.filter(({ found }) => found !== undefined).length;
  if (shared === 0)
    throw new VerbclassError(
      "the two tables have no occurrence in common",
      "Check that their sentence ids and verbs are alike",
    );
  const unmatched = pairs.flatMap(([{ sentence, verb }, answer]) => (answer ? [] : `${verb} in ${sentence}`));
  noteUnmatched("occurrences that only the reference has", unmatched, { note: options.onNote ?? (() => {}) });
  return {
    ...frameScores(decisions),
    kappa: frameKappa(decisions),
    tokenRecall: tokenRecall(labelled, answers),
    referenceTokens: labelled.length,
    sharedTokens: shared,
  };
}
