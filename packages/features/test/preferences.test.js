import fc from "fast-check";
import { count, createContext, features, selectionalPreferences, toDense } from "verbclass";
import { expect, test } from "vitest";
import { conllu, DATA, file, streamOf } from "../../../test/support.js";
import { lmf } from "./wordnet-files.js";

const NOUNS = [
  "objekt Objekt",
  "wesen Lebewesen objekt",
  "mensch Mensch,Lehrer wesen",
  "nahrung Nahrung objekt",
  "substanz Substanz objekt",
  "zustand Zustand",
  "situation Situation zustand",
  "ort Ort,Berlin",
  "getraenk Getränk nahrung,substanz",
  "mahl Mahlzeit situation",
  "kaffee1 Kaffee,Tee getraenk",
  "kaffee2 Kaffee mahl",
  "ion Ion,Schaft,Ende substanz",
  "waise Waise",
];

const TAGS = { noun: "NOUN NN", name: "PROPN NE", pronoun: "PRON PPER" };
const sentence = (verb, head, kind = "noun") =>
  `Er er PRON PPER Case=Nom 2 nsubj; ${verb} ${verb} VERB VVFIN VerbForm=Fin 0 root; ${head} ${head} ${TAGS[kind]} Case=Acc 2 obj`;
const countsOf = (sentences) => count(streamOf(conllu(...sentences)), { lang: "de", preset: "d3", jobs: 1 });

/** The frequency of each node among the objects of one verb. */
async function objects(heads, { rows = NOUNS, kind, ...options } = {}) {
  const counts = await countsOf(heads.map((head) => sentence("nehmen", head, kind)));
  const context = await createContext({ wordnet: [file("net.xml", lmf(rows))] });
  const slots = (await selectionalPreferences(counts, context, options))("nehmen");
  const nodes = slots.find(({ slot }) => slot === "na.a")?.nodes ?? [];
  return Object.fromEntries(nodes.map(({ node, frequency }) => [node, frequency]));
}

async function view(sentences, options) {
  const notes = [];
  const wordnet = [file("net.xml", lmf(NOUNS))];
  const onNote = (note) => notes.push(note);
  const { views } = await features(await countsOf(sentences), { wordnet, onNote, repair: "none", ...options });
  const { features: names, matrix } = views.at(-1);
  const { values } = toDense(matrix);
  return {
    notes,
    names,
    values: Object.fromEntries(names.flatMap((name, at) => (values[at] ? [[name, values[at]]] : []))),
  };
}

test("Kaffee is split over its senses and hypernyms, and stops at the first node on each path", async () => {
  expect(await objects(Array(10).fill("Kaffee"))).toEqual({ Situation: 5, Nahrung: 2.5, Substanz: 2.5 });
});

