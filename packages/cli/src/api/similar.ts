import { nearestRows, profilesOf, tellingFeatures } from "@verbclass/cluster";
import { BUILT_IN_COUNTS, type Context, lemmaRepairs, quote, type Vectors, VerbclassError } from "@verbclass/core";
import { createContext } from "./context.ts";
import { features } from "./features.ts";
import type { Given } from "./load.ts";
import { type RunOptions, vectorise } from "./run.ts";

const SHARED_FEATURES = 5;

export interface SimilarOptions extends Omit<RunOptions, "k" | "method" | "distance" | "start"> {
  /** How many verbs; 15 by default. */
  top?: number | undefined;
}

export interface SimilarVerb {
  verb: string;
  /** The cosine, up to 1. */
  similarity: number;
  frequency: number;
  /** The most telling of the features that both verbs have. */
  shared: string[];
}

/** The spelling under which the verb was counted. */
function spellingOf(verb: string, { verbs, counts, settings }: Vectors, context: Context): string | undefined {
  const spellings = [verb, verb.toLowerCase()];
  const fitted = spellings.find((spelling) => verbs.includes(spelling));
  if (fitted !== undefined || !counts) return fitted;
  const [repairs, known] = [lemmaRepairs(counts, settings, context), counts.frequencies()];
  const counted = spellings.find((spelling) => known.has(spelling));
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
  const context = await createContext(options);
  if (given === undefined)
    context.note(`using the built-in counts, ${BUILT_IN_COUNTS}; write - to read standard input`);
  const frequent = await vectorise(given ?? BUILT_IN_COUNTS, options);
  const spelling = spellingOf(verb.trim().normalize(), frequent, context);
  if (spelling === undefined) {
    throw new VerbclassError(
      `the verb ${quote(verb)} is not among the ${frequent.verbs.length} verbs of the ${given ? "input" : "built-in counts"}`,
      given ? "Give its lemma, with any particle" : "Give its infinitive, or name a corpus or counts after the verb",
    );
  }
  const chosen = frequent.selected.map((row) => frequent.verbs[row]);
  const { verbs, frequencies, views, selected } = frequent.verbs.includes(spelling)
    ? frequent
    : await features(frequent, { ...options, use: undefined, verbs: [spelling, ...chosen] });
  const own = verbs.indexOf(spelling);
  if (spelling !== verb) context.note(`${quote(verb)} is counted as ${quote(spelling)}`);
  const telling = tellingFeatures(profilesOf(views));
  const [nearest] = nearestRows(views, { rows: [own], candidates: selected, top: options.top ?? 15 }, context);
  return nearest!.map(({ row, similarity }) => ({
    verb: verbs[row],
    similarity: Number(similarity.toFixed(3)),
    frequency: frequencies[row],
    shared: telling([own, row], SHARED_FEATURES),
  }));
}
