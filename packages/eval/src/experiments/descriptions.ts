import {
  type Choice,
  type Context,
  type ExperimentTask,
  entriesOf,
  fitVectors,
  MissingWordnetError,
  type ResultTable,
  ranked,
  verbsByClass,
} from "@verbclass/core";
import { randomBaseline, upperBound } from "../measures/agreement.ts";
import { alignVerbs } from "../measures/alignment.ts";
import { NEEDS_WORDNET } from "./run-grids.ts";

const SHOWN = 10;
const RUNS = 50;
const LEVELS: Record<string, Choice[]> = { D1: ["frames"], D2: ["pp"], D3: ["frames", "preferences:slots=NP"] };

async function fitOnly(verbs: string[], stages: Choice[], task: ExperimentTask, context: Context) {
  return fitVectors(await task.counts(), { stages, verbs, minFrequency: Number.MAX_SAFE_INTEGER }, context);
}

/** Table 1 of Schulte im Walde (2006): each verb's likeliest features in D1, D2 and D3, as shares of its clauses. */
export async function exampleDistributions(
  verbs: string[],
  task: ExperimentTask,
  context: Context,
): Promise<ResultTable> {
  const counts = await task.counts();
  const present = verbs.filter((verb) => counts.table("frames").total(verb) > 0);
  const levels: (ReturnType<typeof ranked>[] | undefined)[] = [];
  for (const stages of present.length > 0 ? Object.values(LEVELS) : []) {
    try {
      const vectors = await fitOnly(present, stages, task, context);
      const [added] = vectors.views.slice(-1);
      levels.push(present.map((verb) => ranked(entriesOf(added, vectors.verbs.indexOf(verb)))));
    } catch (error) {
      if (!(error instanceof MissingWordnetError)) throw error;
      levels.push(undefined);
    }
  }
  const lacking = verbs.filter((verb) => !present.includes(verb));
  return {
    title: "Table 1: example distributions",
    columns: [
      { name: "Verb" },
      ...Object.keys(LEVELS).flatMap((name) => [{ name }, { name: `${name} share`, decimals: 2 }]),
    ],
    rows: present.flatMap((verb, at) =>
      Array.from({ length: SHOWN }, (_, rank) => [
        verb,
        ...levels.flatMap((level) => {
          const [feature, count] = level?.[at]?.[rank] ?? [];
          return [feature, count && count / counts.table("frames").total(verb)];
        }),
      ]),
    ),
    notes: [
      ...(levels.includes(undefined) ? [NEEDS_WORDNET] : []),
      ...(lacking.length > 0 ? [`The counts lack ${lacking.join(", ")}.`] : []),
    ],
  };
}

/** The kinds of noun that verbs prefer in a slot, as in Table 1 of the paper on GermaNet synsets. */
export async function examplePreferences(
  wanted: readonly (readonly [verb: string, slot: string])[],
  task: ExperimentTask,
  context: Context,
): Promise<ResultTable> {
  const stages = [`preferences:slots=${wanted.map(([, slot]) => slot).join("+")}`];
  const { verbs, views } = await fitOnly(
    wanted.map(([verb]) => verb),
    stages,
    task,
    context,
  );
  return {
    title: "Selectional preferences",
    columns: [
      { name: "Verb" },
      { name: "Concept" },
      { name: "Frequency", decimals: 2 },
      { name: "Share", decimals: 3 },
    ],
    rows: wanted.flatMap(([verb, slot]) => {
      const entries = verbs.includes(verb) ? entriesOf(views[0], verbs.indexOf(verb)) : [];
      const own = ranked(entries.filter(([feature]) => feature.startsWith(slot)));
      const total = own.reduce((sum, [, frequency]) => sum + frequency, 0);
      return own.map(([feature, frequency]) => [verb, feature, frequency, frequency / total]);
    }),
  };
}

/** Table 3 of Schulte im Walde (2006): the baseline and the upper bound, which depend on the gold standard alone. */
export async function bounds(task: ExperimentTask, { seed }: Context): Promise<ResultTable> {
  const standard = await task.gold();
  const { gold } = alignVerbs(standard, standard);
  const [low, high] = [randomBaseline(gold, RUNS, seed), upperBound(gold, RUNS, seed)];
  return {
    title: "Table 3: baseline and upper bound",
    columns: [
      { name: "Bound" },
      { name: "PairF", decimals: 2 },
      { name: "Adjusted Rand 2006", decimals: 3 },
      { name: "Paper PairF", decimals: 2 },
      { name: "Paper adjusted Rand", decimals: 3 },
    ],
    rows: [
      ["Baseline", low.pairF, low.adjustedRand2006, 2.08, -0.004],
      ["Upper bound", high.pairF, high.adjustedRand2006, 95.81, 0.909],
    ],
    notes: [`Means of ${RUNS} draws for ${gold.length} verbs in ${verbsByClass(standard).size} classes.`],
  };
}
