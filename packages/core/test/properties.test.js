import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { cluster, count, evaluate, features, load, merge, recordsOf, VerbclassError } from "verbclass";
import { describe, expect, test } from "vitest";
import { RENDERINGS, wordsOf } from "../../../test/renderings.js";
import { file, sh } from "../../../test/support.js";
import { formsIn, from, SAMPLE, sentencesIn } from "./reading.js";

const SENTENCES = wordsOf(SAMPLE);
const FEW = SENTENCES.slice(0, 4);
const check = (property, numRuns) => fc.assert(property, { seed: 7, numRuns });

async function bytesOf(result) {
  const pieces = [];
  for await (const piece of recordsOf(result)) pieces.push(Buffer.from(piece));
  return Buffer.concat(pieces);
}

function cutAt(items, cuts) {
  const ends = [...cuts.map((cut) => cut % (items.length + 1)).sort((a, b) => a - b), items.length];
  return ends.map((end, at) => items.slice(ends[at - 1] ?? 0, end));
}

const INSERTS = [
  "",
  "\t",
  "\n",
  "\n\n",
  "\r",
  " ",
  "0",
  "1",
  "9",
  "-",
  "_",
  "#",
  '"',
  "{",
  "}",
  "[",
  "]",
  "<",
  "&",
  "null",
  "\0",
  "\xff",
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...INSERTS)), { minLength: 1, maxLength: 3 });
const VALUES = ["null", "-1", "1e9", "0.5", '"x"', '""', "[]", "{}", "[null]", "[[1]]", "true"];

function mutated(bytes, changes) {
  let text = Buffer.from(bytes).toString("latin1");
  for (const [place, removed, inserted] of changes) {
    const at = place % text.length;
    text = text.slice(0, at) + inserted + text.slice(at + removed);
  }
  return Buffer.from(text, "latin1");
}

