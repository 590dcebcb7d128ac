import { quote, VerbclassError } from "@verbclass/core";
import { type AnnotatedOccurrence, type Condition, type PrefixRule, STRATEGY_NAMES } from "@verbclass/features";
import { Option } from "commander";
import { type AcquireOptions, acquire, acquireOccurrences, prefixRules, type RuleOptions } from "../api/acquire.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { flags, numberFlag, repeatable, wholeNumber } from "../flags.ts";
import { formatLexicon } from "../formats/lexicon.ts";
import { type Columns, formatRows, streamRows } from "../formats/rows.ts";

function parseConditions(text: string): Condition[] {
  if (/^(none|[123](\s*,\s*[123])*)$/.test(text)) return (text.match(/\d/g) ?? []).map(Number) as Condition[];
  throw new VerbclassError(`--conditions is ${quote(text)}, expected none or a list such as 1,3`);
}

const conditionsFlag = () =>
  new Option("--conditions <list>", "conditions on prefix rules: none, or some of 1,2,3 (default: all)").argParser(
    parseConditions,
  );

const OCCURRENCE_COLUMNS: Columns<AnnotatedOccurrence> = {
  verb: ({ verb }) => verb,
  frame: ({ frame }) => frame,
  sentence: ({ sentence }) => sentence,
  confidence: ({ confidence }) => confidence,
  construction: ({ construction }) => construction,
  form: ({ form }) => form,
  patterns: ({ patterns }) => patterns.join(" "),
  heads: ({ heads }) => heads.join(", "),
  text: ({ text }) => text,
};

function describeOccurrence({ verb, frame, sentence, patterns, heads, text }: AnnotatedOccurrence): string {
  return `${verb} ${frame}  |${patterns.join("|")}|  ${heads.join(", ")}\n    > ${text} [${sentence}]\n`;
}

export const acquireCommand = defineCommand<AcquireOptions & { occurrences?: boolean }>({
  name: "acquire",
  summary: "propose frames for the German verbs that a lexicon lacks",
  reads: "parser output, or counts with the table patterns",
  flags: () => [
    repeatable("--lexicon <file>", "the lexicon whose gaps to fill"),
    new Option("--strategy <name>", "how to choose among the frames that a parse allows (default: model)").choices(
      Object.keys(STRATEGY_NAMES),
    ),
    wholeNumber("--em <n>", "rounds of expectation maximisation for frame frequencies (default: 0)", 0),
    conditionsFlag(),
    new Option("--no-prefix-rules", "do without prefix rules"),
    new Option("--no-attributes", "leave out participles, gerundives and -bar adjectives before nouns"),
    new Option("--no-filter", "keep words that look like tagging errors"),
    numberFlag("--min-confidence", "least confidence of a proposal (default: 0.25)", { min: 0, max: 1 }),
    new Option("--adjectives", "propose frames for adjectives in place of verbs"),
    new Option("--occurrences", "list each occurrence with its pattern set and frame"),
    new Option("--counts <file>", "with --occurrences: counts to learn from in place of the corpus"),
    flags.corpus().filter(({ long }) => long !== "--multiwords" && long !== "--reflexives"),
    flags.repair(),
  ],
  formats: OUTPUT_FORMATS,
  examples: [
    "verbclass acquire corpus/ --lexicon verbframes.json -o proposals.tsv",
    "verbclass acquire corpus/ --lexicon mine.tsv --strategy global --occurrences --format tsv",
  ],
  async run(inputs, options) {
    if (options.occurrences)
      return streamRows(acquireOccurrences(inputs, options), OCCURRENCE_COLUMNS, describeOccurrence, options.format);
    if (options.counts !== undefined)
      throw new VerbclassError("--counts goes with --occurrences", "Give the counts as the input instead");
    return formatLexicon(await acquire(inputs, options), options.format);
  },
});

const RULE_COLUMNS: Columns<PrefixRule> = {
  prefix: ({ prefix }) => prefix,
  from: ({ from }) => from,
  to: ({ to }) => to,
  weight: ({ weight }) => Number(weight.toFixed(3)),
  support: ({ verbs }) => verbs.length,
  verbs: ({ verbs }) => verbs.join(" "),
};

export const prefixRulesCommand = defineCommand<RuleOptions>({
  name: "prefix-rules",
  summary: "list the rules that carry frames from stems to prefix verbs",
  reads: "a German lexicon",
  flags: () => [conditionsFlag()],
  formats: OUTPUT_FORMATS,
  examples: ["verbclass prefix-rules verbframes.json", "verbclass prefix-rules mine.tsv --conditions 1,2 --format tsv"],
  run: async (inputs, options) => formatRows(await prefixRules(inputs, options), RULE_COLUMNS, options.format),
});
