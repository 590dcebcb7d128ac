import { type LexiconOptions, lexicon } from "../api/lexicon.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags, numberFlag } from "../flags.ts";
import { formatLexicon } from "../formats/lexicon.ts";

export const lexiconFlags = () => [
  ...flags.corpus(),
  flags.verbs(),
  ...flags.selection().filter(({ long }) => long === "--min-frequency"),
  ...flags.repair(),
  numberFlag("--preposition-ratio", "how much commoner than with other verbs an own preposition is (default: 2.5)", {
    min: 0,
  }),
];

export const lexiconCommand = defineCommand<LexiconOptions>({
  name: "lexicon",
  summary: "list each verb's frames, with frequencies, fillers and sentences",
  reads: "parser output, clauses, counts or a lexicon",
  flags: () => [
    lexiconFlags(),
    numberFlag("--min-share", "least share of a verb's clauses that a frame has (default: 0.02)", { min: 0, max: 1 }),
  ],
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass lexicon corpus/ --lang de -o lexicon.tsv",
    "verbclass lexicon de.counts --verbs mine.txt --format text",
    "verbclass lexicon verbframes.json --format tsv",
  ],
  run: async (inputs, options) => formatLexicon(await lexicon(inputs, options), options.format),
});
