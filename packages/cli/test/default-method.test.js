import { join } from "node:path";
import fc from "fast-check";
import { Counts, cluster, count, evaluate, features, forEachInRow, run, save, similar, TableBuilder } from "verbclass";
import { expect, test } from "vitest";
import { clausesOf, conllu, ROOT, rowsOf, scratch, sh } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const CLASSES = join(ROOT, "examples/de-sample-classes.tsv");
const sample = await count(SAMPLE, { lang: "de", jobs: 1 });
const builtIn = await features("builtin:de", { jobs: 1 });

/** The last view, as `verb: feature` with its value. */
function cellsOf({ verbs, views }) {
  const { matrix, features: names } = views.at(-1);
  const cells = {};
  for (const [row, verb] of verbs.entries()) {
    forEachInRow(matrix, row, (column, value) => {
      cells[`${verb}: ${names[column]}`] = value;
    });
  }
  return cells;
}

/** Counts with one table of `[verb, context, word]` occurrences. */
function countsOf(name, occurrences) {
  const [frequency, table] = [new TableBuilder(), new TableBuilder()];
  for (const [verb, context, word] of occurrences) {
    frequency.add(verb, "", "finite");
    table.add(verb, context, word);
  }
  const sources = Object.entries({ frequency: frequency.build(), [name]: table.build() });
  const totals = { sentences: 1, tokens: 1, clauses: 1 };
  return new Counts({ lang: "de" }, totals, new Map(sources.map(([key, built]) => [key, { load: () => built }])));
}

const cellsFor = async (counts, stage) => cellsOf(await features(counts, { use: [stage], repair: "none" }));

test("a verb is observed with its adverbs, its neighbours and its earlier conjunct, particle included", async () => {
  const text = conllu(
    `Sie sie PRON PPER Case=Nom 2 nsubj; steht stehen VERB VVFIN _ 0 root; früh früh ADV ADJD _ 2 advmod;
     auf auf ADP PTKVZ _ 2 compound:prt; und und CCONJ KON _ 6 cc; singt singen VERB VVFIN _ 2 conj`,
    "Er er PRON PPER Case=Nom 2 nsubj; lacht lachen VERB VVFIN _ 0 root",
  );
  expect((await clausesOf(text)).map(({ observations }) => observations)).toMatchObject([
    { adverbs: ["früh"], window: ["früh"], conjuncts: [] },
    { adverbs: [], window: ["früh"], conjuncts: ["aufstehen"] },
    { adverbs: [], window: [], conjuncts: [] },
  ]);
});

test("heads adds a slot up over frames, and nouns over slots", async () => {
  const counts = countsOf("heads", [
    ["öffnen", "na object noun Acc", "Tür"],
    ["öffnen", "nap object noun Acc", "Tür"],
    ["öffnen", "nap oblique noun mit:Dat", "Hand"],
    ["aufgehen", "n subject noun Nom", "Tür"],
    ["aufgehen", "n subject pronoun Nom", "sie"],
  ]);
  expect(await cellsFor(counts, "heads:verbs=1")).toEqual({
    "öffnen: object Tür": 2,
    "öffnen: mit:Dat Hand": 1,
    "aufgehen: subject Tür": 1,
    "aufgehen: subject sie": 1,
  });
  expect(await cellsFor(counts, "nouns")).toEqual({ "öffnen: noun Tür": 2, "aufgehen: noun Tür": 1 });
});

test("slots keeps frames and pronouns apart, and adds other words up by their kind", async () => {
  const counts = countsOf("heads", [
    ["öffnen", "na object noun Acc", "Tür"],
    ["öffnen", "na object noun Acc", "Fenster"],
    ["öffnen", "nap object noun Acc", "Tür"],
    ["öffnen", "nap oblique name mit:Dat", "Anna"],
    ["öffnen", "na subject pronoun Nom", "sie"],
    ["öffnen", "na subject pronoun Nom", "er"],
    ["aufgehen", " subject noun Nom", "Tür"],
  ]);
  expect(await cellsFor(counts, "slots:verbs=1")).toEqual({
    "öffnen: frame na object noun": 2,
    "öffnen: frame nap object noun": 1,
    "öffnen: frame nap mit:Dat name": 1,
    "öffnen: frame na subject sie": 1,
    "öffnen: frame na subject er": 1,
    "aufgehen: frame none subject noun": 1,
  });
});

test("coordination counts for both verbs", async () => {
  const counts = countsOf("conjuncts", [
    ["b", "", "a"],
    ["a", "", "a"],
  ]);
  expect(await cellsFor(counts, "conjuncts")).toEqual({
    "a: and a": 0.1,
    "a: and b": 1,
    "b: and a": 1,
    "b: and b": 0.1,
  });
});

