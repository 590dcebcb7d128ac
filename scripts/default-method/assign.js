// Fits the constants of `assign` on the development sets, and writes the tables of docs/similar.md:
//   VERBCLASS_DATA=… node scripts/default-method/assign.js COUNTS
// The tables use the constants that the package has now. If the fitted ones differ, copy them in and run this again.
import { join } from "node:path";
import * as verbclass from "verbclass";
import { developmentTasks } from "./development-sets.js";
import { context, mean } from "./scoring.js";
import { writeTable } from "./write-table.js";

const PAGE = new URL("../../docs/similar.md", import.meta.url);
const TASKS_PER_SOURCE = 20;
const HALVES_PER_TASK = 3;
const GOLD_HALVES = 200;
const BANDS = [0, 0.1, 0.3, 0.6, 0.9, Number.POSITIVE_INFINITY];

const gold = await verbclass.readGold("siw2006");

const bestOf = (values) => values.indexOf(Math.max(...values));

/** The trials of the development sets and of the gold standard on some counts. A trial hides half of the classes. */
async function trialsOn(counts) {
  const vectors = await verbclass.features(counts, { verbs: [...gold.keys()] });
  const rowOf = new Map(vectors.verbs.map((verb, row) => [verb, row]));
  const space = verbclass.Space.of(verbclass.pointsOf(vectors.views), "cosine", context);
  const [fit, pairs] = [verbclass.classFitter(space, vectors, context), space.pairs()];
  const random = verbclass.seededRandom(1);

  /** Every verb of a task is tried, a member as if it were new. `own` are the classes left for it to find. */
  function trial(task) {
    const all = [...verbclass.verbsByClass(task).values()].map((verbs) =>
      verbs.flatMap((verb) => rowOf.get(verb) ?? []),
    );
    const kept = verbclass.shuffled(all, random).slice(0, Math.floor(all.length / 2));
    const rows = [...new Set(all.flat())];
    return fit(kept, rows).map((fits, at) => {
      const others = kept.map((members) => members.filter((row) => row !== rows[at]));
      const cosines = others.map((members) => mean(members.map((row) => 1 - pairs.get(rows[at], row))) || 0);
      const own = [...kept.keys()].filter((name) => kept[name].includes(rows[at]) && others[name].length > 0);
      const chances = verbclass.classChances(fits);
      const best = bestOf(chances);
      return { fits, own, confidence: chances[best], right: own.includes(best), cosine: Math.max(...cosines) };
    });
  }
  const usable = (verb) => !gold.has(verb) && vectors.frequencies[rowOf.get(verb)] >= 100;
  const tasks = developmentTasks(join(process.env.VERBCLASS_DATA, "de"), usable, TASKS_PER_SOURCE);
  return {
    development: tasks.flatMap((task) => Array.from({ length: HALVES_PER_TASK }, () => trial(task))),
    gold: Array.from({ length: GOLD_HALVES }, () => trial(gold)),
  };
}

/** The verbs whose class is present, and the others. */
const kindsOf = (verbs) => [verbs.filter(({ own }) => own.length > 0), verbs.filter(({ own }) => own.length === 0)];
const placed = (verbs, least = verbclass.LEAST_CONFIDENCE) =>
  mean(verbs.map(({ confidence }) => Number(confidence >= least)));

/** The area under the ROC curve: how often a verb whose class is present outscores one whose class is hidden. */
function area(verbs, key) {
  const [present, hidden] = kindsOf(verbs);
  return mean(present.flatMap((a) => hidden.map((b) => (Math.sign(a[key] - b[key]) + 1) / 2)));
}

/** The slope and intercept of the highest likelihood, to a tenth, found by walking uphill. */
function fittedOdds(verbs) {
  const likelihood = (odds) =>
    mean(
      verbs.map(({ fits, own }) => {
        const chances = verbclass.classChances(fits, odds);
        return Math.log(own.length > 0 ? chances[own[0]] : 1 - chances.reduce((a, b) => a + b));
      }),
    );
  for (let odds = { slope: 2, intercept: -2 }; ; ) {
    const steps = [0, -0.1, 0.1];
    const near = steps.flatMap((a) => steps.map((b) => ({ slope: odds.slope + a, intercept: odds.intercept + b })));
    const best = bestOf(near.map(likelihood));
    if (best === 0) return odds;
    odds = near[best];
  }
}

/** The threshold, to a hundredth, that places three quarters of the verbs whose likeliest class is right. */
function fittedThreshold(verbs) {
  const right = verbs.filter((verb) => verb.right);
  return bestOf(Array.from({ length: 100 }, (_, step) => -Math.abs(placed(right, step / 100) - 0.75))) / 100;
}

const percent = (share) => `${Math.round(100 * share)}%`;
function scoreRow(name, trials) {
  const [present, hidden] = kindsOf(trials.flat());
  const areas = ["confidence", "cosine"].map((key) => mean(trials.map((verbs) => area(verbs, key))).toFixed(3));
  const right = mean(present.filter((verb) => placed([verb])).map((verb) => Number(verb.right)));
  return [name, ...areas, percent(placed(present)), percent(right), percent(1 - placed(hidden))];
}

function bandRow(name, trials) {
  const within = (at) =>
    trials.flat().filter(({ confidence }) => confidence >= BANDS[at] && confidence < BANDS[at + 1]);
  return [name, ...BANDS.slice(1).map((_, at) => percent(mean(within(at).map(({ right }) => Number(right)))))];
}

const [whole, builtIn] = [await trialsOn(process.argv[2]), await trialsOn("builtin:de")];
const development = [...whole.development, ...builtIn.development].flat();
const { slope, intercept } = fittedOdds(development);
console.log(
  `slope ${slope.toFixed(1)}, intercept ${intercept.toFixed(1)}, threshold ${fittedThreshold(development)}\n`,
);

const settings = [
  ["168 verbs, whole corpus", whole.gold],
  ["168 verbs, `builtin:de`", builtIn.gold],
  ["development sets, whole corpus", whole.development],
  ["development sets, `builtin:de`", builtIn.development],
];
writeTable(PAGE, "separation", [
  ["verbs and counts", "ROC area", "of the mean cosine", "placed", "of those, rightly", "left out"],
  ...settings.map((setting) => scoreRow(...setting)),
]);
writeTable(PAGE, "calibration", [
  ["confidence", ...BANDS.slice(1).map((to, at) => `${BANDS[at]} to ${Math.min(to, 1)}`)],
  ...settings.map((setting) => bandRow(...setting)),
]);
