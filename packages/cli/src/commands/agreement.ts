import { checkOptions, noteUnmatched, type OptionsOf, type Scores, type Source, VerbclassError } from "@verbclass/core";
import { frameKappa, frameScores, pairOccurrences, tokenRecall } from "@verbclass/eval";
import { readAnnotations, withoutPrepositions } from "@verbclass/features";
import { defineCommand } from "../terminal/command.ts";
import { scoresOutput } from "./eval.ts";

const OPTIONS = {
  prepositions: { type: "boolean", default: true, summary: "compare the frames without prepositional phrases" },
} as const;

export type AgreementOptions = OptionsOf<typeof OPTIONS>;

/** Scores one annotation file against another, occurrence by occurrence. */
export async function frameAgreement(
  found: Source,
  reference: Source,
  options: AgreementOptions = {},
): Promise<Scores> {
  const { prepositions } = checkOptions(OPTIONS, options);
  const read = async (source: Source) =>
    (await readAnnotations(source)).map((annotation) =>
      prepositions ? annotation : { ...annotation, frame: withoutPrepositions(annotation.frame) },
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

export const agreementCommand = defineCommand({
  name: "agreement",
  summary: "score the frames of single occurrences against a reference: precision, recall, F and kappa",
  reads: "two tables of sentence, verb and frame, the reference last",
  group: "lexicon",
  options: OPTIONS,
  examples: [
    "verbclass agreement first.tsv second.tsv",
    "verbclass acquire corpus/ --lexicon mine.tsv --occurrences --format tsv | verbclass agreement - labelled.tsv",
  ],
  run(inputs, options) {
    if (inputs.length === 2) return frameAgreement(inputs[0], inputs[1], options);
    throw new VerbclassError(
      `expected two tables, found ${inputs.length}`,
      "Name the one to score, then the reference",
    );
  },
  output: scoresOutput,
});
