import { checkOptions, knownVerb, type OptionsOf, VECTOR_KINDS, VECTOR_OPTIONS } from "@verbclass/core";
import { neighbourhoodOf, type SimilarVerb } from "../neighbourhood.ts";
import { type Given, openOrBuiltIn } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, listed } from "../terminal/rows.ts";

const OPTIONS = {
  top: { type: "integer", min: 1, default: 15, summary: "how many verbs" },
  ...VECTOR_OPTIONS,
} as const;

export type SimilarOptions = OptionsOf<typeof OPTIONS>;

/**
 * The verbs that are most like one verb, which may be of any frequency.
 * @param given By default the counts that come with the package, in the language of `lang` or else in German.
 */
export async function similar(typed: string, given?: Given, options: SimilarOptions = {}): Promise<SimilarVerb[]> {
  const { top } = checkOptions(OPTIONS, options);
  const study = await openOrBuiltIn(given, options, VECTOR_KINDS);
  // A corpus is then counted once, for the vectors, and the verb is looked up in those counts.
  if (!study.store) await study.vectors();
  const verb = await knownVerb(study, typed);
  return (await neighbourhoodOf(study, [verb])).nearest(verb, top);
}

const COLUMNS: Columns<SimilarVerb> = {
  verb: ({ verb }) => verb,
  similarity: ({ similarity }) => similarity.toFixed(3),
  frequency: ({ frequency }) => frequency,
  shared: ({ shared }) => shared.join(", "),
};

export const similarCommand = defineCommand({
  name: "similar",
  summary: "list a verb's nearest verbs and the features they share; without inputs, from the built-in counts",
  argument: "verb",
  reads: "a store, parser output, clauses, counts or vectors",
  group: "ask",
  options: OPTIONS,
  examples: ["verbclass similar kaufen", "verbclass similar give en.store --top 30 --format tsv"],
  run: ([verb, ...inputs], options) => similar(verb, inputs.length > 0 ? inputs : undefined, options),
  output: listed(COLUMNS),
});