test("mass is conserved in any hierarchy, at the top nodes and in a tree cut", async () => {
  const hierarchy = fc.array(fc.tuple(fc.nat(3), fc.uniqueArray(fc.nat(20), { minLength: 1, maxLength: 3 })), {
    minLength: 1,
    maxLength: 8,
  });
  const nodes = file("nodes.tsv", "A\t0\nB\t1\nNested\t2\n");
  const property = fc.asyncProperty(hierarchy, fc.constantFrom("top", "mdl"), async (synsets, cut) => {
    const below = synsets.map(
      ([word, above], at) => `${at + 2} Wort${word} ${above.map((parent) => parent % (at + 2))}`,
    );
    const heads = synsets.map(([word]) => `Wort${word}`);
    const found = await objects(heads, { rows: ["0 -", "1 -", ...below], nodes, cut });
    expect(Object.values(found).reduce((sum, frequency) => sum + frequency)).toBeCloseTo(heads.length, 9);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ["Sonntagsmahlzeit", "noun", { Situation: 1 }],
  ["EU-Lehrerin", "noun", { Lebewesen: 1 }],
  ["Kaffeeende", "noun", { Substanz: 1 }],
  ["Legende", "noun", {}],
  ["Million", "noun", {}],
  ["Ortschaft", "noun", {}],
  ["mich", "pronoun", { Lebewesen: 1 }],
  ["ihn", "pronoun", {}],
  ["das", "pronoun", {}],
  ["Anna", "name", { Lebewesen: 1 }],
  ["Berlin", "name", { Ort: 1 }],
])("%s as a %s counts for %o", async (head, kind, expected) => {
  expect(await objects([head], { kind })).toEqual(expected);
});

test("the tree cut generalises where the heads are even and stays fine where they are not", async () => {
  const rows = ["tier -", "vogel - tier", "insekt - tier"];
  for (const word of ["Amsel", "Krähe", "Adler", "Meise"]) rows.push(`${word} ${word} vogel`);
  for (const word of ["Biene", "Käfer", "Mücke"]) rows.push(`${word} ${word} insekt`);
  rows.push("m Mensch");
  const cutOf = async (times) => {
    const heads = Object.entries(times).flatMap(([head, often]) => Array(often).fill(head));
    return Object.keys(await objects(heads, { rows, cut: "mdl" })).map((name) => name.split(" ")[0]);
  };
  expect(await cutOf({ Krähe: 2, Adler: 2, Meise: 4, Biene: 2 })).toEqual(["vogel", "insekt"]);
  expect(await cutOf({ Krähe: 2, Adler: 2, Meise: 2, Biene: 2, Käfer: 2 })).toEqual(["tier"]);
  expect(await cutOf({ Amsel: 9, Krähe: 9, Adler: 9, Meise: 9, Biene: 20 })).toEqual(["vogel", "Biene"]);
});

test("D3 adds seven slots of 15 nodes, shares out each frame's count and reports the coverage", async () => {
  const heads = ["Tee", "Eistee", "Waise", "Unbekanntes"];
  const { names, values, notes } = await view(
    heads.map((head) => sentence("nehmen", head)),
    { preset: "d3" },
  );
  expect(names).toHaveLength(105);
  expect(values).toEqual({ "na.n(Lebewesen)": 4, "na.a(Nahrung)": 2, "na.a(Substanz)": 2 });
  expect(notes.join()).toMatch(/covers 50\.0% of 4 nouns.*25\.0% reach no top node/);
});

test.each([
  ["na.a", 1],
  ["n+nad+na.a+n.n", 5],
  ["NP", 51],
])("slots=%s chooses %i slots", async (slots, expected) => {
  expect((await view([sentence("nehmen", "Tee")], { use: [`preferences:slots=${slots}`] })).names).toHaveLength(
    15 * expected,
  );
});

test.each([
  ["slots=na.d", "", /no slot "na\.d"/],
  ["nodes=FILE", "node,synset\nDrink,Kaffee\n", /own\.csv:2: "Kaffee" has 2 senses: kaffee1 below Getränk, kaffee2/],
  ["nodes=FILE", "Drink,Getränk\nFood,s99\n", /lacks the synset "s99"/],
])("preferences:%s is refused with the reason", async (option, table, message) => {
  const use = [`preferences:${option.replace("FILE", file("own.csv", table))}`];
  await expect(view([sentence("nehmen", "Tee")], { use })).rejects.toThrow(message);
});

test("D3 without a wordnet says what is needed", async () => {
  await expect(view([sentence("nehmen", "Tee")], { preset: "d3", wordnet: [] })).rejects.toThrow(/--wordnet/);
});

test.skipIf(!DATA)("essen prefers Nahrung as its object and Lebewesen as its subject", async () => {
  const counts = await count(
    [0, 1].map((part) => `${DATA}/de/corpus/klexikon-0${part}.conllu`),
    { lang: "de", preset: "d3", jobs: 1 },
  );
  const wordnet = [`${DATA}/wordnet/pwn30`, `${DATA}/wordnet/omw/wn-wikt-deu.tab`];
  const slots = (await selectionalPreferences(counts, await createContext({ wordnet })))("essen");
  const first = Object.fromEntries(slots.map(({ slot, nodes }) => [slot, nodes[0].node]));
  expect(first).toMatchObject({ "na.a": "Nahrung", "na.n": "Lebewesen", "n.n": "Lebewesen" });
});
