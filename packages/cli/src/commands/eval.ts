import {
  type Choice,
  type Classes,
  checkOptions,
  classificationOf,
  createPlugin,
  flagOf,
  holdsUses,
  type Input,
  isStore,
  type LabelledUse,
  listInputs,
  METHOD_OPTIONS,
  nameSome,
  type Occurrence,
  type Options,
  type OptionsOf,
  type OptionValues,
  orObject,
  readUses,
  recordLine,
  type Scores,
  type Supplied,
  VerbclassError,
} from "@verbclass/core";
import {
  compareClasses,
  type GoldScores,
  type PairScores,
  readGold,
  type SenseScores,
  senseAgreement,
} from "@verbclass/eval";
import { loadWordnet } from "@verbclass/features";
import { type Given, load, open } from "../open.ts";
import { evaluatePairs, PAIR_OPTIONS } from "../rated-similarity.ts";
import { defineCommand, type Presentation } from "../terminal/command.ts";
import { alignedLines, jsonLines, rowLines } from "../terminal/rows.ts";

export const EVAL_OPTIONS = {
  gold: { type: "path", summary: "a table of verbs and classes, or siw2006 for the built-in German one" },
  against: {
    type: "path",
    ...orObject<Supplied>(),
    summary: "other classes, to compare PairF or the share of synonyms with",
  },
  judgements: { type: "path", summary: "a filled sheet from verbclass sheet" },
  thesaurus: { type: "path", value: "path", summary: "a synonym dictionary: MyThes or OpenThesaurus" },
  pairs: { type: "path", summary: "a table of two verbs and their rated similarity, to score what similar gives" },
  wordnet: METHOD_OPTIONS.wordnet,
  measure: {
    type: "string",
    value: "evaluator",
    list: true,
    rare: true,
    summary: "an evaluator to run (default: those whose resource is given)",
  },
} as const satisfies Options;

const OPTIONS = { ...EVAL_OPTIONS, ...PAIR_OPTIONS };

export type EvaluateOptions = OptionsOf<typeof OPTIONS>;

function refuseOptions(given: EvaluateOptions, names: readonly string[], why: string): void {
  const name = names.find((option) => Reflect.get(given, option) !== undefined);
  if (name) throw new VerbclassError(`${flagOf(name)} ${why}`, `Leave out ${flagOf(name)}`);
}

function usualMeasures({ gold, thesaurus, wordnet, judgements }: OptionValues<typeof EVAL_OPTIONS>): Choice[] {
  const resources = { gold, thesaurus, wordnet: wordnet?.[0], judgements };
  const given = Object.entries(resources).flatMap(([name, path]) => (path === undefined ? [] : [name]));
  if (given.length > 0) return gold === undefined ? ["sizes", ...given] : given;
  throw new VerbclassError(
    "there is no gold standard",
    "Name one with --gold, or use --thesaurus, --wordnet, --judgements or --pairs",
  );
}

/** Scores classes, or any table of verbs and classes. With `pairs`, it scores the similarities that an input gives. */
export function evaluate(given: Given, options: EvaluateOptions & { pairs: string }): Promise<PairScores>;
export function evaluate(
  given: Given,
  options: EvaluateOptions & { gold: string; measure?: undefined },
): Promise<GoldScores & Scores>;
export function evaluate(given: Given, options: EvaluateOptions): Promise<Scores>;
export async function evaluate(given: Given, asked: EvaluateOptions): Promise<Scores> {
  const options = checkOptions(EVAL_OPTIONS, asked);
  if (options.pairs !== undefined) {
    refuseOptions(
      asked,
      ["gold", "against", "judgements", "thesaurus", "measure"],
      "scores classes, but --pairs scores vectors",
    );
    return evaluatePairs(given, options.pairs, asked);
  }
  const study = await open(given, asked, ["classes"]);
  const { context } = study;
  const classes: Classes = await study.classes();
  const gold = options.gold === undefined ? undefined : await readGold(options.gold);
  const against = options.against === undefined ? undefined : await load(options.against, ["classes"]);
  const { thesaurus, judgements } = options;
  if (against && !gold && thesaurus === undefined) {
    throw new VerbclassError("--against needs a gold standard or a thesaurus", "Name one with --gold or --thesaurus");
  }
  const wordnet = () => loadWordnet(context, "verb", classes.settings.lang);
  const scores: Scores = {};
  for (const choice of options.measure ?? usualMeasures(options)) {
    Object.assign(
      scores,
      await createPlugin("evaluator", choice, context)({ classes, gold, against, thesaurus, judgements, wordnet }),
    );
  }
  if (!against || !gold) return scores;
  return { ...scores, ...compareClasses(classificationOf(classes), classificationOf(against), gold, context.seed) };
}

/**
 * Scores the senses of single uses against labelled ones, as means over the verbs.
 * @param found A file that `senses --occurrences` wrote, or the occurrences themselves.
 */
export async function evaluateSenses(
  found: string | readonly (Input | Occurrence)[],
  { gold }: { gold: string | readonly LabelledUse[] },
): Promise<SenseScores> {
  const labelled = await readUses([gold].flat());
  const sentences = new Set(labelled.map(({ sentence }) => sentence));
  return senseAgreement(await readUses([found].flat(), sentences), labelled);
}

