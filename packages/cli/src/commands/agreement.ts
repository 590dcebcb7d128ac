import { VerbclassError } from "@verbclass/core";
import { Option } from "commander";
import { type AgreementOptions, frameAgreement } from "../api/agreement.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { formatScores } from "../formats/scores.ts";

export const agreementCommand = defineCommand<AgreementOptions>({
  name: "agreement",
  summary: "score the frames of single occurrences against a reference: precision, recall, F and kappa",
  reads: "two tables of sentence, verb and frame, the reference last",
  flags: () => [new Option("--no-prepositions", "compare the frames without prepositional phrases")],
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass agreement first.tsv second.tsv",
    "verbclass acquire corpus/ --lexicon mine.tsv --occurrences --format tsv | verbclass agreement - labelled.tsv",
  ],
  async run(inputs, options) {
    if (inputs.length !== 2)
      throw new VerbclassError(
        `expected two tables, found ${inputs.length}`,
        "Name the one to score, then the reference",
      );
    return formatScores(await frameAgreement(inputs[0], inputs[1], options), options.format);
  },
});