test("any table becomes a view of exactly its counts, without the features of too few verbs", () => {
  const occurrence = fc.tuple(fc.constantFrom(..."abcd"), fc.constantFrom(..."XY"), fc.constantFrom(..."pqr"));
  return fc.assert(
    fc.asyncProperty(fc.array(occurrence, { minLength: 1 }), fc.integer({ min: 1, max: 3 }), async (all, least) => {
      const expected = {};
      for (const [verb, context, word] of all) {
        const verbs = new Set(all.filter((other) => other[1] === context && other[2] === word).map(([own]) => own));
        const key = `${verb}: ${context} ${word}`;
        if (verbs.size >= least) expected[key] = (expected[key] ?? 0) + 1;
      }
      expect(await cellsFor(countsOf("mine", all), `table:name=mine,verbs=${least}`)).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("in a corpus too small to learn words from, the frames lead", async () => {
  const framesWeight = ({ views }) => views.find(({ name }) => name === "slots").weight ** 2;
  expect(framesWeight(await features(sample)) / framesWeight(builtIn)).toBeCloseTo(32);
  const { pairF } = await evaluate(await run(sample, { verbs: CLASSES, k: 10 }), { gold: CLASSES });
  expect(pairF).toBeGreaterThan(70);
});

test.each(["default", "d2"])("%s describes its classes, the same from stored vectors", async (preset) => {
  const direct = await run(SAMPLE, { lang: "de", preset, k: 8, jobs: 1 });
  await save(await features(sample, { preset }), join(scratch, preset));
  expect((await cluster(join(scratch, preset), { k: 8 })).descriptions).toEqual(direct.descriptions);
  expect(direct.descriptions.map(({ label, features }) => label !== "" && features.length > 0)).toEqual(
    Array(8).fill(true),
  );
});

test("rare verbs are left out of the clustering, and then assigned", async () => {
  const method = ["frequent:least=8,size=2"];
  const [first, both] = [
    await run(sample, { method, k: 4 }),
    await run(sample, { method: [...method, "assign"], k: 4 }),
  ];
  const rare = first.members.filter(({ frequency }) => frequency < 8);
  expect(rare.map(({ verb }) => verb)).toContain("kennen");
  expect(first.members.filter((member) => member.class === null)).toEqual(rare);
  expect(both.members.filter((member) => member.class === null)).toEqual([]);
});

test("the built-in counts give real classes for about a thousand verbs", async () => {
  const classes = await cluster(builtIn, { k: 100 });
  expect(classes.members.length).toBeGreaterThan(1000);
  expect((await evaluate(classes, { gold: "siw2006" })).pairF).toBeGreaterThan(30);
});

test("similar needs no input for German, and names what the verbs share", () => {
  const rows = rowsOf(sh("verbclass similar Kaufen --top 5 --format tsv").stdout);
  expect(rows).toHaveLength(5);
  expect(rows.find(({ verb }) => verb === "verkaufen").shared).toMatch(/billig/);
});

test("similar takes a verb below the least frequency, and refuses one that was never seen", async () => {
  expect(sample.frequencies().get("mieten")).toBeLessThan(10);
  const neighbours = await similar("mieten", sample, { minFrequency: 10 });
  expect(neighbours.map(({ verb }) => verb)).toContain("kaufen");
  expect(neighbours.filter(({ frequency }) => frequency < 10)).toEqual([]);
  await expect(similar("xyzen", sample)).rejects.toThrow(/"xyzen" is not among/);
  await expect(similar("ad", undefined, { lang: "hu" })).rejects.toThrow(/no built-in counts for hu/);
});

test("prefixes are learned from the verbs, and a common verb owes little to its stem", async () => {
  const bases = ["legen", "leben", "setzen", "geben"];
  const verbs = [...bases.flatMap((stem) => [stem, `er${stem}`, `über${stem}`]), "ziehen", "überziehen", "umziehen"];
  const uses = [...verbs, ...Array(449).fill("übergeben")].map((verb) => [verb, "", "x"]);
  const cells = await cellsFor(countsOf("mine", uses), "stems");
  const featuresOf = (verb) => Object.keys(cells).filter((cell) => cell.startsWith(`${verb}: `));
  expect(featuresOf("überleben")).toEqual([
    "überleben: prefix über",
    "überleben: stem leben",
    "überleben: stem überleben",
  ]);
  expect(featuresOf("umziehen")).toEqual(["umziehen: stem umziehen"]);
  expect([cells["überleben: stem leben"], cells["übergeben: stem geben"]]).toEqual([50 / 51, 0.1]);
});
