import {
  checkOptions,
  framesByVerb,
  type Lexicon,
  listInputs,
  type Options,
  type OptionsOf,
  orObject,
  quote,
  type Source,
  VerbclassError,
} from "@verbclass/core";
import { type Condition, type PrefixRule, PrefixRules, readLexicon } from "@verbclass/features";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, listed } from "../terminal/rows.ts";

export const RULE_OPTIONS = {
  conditions: {
    type: "string",
    value: "list",
    rare: true,
    ...orObject<readonly Condition[]>(),
    summary: "the conditions on prefix rules: none, or some of 1,2,3 (default: all)",
  },
} as const satisfies Options;

export type RuleOptions = OptionsOf<typeof RULE_OPTIONS>;

export function conditionsOf(options: RuleOptions): readonly Condition[] | undefined {
  const { conditions } = checkOptions(RULE_OPTIONS, options);
  if (typeof conditions !== "string") return conditions;
  if (/^(none|[123](\s*,\s*[123])*)$/.test(conditions))
    return (conditions.match(/\d/g) ?? []).map(Number) as Condition[];
  throw new VerbclassError(`--conditions is ${quote(conditions)}, expected none or a list such as 1,3`);
}

/** Each verb's frames in some lexicons, which add up. */
export async function knownFrames(lexicons: readonly (Source | Lexicon)[]): Promise<Map<string, Set<string>>> {
  const isRead = (lexicon: Source | Lexicon) => typeof lexicon === "object" && "kind" in lexicon;
  const sources = lexicons.filter((lexicon): lexicon is Source => !isRead(lexicon));
  const read = [
    ...(lexicons.filter(isRead) as Lexicon[]),
    ...(sources.length > 0 ? [await readLexicon(await listInputs(sources))] : []),
  ];
  return framesByVerb(read.flatMap(({ entries }) => entries));
}

/** The rules that carry frames from stems to prefix verbs, as learned from a German lexicon. */
export async function prefixRules(
  lexicon: Source | readonly Source[] | Lexicon,
  options: RuleOptions = {},
): Promise<PrefixRule[]> {
  return new PrefixRules(await knownFrames([lexicon].flat()), conditionsOf(options)).rules;
}

const COLUMNS: Columns<PrefixRule> = {
  prefix: ({ prefix }) => prefix,
  from: ({ from }) => from,
  to: ({ to }) => to,
  weight: ({ weight }) => Number(weight.toFixed(3)),
  support: ({ verbs }) => verbs.length,
  verbs: ({ verbs }) => verbs.join(" "),
};

export const prefixRulesCommand = defineCommand({
  name: "prefix-rules",
  summary: "list the rules that carry frames from stems to prefix verbs",
  group: "lexicon",
  reads: "a German lexicon",
  options: RULE_OPTIONS,
  examples: ["verbclass prefix-rules verbframes.json", "verbclass prefix-rules mine.tsv --conditions 1,2 --format tsv"],
  run: prefixRules,
  output: listed(COLUMNS),
});
