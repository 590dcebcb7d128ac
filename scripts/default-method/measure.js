// Measures the default method and writes the tables of docs/default-method.md:
//   VERBCLASS_DATA=… node scripts/default-method/measure.js COUNTS [headline] [ablation] [size]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as verbclass from "verbclass";
import { developmentTasks } from "./development-sets.js";
import { writeTable } from "./write-table.js";

const PAGE = new URL("../../docs/default-method.md", import.meta.url);
const TASKS_PER_SOURCE = 20;
const RUNS = 10;
/** The paper's large-scale experiment: the gold verbs and all within these frequencies, in 100 classes. */
const LARGE = { least: 500, most: 10_000, k: 100 };

const [countsPath, ...wanted] = process.argv.slice(2);
const data = join(process.env.VERBCLASS_DATA, "de");
const context = await verbclass.createContext();
const gold = await verbclass.readGold("siw2006");
const preset = (name) => context.registry.get("preset", name);
const { stages: STAGES } = preset("default");
const repaired = (counts) => verbclass.repairCounts(counts, { repair: "forms" }, context);
const raw = await verbclass.load(countsPath, ["counts"]);
const whole = repaired(raw);

const fit = (counts, stages) => verbclass.fitVectors(counts, { stages, verbs: [...gold.keys()] }, context);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function spread(values, decimals = 1) {
  const [middle, least, most] = [mean(values), Math.min(...values), Math.max(...values)].map((x) =>
    x.toFixed(decimals),
  );
  return least === most ? middle : `${middle} (${least} to ${most})`;
}

/** Clusters the verbs of a standard, and those that `also` admits by their frequency, and scores the former. */
async function score(vectors, standard, { method = preset("default"), k, also = () => false, seed = 1 } = {}) {
  const selected = [...vectors.verbs.keys()].filter(
    (row) => standard.has(vectors.verbs[row]) || also(vectors.frequencies[row]),
  );
  const options = { ...method, k: k ?? verbclass.verbsByClass(standard).size };
  const classes = await verbclass.classify({ ...vectors, selected }, options, { ...context, seed });
  const scores = verbclass.agreement(verbclass.alignVerbs(verbclass.classificationOf(classes), standard));
  return { ...scores, clustered: selected.length };
}

const large = { k: LARGE.k, also: (frequency) => frequency >= LARGE.least && frequency <= LARGE.most };

async function headline() {
  const rows = [["method", "runs", "PairF", "adjusted Rand", "PairF, large scale"]];
  async function addRow(name, runs, vectorsOf) {
    const [small, big] = [[], []];
    for (let seed = 1; seed <= RUNS; seed++) {
      const vectors = await vectorsOf(seed);
      small.push(await score(vectors, gold, { method: preset(name), seed }));
      big.push(await score(vectors, gold, { method: preset(name), seed, ...large }));
    }
    const of = (results, key) => results.map((result) => result[key]);
    const scaled = `${spread(of(big, "pairF"))}, ${big[0].clustered} verbs`;
    rows.push([`\`${name}\``, runs, spread(of(small, "pairF")), spread(of(small, "adjustedRand"), 3), scaled]);
  }
  const [d2, usual] = [await fit(whole, preset("d2").stages), await fit(whole, STAGES)];
  await addRow("d2", "seeds 1 to 10", () => d2);
  await addRow("default", "seeds 1 to 10", () => usual);
  await addRow("default", "10 draws of the weights, each times ½ to 2", async (seed) => {
    const random = verbclass.seededRandom(seed);
    const shaken = (name) => {
      const view = usual.views.find((other) => other.name === name);
      return { ...view, weight: view.weight * 2 ** (random() - 0.5) };
    };
    const words = usual.views.filter(({ name }) => name !== "frames" && name !== "background");
    const vectors = { ...usual, views: words.map(({ name }) => shaken(name)) };
    const { views } = await verbclass.extendVectors(vectors, ["background"], context);
    return { ...usual, views: [...views, shaken("frames")] };
  });
  return rows;
}

/** The default's stages without a view and its weighting. */
const without = (name) => STAGES.toSpliced(STAGES.indexOf(name), 2);
const alone = (name) => STAGES.slice(STAGES.indexOf(name), STAGES.indexOf(name) + 2);

async function ablation() {
  const frequencies = whole.frequencies();
  const usable = (verb) => !gold.has(verb) && frequencies.get(verb) >= 100;
  const tasks = developmentTasks(data, usable, TASKS_PER_SOURCE);
  const rows = [["setting", "development sets", "168 verbs", "large scale"]];
  async function addRow(label, vectors, clusterers = preset("default").clusterers) {
    const method = { clusterers, distance: "cosine" };
    const development = [];
    for (const task of tasks) development.push((await score(vectors, task, { method })).pairF);
    const [small, big] = [await score(vectors, gold, { method }), await score(vectors, gold, { method, ...large })];
    rows.push([label, ...[mean(development), small.pairF, big.pairF].map((figure) => figure.toFixed(1))]);
  }
  const usual = await fit(whole, STAGES);
  const plain = { ...usual, views: usual.views.filter(({ unit }) => unit !== "background") };
  const views = ["heads", "nouns", "window", "adverbs", "conjuncts", "pp"];
  await addRow("`default`", usual);
  for (const view of views) await addRow(`without \`${view}\``, await fit(whole, without(view)));
  await addRow("without `background`", plain);
  await addRow("without `background`, by `ward`", plain, ["ward"]);
  await addRow("without lemma repair", await fit(raw, STAGES));
  for (const view of ["heads", "pp"]) await addRow(`\`${view}\` alone`, await fit(whole, alone(view)));
  return rows;
}

/** Every 16th, 8th, 4th and 2nd file from the fifth on, so each part holds the one before. */
async function size() {
  const files = readdirSync(join(data, "corpus")).sort();
  const rows = [["million tokens", "gold verbs found", "`d2`", "`default`"]];
  for (const step of [16, 8, 4, 2, 1]) {
    const part = files.filter((_, place) => place % step === 4 % step).map((name) => join(data, "corpus", name));
    const counts = step === 1 ? whole : repaired(await verbclass.count(part, { lang: "de", preset: "default" }));
    const scores = [];
    for (const name of ["d2", "default"]) {
      scores.push(await score(await fit(counts, preset(name).stages), gold, { method: preset(name) }));
    }
    rows.push([
      (counts.totals.tokens / 1e6).toFixed(1),
      scores[0].clustered,
      ...scores.map(({ pairF }) => pairF.toFixed(1)),
    ]);
  }
  return rows;
}

for (const [name, measure] of Object.entries({ headline, ablation, size })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  writeTable(PAGE, name, await measure());
}
