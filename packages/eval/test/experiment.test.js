import { readFileSync } from "node:fs";
import { join } from "node:path";
import { count, defineExperiment, evaluate, experiment, run, save } from "verbclass";
import { beforeAll, expect, test } from "vitest";
import { file, ROOT, rowsOf, scratch, sh } from "../../../test/support.js";
import { lmf } from "../../features/test/wordnet-files.js";

const gold = join(ROOT, "examples/de-sample-classes.tsv");
const counts = join(scratch, "de.counts");
beforeAll(async () => save(await count(join(ROOT, "examples/de-sample.conllu"), { lang: "de" }), counts));

const records = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map(({ name }, at) => [name, row[at]])));
const rowsFor = async (grid, options) =>
  records((await experiment(counts, { grid: [grid], gold, jobs: 1, ...options }))[0]);

test("each row scores what run and eval give for its setting", async () => {
  const vary = { Level: { D1: { preset: "d1" }, D2: { preset: "d2" } }, k: [5, 10] };
  const rows = await rowsFor({ title: "t", vary, measures: ["start.pairF", "pairF"] });
  expect(rows.map(({ Level, k }) => `${Level} ${k}`)).toEqual(["D1 5", "D1 10", "D2 5", "D2 10"]);
  for (const row of rows) {
    const options = { preset: row.Level.toLowerCase(), k: row.k, verbs: gold, jobs: 1 };
    const score = async (method) => (await evaluate(await run(counts, { ...options, method }), { gold })).pairF;
    expect([row["Start PairF"], row.PairF]).toEqual([await score(["ward"]), await score(["ward", "kmeans"])]);
  }
});

test("random starts give their mean and their best, and subsets fewer verbs", async () => {
  const Setting = { random: { method: ["random", "kmeans"], runs: 10 }, subset: { classes: 3, runs: 3 } };
  const measures = ["pairF", "best.pairF", "start.pairF", "verbs", "clusters", "p"];
  const [random, subset] = await rowsFor({ title: "t", base: { preset: "d2" }, vary: { Setting }, measures });
  expect(random["Best PairF"]).toBeGreaterThan(random.PairF);
  expect(random.PairF).toBeGreaterThan(random["Start PairF"]);
  expect(subset).toMatchObject({ Verbs: 12, Clusters: 3, Missing: 0 });
  expect(random.p).toBeUndefined();
  expect(subset.p).toBeGreaterThan(0);
  expect(subset.p).toBeLessThan(0.05);
});

test("missing gold verbs are counted, whatever the letter case of the others", async () => {
  const own = file("own.tsv", `${readFileSync(gold, "utf8").toUpperCase()}zzz\tNone\n`);
  const [row] = await rowsFor({ title: "t", base: { preset: "d1" }, vary: {}, measures: ["verbs"] }, { gold: own });
  expect(row).toEqual({ Verbs: 40, Missing: 1 });
});

test("one command gives all the paper's tables, the same on any number of threads", async () => {
  const wordnet = [file("net.xml", lmf(["a Mensch,Kind", "b Nahrung,Brot", "c Ort,Stadt"]))];
  const tables = await experiment(counts, { gold, wordnet, jobs: 2 });
  const numbers = tables.flatMap(({ title }) => /^Table (\d+)/.exec(title)?.[1] ?? []).map(Number);
  expect(numbers).toEqual([1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  const [bounds, ...grids] = tables.slice(1).map(records);
  const [baseline, upperBound] = bounds.map(({ PairF }) => PairF);
  expect(upperBound).toBe(100);
  for (const rows of grids) {
    expect(rows.filter(({ PairF, Missing }) => !Number.isFinite(PairF) || Missing !== 0)).toEqual([]);
    const best = Math.max(...rows.map(({ PairF }) => PairF));
    // The large-scale tables ask for 100 clusters, which gives each verb of so small a corpus its own.
    if (rows.every(({ Clusters }) => Clusters === 40)) expect(best).toBe(0);
    else expect(best).toBeGreaterThan(2 * baseline);
  }
  const levels = records(tables.find(({ title }) => title.startsWith("Table 8")));
  for (const [at, preset] of ["d1", "d2"].entries()) {
    const scores = await evaluate(await run(counts, { preset, k: 10, verbs: gold, jobs: 1 }), { gold });
    expect(levels[at]).toMatchObject({ PairF: scores.pairF, "Adjusted Rand 2006": scores.adjustedRand2006 });
  }
  expect(JSON.stringify(tables)).not.toMatch(/Paper|The paper/);
  const [alone] = await experiment(counts, { gold, wordnet, jobs: 1, grid: ["table7"] });
  expect(tables.find(({ title }) => title === alone.title)).toEqual(alone);
});

test("the paper's figures stand beside those for its own gold standard", async () => {
  const [baseline] = await rowsFor("table3", { gold: undefined });
  expect(baseline).toMatchObject({ PairF: expect.closeTo(2.1, 0), "Paper PairF": 2.08 });
});

test("without a wordnet the other rows are still filled", async () => {
  const [table] = await experiment(counts, { gold, jobs: 1, grid: ["table8"] });
  expect(records(table).map(({ PairF }) => PairF !== undefined)).toEqual([true, true, false, false, false, false]);
  expect(table.notes.join()).toMatch(/--wordnet/);
  await expect(rowsFor("table13")).rejects.toThrow(/there is no wordnet/);
});

test("an experiment is a plugin", async () => {
  const create = () => async (task) => [{ title: "t", columns: [{ name: "n" }], rows: [[(await task.gold()).size]] }];
  const plugin = [defineExperiment({ name: "size", summary: "", create })];
  expect(await rowsFor("size", { plugin })).toEqual([{ n: 40 }]);
});

test.each([
  ['{"vary": ', /grid\.json: found no valid JSON/],
  ['{"vary": {"K": [1]}}', /has "K", expected preset, /],
  ['{"base": {"k": "ten"}}', /k in base is "ten", expected a whole number/],
  ['{"vary": {"k": {"from": 1, "to": 1e9}}}', /vary in the grid/],
  ['{"vary": {"k": {"from": 1, "to": 999}, "runs": {"from": 1, "to": 999}}}', /limit of 10000/],
  ['{"measures": ["F"]}', /expected a list out of pairF/],
  ['{"vary": {"distance": ["cos"]}}', /no distance called "cos"/],
  ['{"title": "Mine", "base": {"preset": "d1"}, "vary": {"distance": ["kl"]}}', /^Mine, kl: /],
])("the grid %s is refused with the reason", async (json, message) => {
  await expect(rowsFor(file("grid.json", json))).rejects.toThrow(message);
});

test("the command writes TSV, Markdown and the figure", () => {
  const grid = {
    title: "A|<b>",
    base: { preset: "d1" },
    vary: { k: { from: 2, to: 4 } },
    figure: { x: "k", y: "PairF" },
  };
  file("grid.json", `\uFEFF${JSON.stringify(grid)}`);
  const command = `verbclass experiment de.counts --grid grid.json --gold ${gold}`;
  expect(rowsOf(sh(`${command} --format tsv`).stdout).map(({ k }) => k)).toEqual(["2", "3", "4"]);
  const { stdout } = sh(`${command} -o out.md --figure k.svg && cat out.md k.svg`);
  expect(stdout).toMatch(/^### A\\\|\\<b\\>\n\n\| k \| Features \| PairF \|/);
  expect(stdout).toMatch(/<svg [^>]*xmlns=[\s\S]*<path d="M[\d.,]+L[\d.,]+L[\d.,]+"/);
  expect(stdout).not.toContain("<b>");
});
