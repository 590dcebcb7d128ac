import { type AcquisitionMethod, NO_VERB, type ResultColumn, type ResultTable } from "@verbclass/core";
import { type FrameDecision, frameScores } from "../../measures/frames.ts";
import type { Trial, TrialToken } from "./trial.ts";

type Conditions = NonNullable<AcquisitionMethod["conditions"]>;

const PAPER = "Schiehlen and Spranger 2004";
const OTHER_DATA = "The paper's figures are for another corpus, parser, lexicon and reference.";
const PAPER_STRATEGIES = [
  ["longest", "longest match"],
  ["global", "global frequency"],
  ["local", "local frequency"],
] as const;
/**
 * The paper's F on all tokens (Table 1): the baseline, the three strategies without and with prefix rules, and the
 * upper limit.
 */
const PAPER_F = { baseline: 40.14, plain: [35.07, 54.59, 42.09], prefixed: [38.43, 55.05, 44.53], limit: 67.29 };
/** The rows of Table 2, each with the paper's F for longest match and global frequency. */
const CONDITION_SETS: [Conditions, number, number][] = [
  [[], 47.5, 55.2],
  [[1], 47.05, 55.43],
  [[2], 47.12, 55.2],
  [[3], 45.14, 55.2],
  [[1, 2], 46.74, 55.36],
  [[1, 3], 47.05, 55.43],
  [[2, 3], 45.14, 54.82],
  [[1, 2, 3], 38.43, 55.05],
];
const BANDS = [
  [1, 1],
  [2, 9],
  [10, 99],
  [100, 999],
  [1000, Number.POSITIVE_INFINITY],
] as const;
const EM_ROUNDS = 5;
const FOLDS = 10;

const figures = (...names: string[]): ResultColumn[] => names.map((name) => ({ name, decimals: 2 }));
const nameOfSet = (conditions: Conditions) => conditions.join(",") || "none";
const isVerb = ({ reference }: TrialToken) => reference !== NO_VERB;

function within({ tokens }: Trial, decisions: readonly FrameDecision[], [from, to]: readonly [number, number]) {
  return decisions.filter((_, place) => tokens[place].frequency >= from && tokens[place].frequency <= to);
}

function strategiesTable(trial: Trial, standard: readonly FrameDecision[]): ResultTable {
  const row = (name: string, decisions: readonly FrameDecision[], paper?: number) => [
    name,
    ...[decisions, within(trial, decisions, BANDS[0])]
      .map(frameScores)
      .flatMap(({ f, precision, recall }) => [f, precision, recall]),
    paper,
  ];
  const rows = (suffix: string, method: AcquisitionMethod, paper: number[] = []) =>
    PAPER_STRATEGIES.flatMap(([strategy, name], place) =>
      method.em && strategy === "longest"
        ? []
        : [row(name + suffix, trial.decide({ ...method, strategy }), paper[place])],
    );
  const verbs = trial.tokens.filter(isVerb);
  return {
    title: `Disambiguation strategies (${PAPER}, Table 1)`,
    columns: [
      { name: "method" },
      ...figures("F", "precision", "recall", "hapax F", "hapax precision", "hapax recall", "paper F"),
    ],
    rows: [
      row("always transitive", trial.alwaysTransitive, PAPER_F.baseline),
      ...rows("", { prefixRules: false }, PAPER_F.plain),
      ...rows(" with prefix rules", { prefixRules: true }, PAPER_F.prefixed),
      ...rows(` after ${EM_ROUNDS} EM rounds`, { em: EM_ROUNDS, prefixRules: false }),
      row("learned model without prefix rules", trial.decide({ prefixRules: false })),
      row("learned model (default)", standard),
      row("upper limit", trial.upperLimit, PAPER_F.limit),
    ],
    notes: [
      `The reference has ${trial.labelledVerbs} occurrences of unknown verbs. Scored are the ${verbs.length} that have a pattern set ` +
        `under their lemma (${verbs.filter(({ frequency }) => frequency === 1).length} hapax legomena) and ${trial.tokens.length - verbs.length} tagging errors.`,
      `Token recall of the default, over all ${trial.labelledVerbs}: ${trial.tokenRecall.toFixed(2)} (paper: 83.85).`,
      OTHER_DATA,
    ],
  };
}

