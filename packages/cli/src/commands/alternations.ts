import {
  COUNT_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  knownVerb,
  matchVerbs,
  type OptionsOf,
  quote,
  REPAIR_OPTIONS,
  type Study,
  VERB_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import {
  type AlternationRow,
  type AlternationScore,
  alternationScores,
  definedAlternations,
  withSentences,
} from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, listed } from "../terminal/rows.ts";

const OPTIONS = {
  verb: { type: "string", value: "lemma", list: true, summary: "a verb to look up" },
  alternation: { type: "string", value: "name", list: true, summary: "only this one, such as causative or dative" },
  top: { type: "integer", min: 1, summary: "how many verbs for each alternation (default: all)" },
  ...EXTRACTION_OPTIONS,
  verbs: VERB_OPTIONS.verbs,
  minFrequency: { ...VERB_OPTIONS.minFrequency, summary: "the fewest clauses of a verb (default: 1)" },
  ...REPAIR_OPTIONS,
} as const;

export type AlternationOptions = OptionsOf<typeof OPTIONS>;

/** The verbs of `--verb` and `--verbs`, or nothing if neither is given. */
async function namedVerbs(study: Study, typed: readonly string[], scores: readonly AlternationScore[]) {
  const { verbs: table } = study.options;
  if (typed.length === 0 && !table) return undefined;
  const scored = new Set(scores.map(({ verb }) => verb));
  const verbs = new Set(matchVerbs(table ?? [], scored, study.context));
  for (const verb of typed) verbs.add(scored.has(verb) ? verb : await knownVerb(study, verb));
  return verbs;
}

/**
 * A row for each alternation and each verb that has one of its two variants, the likeliest verbs first. A score does
 * not depend on which verbs are listed.
 */
export async function alternations(given: Given, options: AlternationOptions = {}): Promise<AlternationRow[]> {
  const { verb: typed = [], alternation: wanted = [], top } = checkOptions(OPTIONS, options);
  const study = await open(given, options, COUNT_KINDS);
  const names = (await definedAlternations(study)).map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new VerbclassError(
      `the language has no alternation called ${quote(unknown)}`,
      `Choose one of ${names.join(", ")}, or add it as docs/alternations.md shows`,
    );
  }
  const scores = await alternationScores(study);
  const chosen = await namedVerbs(study, typed, scores);
  const { minFrequency = 1 } = study.options;
  const eligible = scores.filter(({ verb, frequency }) => chosen?.has(verb) ?? frequency >= minFrequency);
  const rows = names
    .filter((name) => wanted.length === 0 || wanted.includes(name))
    .flatMap((name) => eligible.filter(({ alternation }) => alternation === name).slice(0, top));
  return withSentences(study, rows);
}

const COLUMNS: Columns<AlternationRow> = {
  verb: ({ verb }) => verb,
  alternation: ({ alternation }) => alternation,
  score: ({ score }) => score.toFixed(4),
  frequency: ({ frequency }) => frequency,
  count1: ({ counts }) => counts[0],
  count2: ({ counts }) => counts[1],
  fillers: ({ fillers }) => fillers.join(", "),
  sentence1: ({ sentences }) => sentences[0]?.text,
  sentence2: ({ sentences }) => sentences[1]?.text,
};

function* text(rows: readonly AlternationRow[]): Generator<string> {
  for (const { verb, alternation, score, counts, fillers, sentences } of rows) {
    yield `${`${verb}  ${alternation} ${score.toFixed(2)}  ${fillers.join(", ")}`.trimEnd()}\n`;
    for (const [side, count] of counts.entries())
      yield `${`${`${count}×`.padStart(9)}  ${sentences[side]?.text ?? ""}`.trimEnd()}\n`;
  }
}

export const alternationsCommand = defineCommand({
  name: "alternations",
  summary: "score the verbs for the causative and dative alternations, with fillers and sentences",
  reads: "a store, parser output, clauses or counts",
  group: "lexicon",
  options: OPTIONS,
  examples: [
    "verbclass alternations en.store --verb break",
    "verbclass alternations de.store --alternation causative --top 50",
    "verbclass alternations en.counts -o alternations.tsv",
  ],
  run: alternations,
  output: { ...listed(COLUMNS), text },
});
