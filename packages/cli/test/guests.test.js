// Rare verbs that are asked for are described in the terms of the frequent ones.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { count, entriesOf, features, index, open, similar } from "verbclass";
import { beforeAll, expect, test } from "vitest";
import { file, out, scratch } from "../../../test/support.js";

const FREQUENT = Array.from({ length: 120 }, (_, at) => `${["", "ver", "be"][at % 3]}${stem(Math.floor(at / 3))}`);
const RARE = Array.from({ length: 12 }, (_, at) => `${["ver", "be", ""][at % 3]}${stem(30 + 2 * at)}x`);
const OPTIONS = { lang: "de", minFrequency: 5, repair: "none", jobs: 1 };
const at = (name) => join(scratch, name);

function stem(number) {
  return `l${"aeiou"[number % 5]}${"bdfgkmnprst"[Math.floor(number / 5)]}eln`;
}

/** Two coordinated verbs, of which the first has an object. */
function sentence(verb, noun, other) {
  const rows = [
    ["Sie", "sie", "PRON", "Case=Nom", 2, "nsubj"],
    [verb, verb, "VERB", "VerbForm=Fin", 0, "root"],
    [noun, noun, "NOUN", "Case=Acc", 2, "obj"],
    ["und", "und", "CCONJ", "_", 5, "cc"],
    [other, other, "VERB", "VerbForm=Fin", 2, "conj"],
  ];
  const lines = rows.map(([form, lemma, tag, feats, head, label], place) =>
    [place + 1, form, lemma, tag, "_", feats, head, label, "_", "_"].join("\t"),
  );
  return `${lines.join("\n")}\n\n`;
}

/** By view, the verb's features with their values. */
function described({ verbs, views }, verb) {
  return Object.fromEntries(views.map((view) => [view.name, entriesOf(view, verbs.indexOf(verb))]));
}

/** The records that a command writes after its first, which names the tables that happened to be counted. */
const body = (line) => out(line).split("\n").slice(1);

let counts;
beforeAll(async () => {
  const drawn = fc.sample(fc.tuple(fc.nat(9), fc.nat(119)), { seed: 1, numRuns: 1500, unbiased: true });
  const sentences = drawn.map(([noun, other], place) =>
    sentence(FREQUENT[place % 120], `Ding${(place % 12) * 5 + noun}`, FREQUENT[other]),
  );
  for (const [place, verb] of RARE.entries()) {
    sentences.push(sentence(verb, `Ding${5 * place}`, FREQUENT[place]), sentence(verb, "Unding", RARE.at(place - 1)));
  }
  counts = await count(file("corpus.conllu", sentences.join("")), { lang: "de", langCheck: false, jobs: 1 });
  await index(at("corpus.conllu"), { lang: "de", langCheck: false, output: at("de.store") });
});

test("naming rare verbs changes no other vector, and a rare verb's is the same beside any other", async () => {
  const plain = await features(counts, OPTIONS);
  expect(plain.verbs).toEqual(FREQUENT.toSorted());
  expect(plain.views.map(({ name }) => name)).toContain("background");
  const property = fc.asyncProperty(fc.subarray(RARE, { minLength: 2, maxLength: 2 }), async ([one, other]) => {
    const alone = await features(counts, { ...OPTIONS, verbs: [one, FREQUENT[0]] });
    const both = await features(counts, { ...OPTIONS, verbs: [one, other] });
    expect(both.views.map((view) => view.features)).toEqual(plain.views.map((view) => view.features));
    for (const verb of FREQUENT) expect(described(both, verb)).toEqual(described(plain, verb));
    expect(described(both, one)).toEqual(described(alone, one));
    expect(described(both, one).heads.map(([feature]) => feature)).toContain(`object Ding${5 * RARE.indexOf(one)}`);
  });
  await fc.assert(property, { seed: 1, numRuns: 4 });
});

test("many rare verbs are learned from, so that they share features which no frequent verb has", async () => {
  const vectors = await features(counts, { ...OPTIONS, verbs: RARE });
  expect(described(vectors, RARE[0]).heads.map(([feature]) => feature)).toContain("object Unding");
});

test.each([
  ["the default preset", ""],
  ["stages that take no guests", "--use frames --use ppmi"],
])("with %s, a store, its corpus and a pipe give a rare verb the same vector", (_, stages) => {
  const flags = `--verbs ${file("list.txt", `${RARE[3]}\n${FREQUENT[7]}\n`)} --min-frequency 5 --repair none ${stages} --no-counts`;
  const expected = body(`verbclass count corpus.conllu --lang de --no-lang-check | verbclass features ${flags}`);
  const verbs = expected.map((line) => line.match(/^{"verb":"(\w+)".*"columns":\[\d/)?.[1]);
  expect(verbs).toEqual(expect.arrayContaining([RARE[3], ...FREQUENT]));
  for (const _ of ["derived", "kept"]) expect(body(`verbclass features de.store ${flags}`)).toEqual(expected);
});

test("stages that run in two processes treat a rare verb as they do in one", () => {
  const list = `--verbs ${file("list.txt", `${RARE[3]}\n`)} --min-frequency 5 --repair none`;
  expect(body(`verbclass features de.store ${list} --use heads | verbclass features --use ppmi --no-counts`)).toEqual(
    body(`verbclass features de.store ${list} --use heads --use ppmi --no-counts`),
  );
});

test("a store that has described one rare verb needs no fit for another, or for a further table", async () => {
  const phasesFor = async (verb, table) => {
    const phases = [];
    await (
      await open(at("de.store"), {
        minFrequency: 5,
        seed: 7,
        repair: "none",
        verbs: [verb],
        table,
        onPhase: (name) => phases.push(name),
      })
    ).vectors();
    return phases;
  };
  expect(await phasesFor(RARE[0])).toContain("describing verbs");
  expect(await phasesFor(RARE[5], ["cues"])).not.toContain("describing verbs");
});

test("a rare verb has the same neighbours from counts, vectors and a store, whichever entry its cache loses", async () => {
  const options = { minFrequency: 5, repair: "none" };
  const expected = await similar(RARE[2], counts, options);
  expect(expected.slice(0, 5).map(({ shared }) => shared.join())).toContainEqual(expect.stringContaining("Ding10"));
  expect(await similar(RARE[2], await features(counts, options))).toEqual(expected);
  rmSync(at("de.store/cache"), { recursive: true });
  expect(await similar(RARE[2], at("de.store"), options)).toEqual(expected);
  for (const name of readdirSync(at("de.store/cache"))) {
    rmSync(at(`de.store/cache/${name}`));
    expect(await similar(RARE[2], at("de.store"), options)).toEqual(expected);
  }
});
