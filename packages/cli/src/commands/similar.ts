import { nearestRows, profilesOf, tellingFeatures } from "@verbclass/cluster";
import {
  BUILT_IN_COUNTS,
  checkOptions,
  type OptionsOf,
  quote,
  type Study,
  spellingAmong,
  VECTOR_KINDS,
  VECTOR_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, listed } from "../terminal/rows.ts";

const OPTIONS = {
  top: { type: "integer", min: 1, default: 15, summary: "how many verbs" },
  ...VECTOR_OPTIONS,
} as const;

export type SimilarOptions = OptionsOf<typeof OPTIONS>;

const SHARED_FEATURES = 5;

export interface SimilarVerb {
  verb: string;
  /** The cosine, up to 1. */
  similarity: number;
  frequency: number;
  /** The most telling of the features that both verbs have. */
  shared: string[];
}

/** The spelling under which the verb was counted. */
async function spellingOf(verb: string, study: Study): Promise<string | undefined> {
  const { verbs, counts } = await study.vectors();
  const fitted = spellingAmong(verbs)(verb);
  if (fitted !== undefined || !counts) return fitted;
  const repairs = await study.repairs();
  const counted = spellingAmong(counts.frequencies().keys())(verb);
  return counted !== undefined && repairs.has(counted) ? (repairs.get(counted) ?? undefined) : counted;
}

/**
 * The verbs that are most like one verb, which may be of any frequency.
 * @param given By default the German counts that come with the package.
 */
export async function similar(verb: string, given?: Given, options: SimilarOptions = {}): Promise<SimilarVerb[]> {
  if (given === undefined && (options.lang ?? "de") !== "de") {
    throw new VerbclassError(
      `there are no built-in counts for ${options.lang}`,
      "Name a corpus or counts after the verb",
    );
  }
  const { top } = checkOptions(OPTIONS, options);
  const study = await open(given ?? BUILT_IN_COUNTS, options, VECTOR_KINDS);
  const { context } = study;
  if (given === undefined)
    context.note(`using the built-in counts, ${BUILT_IN_COUNTS}; write - to read standard input`);
  const frequent = await study.vectors();
  const spelling = await spellingOf(verb.trim().normalize(), study);
  if (spelling === undefined) {
    throw new VerbclassError(
      `the verb ${quote(verb)} is not among the ${frequent.verbs.length} verbs of the ${given ? "input" : "built-in counts"}`,
      given ? "Give its lemma, with any particle" : "Give its infinitive, or name a corpus or counts after the verb",
    );
  }
  const chosen = frequent.selected.map((row) => frequent.verbs[row]);
  const { verbs, frequencies, views, selected } = frequent.verbs.includes(spelling)
    ? frequent
    : await (await study.with({ verbs: [spelling, ...chosen] })).vectors();
  const own = verbs.indexOf(spelling);
  if (spelling !== verb) context.note(`${quote(verb)} is counted as ${quote(spelling)}`);
  const telling = tellingFeatures(profilesOf(views));
  const [nearest] = nearestRows(views, { rows: [own], candidates: selected, top }, context);
  return nearest.map(({ row, similarity }) => ({
    verb: verbs[row],
    similarity: Number(similarity.toFixed(3)),
    frequency: frequencies[row],
    shared: telling([own, row], SHARED_FEATURES),
  }));
}

const COLUMNS: Columns<SimilarVerb> = {
  verb: ({ verb }) => verb,
  similarity: ({ similarity }) => similarity.toFixed(3),
  frequency: ({ frequency }) => frequency,
  shared: ({ shared }) => shared.join(", "),
};

export const similarCommand = defineCommand({
  name: "similar",
  summary: "list a verb's nearest verbs and the features they share; without inputs, from the built-in German counts",
  argument: "verb",
  reads: "a store, parser output, clauses, counts or vectors",
  group: "ask",
  options: OPTIONS,
  examples: ["verbclass similar kaufen", "verbclass similar give en.counts --top 30 --format tsv"],
  run: ([verb, ...inputs], options) => similar(verb, inputs.length > 0 ? inputs : undefined, options),
  output: listed(COLUMNS),
});
