// Measures the default method and writes the tables of docs/default-method.md:
//   VERBCLASS_DATA=… node scripts/default-method/measure.js COUNTS [headline] [ablation] [size]
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as verbclass from "verbclass";
import { developmentTasks } from "./development-sets.js";
import { classesOf, context, FIRST_RELEASE, mean, preset, scoresOf, withInterval, withoutViews } from "./scoring.js";
import { writeTable } from "./write-table.js";

const PAGE = new URL("../../docs/default-method.md", import.meta.url);
const TASKS_PER_SOURCE = 20;
const DRAWS = 10;
/** The paper's large-scale experiment: the gold verbs and all within these frequencies, in 100 classes. */
const LARGE = { least: 500, most: 10_000, k: 100 };
const WORD_VIEWS = ["heads", "nouns", "window", "adverbs", "conjuncts"];

const [countsPath, ...wanted] = process.argv.slice(2);
const data = join(process.env.VERBCLASS_DATA, "de");
const gold = await verbclass.readGold("siw2006");
const whole = await verbclass.open(countsPath);
const frequencies = (await whole.repairedCounts()).frequencies();
const usable = (verb) => !gold.has(verb) && frequencies.get(verb) >= 100;
const tasks = developmentTasks(data, usable, TASKS_PER_SOURCE);
const verbs = [...new Set([gold, ...tasks].flatMap((standard) => [...standard.keys()]))];

const fit = async (study, options) => (await study.with({ preset: "default", verbs, ...options })).vectors();
const classesFor = (vectors, standard, method) =>
  classesOf(vectors, (verb) => standard.has(verb), verbclass.verbsByClass(standard).size, method);
const small = async (vectors, method) => scoresOf(await classesFor(vectors, gold, method), gold);

async function large(vectors, method) {
  const admits = (verb, frequency) => gold.has(verb) || (frequency >= LARGE.least && frequency <= LARGE.most);
  const classes = await classesOf(vectors, admits, LARGE.k, method);
  return { ...(await scoresOf(classes, gold)), clustered: classes.members.length };
}

/** PairF in each development task. */
async function development(vectors, method) {
  const scores = [];
  for (const task of tasks) {
    const found = verbclass.classificationOf(await classesFor(vectors, task, method));
    scores.push(verbclass.agreement(verbclass.alignVerbs(found, task)).pairF);
  }
  return scores;
}

/** The mean of some values, with the half-width of its 95% interval. */
function withMargin(values) {
  const middle = mean(values);
  const variance = mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
  return `${middle.toFixed(1)} ± ${(1.96 * Math.sqrt(variance)).toFixed(1)}`;
}

/** The vectors with each view changed, and with the background of the changed word views. */
async function changed(vectors, change) {
  const views = withoutViews(vectors, ["background"]).views.map(change);
  const words = { ...vectors, views: views.filter(({ name }) => WORD_VIEWS.includes(name)) };
  const background = (await verbclass.extendVectors(words, ["background"], context)).views.at(-1);
  return { ...vectors, views: [...views, background] };
}

async function headline() {
  const rows = [["method", "PairF", "adjusted Rand", "PairF, large scale"]];
  for (const name of ["d2", "default"]) {
    const vectors = await fit(whole, { preset: name });
    const [few, many] = [await small(vectors, preset(name)), await large(vectors, preset(name))];
    const scaled = `${withInterval(many)}, ${many.clustered} verbs`;
    rows.push([`\`${name}\``, withInterval(few), few.adjustedRand.toFixed(3), scaled]);
  }
  const [few, many] = [[], []];
  const random = verbclass.seededRandom(1);
  for (let draw = 0; draw < DRAWS; draw++) {
    const shaken = await changed(await fit(whole), (view) => ({
      ...view,
      weight: view.weight * 2 ** (random() - 0.5),
    }));
    few.push(await small(shaken));
    many.push(await large(shaken));
  }
  function spread(results, key, decimals = 1) {
    const values = results.map((result) => result[key]);
    const [middle, least, most] = [mean(values), Math.min(...values), Math.max(...values)].map((x) =>
      x.toFixed(decimals),
    );
    return `${middle}, from ${least} to ${most}`;
  }
  const label = `${DRAWS} draws of its weights, times ½ to 2`;
  return [...rows, [label, spread(few, "pairF"), spread(few, "adjustedRand", 3), spread(many, "pairF")]];
}

async function ablation() {
  const usual = await fit(whole);
  const base = await development(usual);
  const rows = [["setting", "development sets", "168 verbs", "large scale"]];
  async function addRow(label, vectors, method) {
    const own = rows.length === 1 ? base : (await development(vectors, method)).map((score, at) => score - base[at]);
    const scores = [await small(vectors, method), await large(vectors, method)];
    rows.push([label, withMargin(own), ...scores.map(({ pairF }) => pairF.toFixed(1))]);
  }
  await addRow("`default`", usual);
  // No other view depends on these, so leaving one out needs no new fit.
  for (const name of ["slots", "stems", "background"]) await addRow(`without \`${name}\``, withoutViews(usual, [name]));
  await addRow("by eigenvectors", usual, FIRST_RELEASE);
  await addRow("by `ward`", withoutViews(usual, ["background"]), { clusterers: ["ward"], distance: "cosine" });
  await addRow(FIRST_RELEASE.label, await fit(whole, { use: FIRST_RELEASE.use }), FIRST_RELEASE);
  return rows;
}

/** Every 16th file from the fifth on, and then every fourth. The files that neither part has are the reference. */
async function size() {
  const files = readdirSync(join(data, "corpus")).sort();
  const countOf = (takes) =>
    verbclass.count(
      files.filter((_, place) => takes(place)).map((name) => join(data, "corpus", name)),
      { lang: "de", preset: "default" },
    );
  const folder = mkdtempSync(join(tmpdir(), "verbclass-"));
  const reference = join(folder, "reference.counts");
  await verbclass.save(await countOf((place) => place % 4 !== 0), reference);
  const rows = [["million tokens", "setting", "development sets", "168 verbs"]];
  for (const step of [16, 4]) {
    const counts = await countOf((place) => place % step === 4 % step);
    const study = await verbclass.open(counts);
    const settings = [
      [FIRST_RELEASE.label, await fit(study, { use: FIRST_RELEASE.use }), FIRST_RELEASE],
      ["`default`", await fit(study)],
      ["with `--reference`", await fit(study, { reference })],
    ];
    for (const [label, vectors, method] of settings) {
      const scores = [withMargin(await development(vectors, method)), withInterval(await small(vectors, method))];
      rows.push([(counts.totals.tokens / 1e6).toFixed(1), label, ...scores]);
    }
  }
  rmSync(folder, { recursive: true });
  return rows;
}

for (const [name, measure] of Object.entries({ headline, ablation, size })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  writeTable(PAGE, name, await measure());
}