/** JSON with one value replaced by another, most likely of the wrong type. */
function retyped(text, place, value) {
  const found = [...text.matchAll(/(?<=[:,[]\s*)("[^"]*"(?!:)|[\d.]+|\[[^[\]]*\]|\{[^{}]*\})/g)];
  const { index, 0: old } = found[place % found.length];
  return text.slice(0, index) + value + text.slice(index + old.length);
}

/** An error of ours names its cause. One of JavaScript's that crossed between threads would look like ours. */
function expectOurs(error) {
  if (!(error instanceof VerbclassError)) throw error;
  expect(error.message).not.toMatch(
    /Cannot (read prop|convert|destructure|set prop)|is not a function|is not iterable|Invalid (typed )?array/,
  );
}

describe.each(Object.keys(RENDERINGS))("%s", (name) => {
  const text = RENDERINGS[name](FEW);

  test("any chunking of the bytes gives the same sentences", async () => {
    const bytes = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
    const expected = await sentencesIn(from(bytes));
    expect(expected).toHaveLength(FEW.length);
    const cuts = fc.array(fc.oneof(fc.nat(8), fc.nat()), { maxLength: 300, size: "max" });
    const property = fc.asyncProperty(cuts, fc.boolean(), async (places, packed) => {
      expect(await sentencesIn(from(cutAt(packed ? gzipSync(bytes) : bytes, places)))).toEqual(expected);
    });
    await check(property, 6);
  });

  test("mutated input gives a result or an error of ours", async () => {
    const damaged = fc.oneof(
      edits.map((changes) => mutated(text, changes)),
      name.includes("JSON")
        ? fc.tuple(fc.nat(), fc.constantFrom(...VALUES)).map((change) => retyped(text, ...change))
        : fc.nat(text.length).map((end) => text.slice(0, end)),
    );
    const property = fc.asyncProperty(damaged, fc.boolean(), async (bytes, skipInvalid) => {
      await count(from(bytes), { lang: name === "tei" ? "hu" : "de", skipInvalid }).catch(expectOurs);
    });
    await check(property, Number(process.env.VERBCLASS_MUTATIONS ?? 30));
  });
});

test.each([
  ["corenlp-seven.conll", "en"],
  ["pukwac.vrt", "en"],
  ["korp.vrt", "fi"],
  ["emtsv.tsv", "hu"],
  ["udpipe-r.tsv", "en"],
  ["trankit.json", "de"],
])("mutated %s gives a result or an error of ours", async (name, lang) => {
  const bytes = readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  const property = fc.asyncProperty(edits, fc.boolean(), async (changes, skipInvalid) => {
    await count(from(mutated(bytes, changes)), { lang, skipInvalid }).catch(expectOurs);
  });
  await check(property, Number(process.env.VERBCLASS_MUTATIONS ?? 30));
});

test.each(["conllu", "vertical", "spacy JSON Lines", "stanza JSON", "emtsv", "R's write.csv", "parlamint", "tcf"])(
  "no sentence of %s is lost where blocks end",
  async (name) => {
    const long = Array.from({ length: 150 }, (_, at) => [{ ...FEW[0][0], form: `${at}${"ä".repeat(9000)}`, head: 0 }]);
    const text = RENDERINGS[name](long);
    const expected = long.map(([{ form }]) => form).join();
    expect((await formsIn(from(text))).join() === expected).toBe(true);
    if (name === "conllu") expect((await formsIn(from(text.replaceAll("\n\n", "\n")))).join() === expected).toBe(true);
  },
);

test("splitting and merging gives the same counts, in any order and with empty shards", async () => {
  const sentences = SENTENCES.slice(0, 100);
  const countsOf = async (part) => bytesOf(await count(from(RENDERINGS.conllu(part)), { lang: "de" }));
  const expected = String(await countsOf(sentences));
  const shards = fc
    .array(fc.nat(), { maxLength: 4 })
    .chain((cuts) => fc.shuffledSubarray([[], ...cutAt(sentences, cuts)], { minLength: cuts.length + 2 }));
  const property = fc.asyncProperty(shards, async (parts) => {
    const merged = await merge((await Promise.all(parts.map(countsOf))).map((bytes) => from(bytes)));
    expect(String(await bytesOf(merged))).toBe(expected);
  });
  await check(property, 6);
});

const OPTIONS = { preset: "d2", minFrequency: 1, jobs: 1 };

async function stages(sentences) {
  const counts = await count(from(RENDERINGS.conllu(sentences)), { ...OPTIONS, lang: "de", langCheck: false });
  const vectors = await features(counts, OPTIONS);
  return { counts, vectors, classes: await cluster(vectors, { k: 1 }) };
}

test("records round-trip, whatever the words", async () => {
  const letters = fc.constantFrom(...'a"\\/{}:,ß😀\u2028\x01', "__proto__");
  const word = fc.array(letters, { minLength: 1, maxLength: 4 }).map((parts) => `x${parts.join("")}x`);
  const property = fc.asyncProperty(fc.array(word, { minLength: 2, maxLength: 9 }), async (words) => {
    const renamed = (sentence) =>
      sentence.map((one, at) => ({ ...one, form: words[at % words.length], lemma: words[(at + 1) % words.length] }));
    for (const result of Object.values(await stages([...FEW.map(renamed), ...FEW]))) {
      const bytes = await bytesOf(result);
      expect(String(await bytesOf(await load(from(bytes), [result.kind])))).toBe(String(bytes));
    }
  });
  await check(property, 10);
});

describe("mutated records give a result or an error of ours", async () => {
  const gold = file("gold.tsv", "kaufen\tA\nverkaufen\tA\nbezahlen\tB\n");
  const sentences = SENTENCES.slice(0, 24);
  const made = await stages(sentences);
  const clauses = sh("verbclass extract --lang de", { input: RENDERINGS.conllu(FEW) }).stdout;

  test.each([
    ["clauses", async (source) => bytesOf(await count(source, { jobs: 1 }))],
    ["counts", async (source) => bytesOf(await features(source, OPTIONS))],
    ["vectors", async (source) => bytesOf(await cluster(source, { k: 2 }))],
    ["classes", (source) => evaluate(source, { gold })],
  ])("%s", async (kind, next) => {
    const text = kind === "clauses" ? clauses : String(await bytesOf(made[kind]));
    await next(from(text));
    const damaged = fc.oneof(
      edits.map((changes) => mutated(text, changes)),
      fc.tuple(fc.nat(), fc.constantFrom(...VALUES)).map((change) => retyped(text, ...change)),
    );
    const property = fc.asyncProperty(damaged, async (bytes) => void (await next(from(bytes)).catch(expectOurs)));
    await check(property, Number(process.env.VERBCLASS_MUTATIONS ?? 40));
  });
});
