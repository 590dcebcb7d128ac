import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { count, evaluate, features, report, run, save } from "verbclass";
import { beforeAll, expect, test } from "vitest";
import { conllu, DATA, file, ROOT, rowsOf, scratch, sh, streamOf } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const GOLD = join(ROOT, "examples/de-sample-classes.tsv");
const OPTIONS = { lang: "de", verbs: GOLD, k: 10, jobs: 1 };

/** What a page was given, with each verb's evidence by lemma. */
function unpacked({ html }) {
  const contents = JSON.parse(/id="contents">(.*?)<\/script>/s.exec(html)[1]);
  const parcels = [...html.matchAll(/id="parcel-\d+">(.*?)</g)];
  const evidence = parcels.flatMap(([, text]) => JSON.parse(gunzipSync(Buffer.from(text, "base64"))));
  return { ...contents, evidence: new Map(evidence.map((own, place) => [contents.verbs[place].verb, own])) };
}

let counts;
let whole;
beforeAll(async () => {
  counts = await count(SAMPLE, OPTIONS);
  whole = await report(counts, { ...OPTIONS, gold: GOLD });
});

test("a report holds the classes that run finds, the most coherent first", async () => {
  const { verbs, classes } = unpacked(whole);
  const { members } = await run(counts, OPTIONS);
  expect(verbs.map(({ verb, classes }) => [verb, classes[0]])).toEqual(members.map((one) => [one.verb, one.class]));
  const coherences = classes.flatMap(({ coherence }) => coherence ?? []);
  expect(coherences.length).toBeGreaterThan(5);
  expect(coherences).toEqual(coherences.toSorted((a, b) => b - a));
});

test("the same input and seed give the same bytes", async () => {
  expect((await report(counts, { ...OPTIONS, gold: GOLD, jobs: 2 })).html).toBe(whole.html);
});

test("every verb has a place on the map, a leaf, nearest verbs, and a sentence for each frame", () => {
  const { verbs, tree, evidence } = unpacked(whole);
  expect(tree.leaves.toSorted((a, b) => a - b)).toEqual([...verbs.keys()]);
  for (const [place, { verb, point, nearest }] of verbs.entries()) {
    const { frames, sentences } = evidence.get(verb);
    expect(point.every((value) => value >= 0 && value <= 1)).toBe(true);
    expect(sentences.map(([frame]) => frame)).toEqual(frames.entries.map(([frame]) => frame));
    expect(nearest.length).toBeGreaterThan(5);
    expect(nearest.map(([other]) => other)).not.toContain(place);
  }
});

test("the map puts the verbs of a class closer than others", () => {
  const { verbs } = unpacked(whole);
  const pairs = verbs.flatMap((a, at) => verbs.slice(0, at).map((b) => [a, b]));
  const meanDistance = (together) => {
    const chosen = pairs.filter(([a, b]) => (a.classes[0] === b.classes[0]) === together);
    return (
      chosen.reduce((sum, [a, b]) => sum + Math.hypot(a.point[0] - b.point[0], a.point[1] - b.point[1]), 0) /
      chosen.length
    );
  };
  expect(meanDistance(true)).toBeLessThan(meanDistance(false) / 2);
});

test("the map says how many nearest verbs it keeps closest, and classes that touch differ in colour", () => {
  const { verbs, classes, mapFidelity } = unpacked(whole);
  const closestTo = (own) =>
    verbs
      .filter((other) => other !== own)
      .map((other) => ({ ...other, away: Math.hypot(other.point[0] - own.point[0], other.point[1] - own.point[1]) }))
      .sort((a, b) => a.away - b.away);
  const kept = verbs.flatMap((own) =>
    own.nearest.map(([other]) => closestTo(own).findIndex(({ verb }) => verb === verbs[other].verb) < 12),
  );
  expect(mapFidelity).toBeCloseTo(kept.filter(Boolean).length / kept.length, 2);
  expect(mapFidelity).toBeGreaterThan(0.55);
  const colourOf = (verb) => classes.find(({ id }) => id === verb.classes[0]).colour;
  for (const own of verbs)
    expect(colourOf(closestTo(own).find((other) => other.classes[0] !== own.classes[0]))).not.toBe(colourOf(own));
});