/** An input whose rows are single uses is scored as senses, and any other as classes. */
async function evaluateInputs(paths: string[], options: EvaluateOptions): Promise<Scores> {
  const { gold, pairs } = options;
  if (pairs === undefined) refuseOptions(options, Object.keys(PAIR_OPTIONS), "is for the vectors that --pairs scores");
  if (gold === undefined || pairs !== undefined || paths.some(isStore)) return evaluate(paths, options);
  const inputs = await listInputs(paths);
  return inputs[0] && (await holdsUses(inputs[0])) ? evaluateSenses(inputs, { gold }) : evaluate(inputs, options);
}

/** A label, a figure and a remark. `{name:2}` stands for that score with two decimals. */
const LINES = [
  ["PairF", "{pairF:2}", "precision {pairPrecision:2}, recall {pairRecall:2}"],
  ["", "", "95% interval {pairFLow:2} to {pairFHigh:2}"],
  ["", "", "random baseline {baselinePairF:2}, upper bound {upperBoundPairF:2}"],
  [
    "Adjusted Rand",
    "{adjustedRand:3}",
    "random baseline {baselineAdjustedRand:3}, upper bound {upperBoundAdjustedRand:3}",
  ],
  [
    "Adjusted Rand 2006",
    "{adjustedRand2006:3}",
    "random baseline {baselineAdjustedRand2006:3}, upper bound {upperBoundAdjustedRand2006:3}",
  ],
  ["Adjusted Rand", "{adjustedRand:3}", "mean over {scoredVerbs:0} verbs with {scoredUses:0} uses"],
  ["Purity", "{purity:2}", "inverse purity {inversePurity:2}, their F {purityF:2}"],
  ["B-cubed F", "{bCubedF:2}", "precision {bCubedPrecision:2}, recall {bCubedRecall:2}"],
  [
    "Normalised purity",
    "{normalisedPurity:2}",
    "inverse purity {normalisedInversePurity:2}, their F {normalisedPurityF:2}",
  ],
  ["NMI", "{nmi:3}", ""],
  [
    "Verbs scored",
    "{scoredVerbs:0}",
    "clusters {clusters:0}, gold classes {goldClasses:0}, unassigned {unassignedVerbs:0}",
  ],
  ["Without a sense", "{unassignedUses:0}", ""],
  ["Senses per verb", "{meanSenses:1}", "in the gold standard {meanGoldSenses:1}"],
  ["Spearman", "{spearman:3}", "95% interval {spearmanLow:3} to {spearmanHigh:3}"],
  ["Pairs scored", "{scoredPairs:0}", "without {missingPairs:0} that have a missing verb"],
  ["Gold verbs missing", "{missingVerbs:0}", "{missing:0}"],
  ["Other PairF", "{otherPairF:2}", "on the {comparedVerbs:0} gold verbs that both have"],
  ["Difference", "{difference:2}", "95% interval {differenceLow:2} to {differenceHigh:2}"],
  ["Chi-squared", "{chiSquared:2}", "p = {pValue:4}"],
];
const FIELD = /\{(\w+):(\d)\}/g;

function show(value: Scores[string], decimals?: number): string {
  if (typeof value !== "number") return nameSome(value);
  return value.toFixed(decimals ?? (Number.isInteger(value) ? 0 : 3));
}

/** The lines whose scores are all there, then one for each score of another evaluator. */
function textLines(scores: Scores): string[] {
  const namesIn = (line: string[]) => [...line.join().matchAll(FIELD)].map((field) => field[1]);
  const lines = LINES.filter((line) => namesIn(line).every((name) => name in scores));
  const shown = new Set(lines.flatMap(namesIn));
  const fill = (text: string) => text.replace(FIELD, (_, name, decimals) => show(scores[name], Number(decimals)));
  const others = Object.entries(scores).flatMap(([name, value]) => {
    if (shown.has(name)) return [];
    return [typeof value === "number" ? [name, show(value)] : [name, value.length, show(value)]];
  });
  return alignedLines([...lines.map((line) => line.map(fill)), ...others]);
}

export const scoresOutput: Presentation<Scores> = {
  ndjson: (scores) => [recordLine(scores)],
  text: textLines,
  rows(scores, format) {
    const cell = (value: Scores[string]) => (typeof value === "number" ? Number(value.toFixed(4)) : value.join(", "));
    return rowLines(
      ["measure", "value"],
      Object.entries(scores).map(([name, value]) => [name, cell(value)]),
      format,
    );
  },
  json: jsonLines,
};

export const evalCommand = defineCommand({
  name: "eval",
  summary: "score classes, similarities, or the senses of single uses",
  group: "classes",
  reads: "classes, any table of verbs and classes, or uses with their senses; with --pairs, whatever similar reads",
  options: OPTIONS,
  examples: [
    "verbclass run de.counts --verbs siw2006 -k 43 | verbclass eval --gold siw2006",
    "verbclass eval mine.tsv --gold classes.tsv --format json",
    "verbclass eval new.tsv --against old.tsv --gold classes.tsv",
    "verbclass eval en.store --pairs ratings.tsv",
    "verbclass senses en.store --verbs uses.tsv --occurrences | verbclass eval --gold uses.tsv",
  ],
  run: evaluateInputs,
  output: scoresOutput,
});