function conditionsTable(trial: Trial): ResultTable {
  return {
    title: `Conditions on prefix rules (${PAPER}, Table 2)`,
    columns: [
      { name: "conditions" },
      ...figures("longest match F", "global frequency F", "paper longest match", "paper global frequency"),
    ],
    rows: CONDITION_SETS.map(([conditions, ...paper]) => [
      nameOfSet(conditions),
      ...(["longest", "global"] as const).map((strategy) => frameScores(trial.decide({ strategy, conditions })).f),
      ...paper,
    ]),
    notes: [OTHER_DATA],
  };
}

function bandsTable(trial: Trial, standard: readonly FrameDecision[]): ResultTable {
  const methods = [trial.alwaysTransitive, standard, trial.upperLimit];
  return {
    title: "Frames and the filter, by the verb's frequency",
    columns: [
      ...["frequency", "verbs", "verbs kept", "errors", "errors kept"].map((name) => ({ name })),
      ...figures("always transitive F", "default F", "upper limit F"),
    ],
    rows: BANDS.flatMap((band) => {
      const [from, to] = band;
      const tokens = trial.tokens.filter(({ frequency }) => frequency >= from && frequency <= to);
      const kinds = [tokens.filter(isVerb), tokens.filter((token) => !isVerb(token))];
      const row = [
        from === to ? `${from}` : Number.isFinite(to) ? `${from} to ${to}` : `${from} and more`,
        ...kinds.flatMap((kind) => [kind.length, kind.filter(({ passesFilter }) => passesFilter).length]),
        ...methods.map((decisions) => frameScores(within(trial, decisions, band)).f),
      ];
      return tokens.length > 0 ? [row] : [];
    }),
  };
}

/** Predicts each prefix verb's frames from rules that were learned without it. */
function heldOutTable({ acquirer }: Trial): ResultTable {
  const { lexicon } = acquirer;
  const framesOf = (verb = "") => lexicon.get(verb) ?? new Set<string>();
  const verbs = [...lexicon.keys()].filter((verb) => acquirer.stemOf(verb));
  const folds = new Map(verbs.map((verb, place) => [verb, place % FOLDS]));
  const row = (name: string, predict: (verb: string, fold: number) => Iterable<string>) => {
    const predicted = verbs.map((verb, place) =>
      [...predict(verb, place % FOLDS)].map((frame) => framesOf(verb).has(frame)),
    );
    const covered = predicted.filter(({ length }) => length > 0);
    const right = predicted.flat().filter(Boolean).length;
    const listed = verbs.reduce((sum, verb) => sum + framesOf(verb).size, 0);
    const shares = [
      covered.length / verbs.length,
      covered.filter(([first]) => first).length / covered.length,
      right / predicted.flat().length,
      right / listed,
    ];
    return [name, ...shares.map((share) => 100 * share || 0)];
  };
  return {
    title: "Prefix rules on prefix verbs that are held out of the lexicon",
    columns: [{ name: "conditions" }, ...figures("verbs covered", "first frame right", "precision", "recall")],
    rows: [
      row("always transitive", () => ["na"]),
      row("the stem's frames", (verb) => framesOf(acquirer.stemOf(verb))),
      ...CONDITION_SETS.map(([conditions]) => {
        const rules = Array.from({ length: FOLDS }, (_, fold) =>
          acquirer.learnPrefixRules(conditions, (verb) => folds.get(verb) !== fold),
        );
        return row(nameOfSet(conditions), (verb, fold) =>
          [...rules[fold](verb)].sort((a, b) => b[1] - a[1]).map(([frame]) => frame),
        );
      }),
    ],
    notes: [
      `${verbs.length} prefix verbs with a known stem, in ${FOLDS} folds. Precision and recall are over all derived frames.`,
    ],
  };
}

export function acquisitionTables(trial: Trial): ResultTable[] {
  const standard = trial.decide({});
  const weights: ResultTable = {
    title: "Weights of the learned model",
    columns: [{ name: "cue" }, ...figures("weight")],
    rows: Object.entries(trial.acquirer.weights()),
  };
  return [
    strategiesTable(trial, standard),
    conditionsTable(trial),
    bandsTable(trial, standard),
    heldOutTable(trial),
    weights,
  ];
}