test("the settings give the command that made the classes, whether they were made now or stored", async () => {
  await save(counts, join(scratch, "the sample's.counts"));
  const source = `"the sample's.counts"`;
  const made = sh(
    `verbclass run ${source} --preset d2 --min-frequency 4 -k 7 --seed 3 -o d2.classes --report now.html`,
  );
  expect(made.status).toBe(0);
  const pages = [readFileSync(join(scratch, "now.html"), "utf8"), sh(`verbclass report d2.classes ${source}`).stdout];
  for (const html of pages) {
    const [{ command, facts }] = unpacked({ html }).origin;
    expect(Object.fromEntries(facts)).toMatchObject({ preset: "d2", "number of classes": "7", seed: "3" });
    expect(sh(`${command} --format tsv`).stdout).toBe(sh("verbclass run d2.classes --format tsv").stdout);
  }
});

test("the settings of a table of classes claim no method for it", async () => {
  const [making, describing] = unpacked(await report([GOLD, counts])).origin;
  expect([making.command, making.facts, describing.heading]).toEqual([
    undefined,
    [],
    "How the verbs are described here",
  ]);
});

test("the scores are those of eval", async () => {
  const { pairF, baselinePairF, upperBoundPairF } = await evaluate(whole.classes, { gold: GOLD });
  expect(unpacked(whole).gold.scores[0]).toMatchObject({
    value: pairF,
    baseline: baselinePairF,
    upperBound: upperBoundPairF,
  });
});

test("stored classes with their counts, vectors or corpus give the same report as making them anew", async () => {
  const options = { ...OPTIONS, preset: "d2" };
  const made = await report(counts, options);
  const stored = join(scratch, "stored.classes");
  await save(made.classes, stored);
  const shown = (page) => ({ ...unpacked(page), origin: undefined });
  for (const given of [
    [stored, counts],
    [await features(counts, options), stored],
    [stored, SAMPLE],
  ]) {
    expect(shown(await report(given, { jobs: 1 }))).toEqual(shown(made));
  }
});

test("a table of classes is described from the counts, and keeps a verb that they lack", async () => {
  const table = file(
    "mine.csv",
    "Kaufen;buying\nerwerben;buying\nquuxen;buying\nsagen;stating\nbetonen;stating\nreisen;\n",
  );
  const { verbs, classes, evidence, tree } = unpacked(await report([table, counts]));
  expect(verbs.map(({ verb, classes }) => `${verb}:${classes}`).join(" ")).toBe(
    "kaufen:buying erwerben:buying quuxen:buying sagen:stating betonen:stating reisen:",
  );
  expect(classes.map(({ coherence }) => typeof coherence)).toEqual(["number", "number"]);
  expect(verbs[verbs[0].nearest[0][0]].verb).toBe("erwerben");
  expect(evidence.get("quuxen")).toMatchObject({ sentences: [] });
  expect(verbs[2].nearest).toEqual([]);
  expect(tree.leaves.toSorted()).toEqual([0, 1, 3, 4, 5]);
});

test("a table's judgements are shown, also under a title and in another order", async () => {
  const table = file("judged.csv", "My classes\r\nJudgement;Verb;Class\r\nnot;geben;a\r\n;sagen;a\r\n;gehen;b\r\n");
  expect(unpacked(await report(table)).classes.map(({ judgement }) => judgement)).toEqual(["not coherent", undefined]);
});

test("classes alone give a report without evidence", async () => {
  const { verbs, classes, evidence, gold } = unpacked(await report(GOLD, { gold: GOLD }));
  expect([verbs.length, classes.length, evidence.size, gold.scores[0].value]).toEqual([40, 10, 0, 100]);
});

test("a sentence is running text with its verb and particle marked, also when one verb is all there is", async () => {
  const corpus = conllu(
    `Sie sie PRON PPER Case=Nom 2 nsubj; ruft rufen VERB VVFIN VerbForm=Fin 0 root; an an ADP APPR _ 4 case;
     Ostern Ostern NOUN NN Case=Dat 2 obl; an an ADP PTKVZ _ 2 compound:prt; . . PUNCT $. _ 2 punct`,
  );
  const { evidence } = unpacked(await report(streamOf(corpus), { lang: "de", preset: "d1", jobs: 1 }));
  expect(evidence.get("anrufen").sentences[0][1][0].pieces).toEqual(["Sie ", "ruft", " an Ostern ", "an", "."]);
});

test("an article that is spelt like the particle is not marked", async () => {
  const corpus = conllu(
    `Dann dann ADV ADV _ 2 advmod; kauft kaufen VERB VVFIN VerbForm=Fin 0 root; ein ein DET ART Case=Nom 6 det;
     „ „ PUNCT $( _ 6 punct; alter alt ADJ ADJA Case=Nom 6 amod; Mann Mann NOUN NN Case=Nom 2 nsubj;
     ein ein ADP PTKVZ _ 2 compound:prt; . . PUNCT $. _ 2 punct`,
  );
  const { evidence } = unpacked(await report(streamOf(corpus), { lang: "de", preset: "d1", jobs: 1 }));
  expect(evidence.get("einkaufen").sentences[0][1][0].pieces).toEqual([
    "Dann ",
    "kauft",
    " ein „alter Mann ",
    "ein",
    ".",
  ]);
});

test("a word that happens to start a verb is not marked as its particle", async () => {
  const corpus = conllu(
    "Er er PRON PPER Case=Nom 2 nsubj; aß essen VERB VVFIN VerbForm=Fin 0 root; es es PRON PPER Case=Acc 2 obj",
  );
  const { evidence } = unpacked(await report(streamOf(corpus), { lang: "de", preset: "d1", jobs: 1 }));
  expect(evidence.get("essen").sentences[0][1][0].pieces).toEqual(["Er ", "aß", " es"]);
});

test.skipIf(!DATA)("a wordnet adds selectional preferences", async () => {
  const wordnet = [join(DATA, "wordnet/pwn30"), join(DATA, "wordnet/omw/wn-wikt-deu.tab")];
  const { preferences } = unpacked(await report(counts, { ...OPTIONS, wordnet })).evidence.get("kochen");
  expect(preferences.find(({ slot }) => slot === "object").entries[0][0]).toBe("Nahrung");
});

test("a report names its inputs without their folders", () => {
  expect(Object.fromEntries(unpacked(whole).origin.at(-1).facts)["gold standard"]).toBe("de-sample-classes.tsv");
  expect(whole.html).not.toContain(ROOT);
});

test.each([
  ["clustering options for stored classes", () => report([GOLD, counts], { k: 3 }), /-k is for clustering/],
  [
    "sentences that are not parsed",
    () => report(file("raw.txt", "Er kam, sah und siegte.\n"), { lang: "de" }),
    /parsed first/,
  ],
  [
    "two sets of classes",
    () => report([GOLD, file("other.tsv", "verb\tclass\nkaufen\ta\n")]),
    /found classes and classes.*--gold/,
  ],
  ["counts of other verbs", () => report([file("en.tsv", "buy\ta\nsell\ta\n"), counts]), /no verbs/],
])("%s are refused", async (_, attempt, message) => {
  await expect(attempt()).rejects.toThrow(message);
});

test("run --report counts the evidence that its preset lacks, and still prints the classes", () => {
  const { status, stdout } = sh(
    `verbclass run ${SAMPLE} --lang de --preset d2 -k 10 -j 1 --report d2.html --format tsv`,
  );
  const { verbs, evidence } = unpacked({ html: readFileSync(join(scratch, "d2.html"), "utf8") });
  expect(status).toBe(0);
  expect(new Set(rowsOf(stdout).map(({ verb }) => verb))).toEqual(new Set(verbs.map(({ verb }) => verb)));
  expect(evidence.get("kaufen").fillers.map(({ slot }) => slot)).toContain("object");
  expect(evidence.get("kaufen").sentences).not.toEqual([]);
});

test("run refuses to write classes and report to one file", () => {
  const { status, stderr } = sh(`verbclass run ${SAMPLE} --lang de --report same -o ./same`);
  expect([status, existsSync(join(scratch, "same"))]).toEqual([1, false]);
  expect(stderr).toContain("a file of its own");
});

test("run refuses to write the report over an input", () => {
  const list = file("list.tsv", "kaufen\n");
  const { status, stderr } = sh(`verbclass run ${SAMPLE} --lang de --verbs ${list} --report ${list}`);
  expect(stderr).toContain("would replace an input");
  expect([status, readFileSync(list, "utf8")]).toEqual([1, "kaufen\n"]);
});

test("report reads classes from a pipe", () => {
  const { stdout } = sh("verbclass report", { input: "geben\tgiving\nschenken\tgiving\n" });
  expect(unpacked({ html: stdout }).classes.map(({ id }) => id)).toEqual(["giving"]);
});

test("stored classes of reflexive verbs find their evidence in the parser output", async () => {
  const stored = await run(SAMPLE, { lang: "de", preset: "d1", reflexives: true, k: 5 });
  const { verb, frequency } = stored.members.find((member) => member.verb.endsWith("+refl"));
  const { frames } = unpacked(await report([stored, SAMPLE])).evidence.get(verb);
  expect(frames.total).toBeGreaterThan(frequency / 2);
});
