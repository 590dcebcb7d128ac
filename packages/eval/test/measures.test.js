import { readFileSync } from "node:fs";
import fc from "fast-check";
import { agreement, alignVerbs, chiSquaredTest, evaluate } from "verbclass";
import { expect, test } from "vitest";
import { file, sh, streamOf } from "../../../test/support.js";

const reference = JSON.parse(readFileSync(new URL("fixtures/scikit-learn.json", import.meta.url), "utf8"));

/** A table from classes of one-letter verbs, as in "abc de". */
const table = (classes) =>
  classes
    .split(" ")
    .flatMap((verbs, name) => [...verbs].map((verb) => `${verb}\tclass ${name}\n`))
    .join("");
const score = (found, gold, options) => evaluate(streamOf(found), { gold: file("gold.tsv", gold), ...options });
const classification = (classes) => new Map([...classes].map((own, verb) => [`v${verb}`, [...own].map(String)]));

test.each([
  ["abcde fgh ijkl", [79, 83, 81]],
  ["abcdei fgh jkl", [57, 67, 62]],
])("%s has the paper's precision, recall and PairF", async (found, expected) => {
  const { pairPrecision, pairRecall, pairF } = await score(table(found), table("abcd efgh ijkl"));
  expect([pairPrecision, pairRecall, pairF].map(Math.round)).toEqual(expected);
});

test("the gold standard has the baseline and upper bound of the paper's Table 3, and agrees with itself", async () => {
  const scores = await evaluate("data/gold/de-schulte-im-walde-2006.tsv", { gold: "siw2006" });
  expect(scores).toMatchObject({ pairF: 100, purity: 100, adjustedRand: 1, scoredVerbs: 168, goldClasses: 43 });
  expect(Math.abs(scores.baselinePairF - 2.08)).toBeLessThan(0.3);
  expect(Math.abs(scores.baselineAdjustedRand2006 + 0.004)).toBeLessThan(0.003);
  expect(Math.abs(scores.upperBoundPairF - 95.81)).toBeLessThan(0.3);
  expect(Math.abs(scores.upperBoundAdjustedRand2006 - 0.909)).toBeLessThan(0.003);
});

test.each(reference.cases)("$found against $gold scores as in scikit-learn", ({ found, gold, scores }) => {
  const ours = agreement(alignVerbs(classification(found), classification(gold)));
  for (const [name, value] of Object.entries(scores)) expect(ours[name], name).toBeCloseTo(value, 9);
  expect(ours.adjustedRand2006).toBeCloseTo(scores.adjustedRand, 9);
});

test.each(reference.tests)("the chi-squared test of $table is SciPy's", ({ table, chiSquared, pValue }) => {
  const pairs = table.map(([right, wrong]) => ({ both: right, found: right + wrong, gold: right + wrong }));
  expect(chiSquaredTest(...pairs)).toEqual({
    chiSquared: expect.closeTo(chiSquared, 9),
    pValue: expect.closeTo(pValue, 6),
  });
});

test("PairF counts the pairs that share any class, and every measure stays in its range", () => {
  const classes = (minLength) => fc.uniqueArray(fc.nat(4), { minLength, maxLength: 3 });
  const property = fc.property(fc.array(fc.tuple(classes(0), classes(1)), { minLength: 1, maxLength: 14 }), (verbs) => {
    const pairs = verbs.flatMap((a, at) =>
      verbs.slice(0, at).map((b) => [0, 1].map((side) => a[side].some((name) => b[side].includes(name)))),
    );
    const both = pairs.filter(([found, gold]) => found && gold).length;
    const [found, gold] = [0, 1].map((side) => classification(verbs.map((verb) => verb[side])));
    const { adjustedRand, adjustedRand2006, nmi, ...percentages } = agreement(alignVerbs(found, gold));
    expect(percentages.pairF).toBeCloseTo((200 * both) / (pairs.flat().filter(Boolean).length || 1), 9);
    for (const share of [
      Math.abs(adjustedRand),
      Math.abs(adjustedRand2006),
      nmi,
      ...Object.values(percentages).map((value) => value / 100),
    ]) {
      expect(share >= 0 && share <= 1 + 1e-12).toBe(true);
    }
    if (both < pairs.filter((pair) => pair.includes(true)).length) expect(adjustedRand).toBeLessThan(1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("adjusted Rand averages exactly 0 over all ways to deal the clusters out, however the gold classes overlap", () => {
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
  const gold = fc.array(fc.uniqueArray(fc.nat(3), { minLength: 1, maxLength: 3 }), { minLength: 5, maxLength: 5 });
  const dealt = orders([[0], [0], [1], [1, 2], [2]]).map(classification);
  const property = fc.property(gold, (classes) => {
    const scores = dealt.map((found) => agreement(alignVerbs(found, classification(classes))).adjustedRand);
    expect(scores.reduce((a, b) => a + b) / scores.length).toBeCloseTo(0, 9);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("an ambiguous verb counts once in adjusted Rand, and once for each class in the paper's formula", async () => {
  // Of 15 pairs, 6 share a cluster, 9 a gold class and 6 both. The paper's table has the rows (3, 1) and (0, 3).
  const { adjustedRand, adjustedRand2006 } = await score(table("abc def"), table("abc cdef"));
  expect(adjustedRand).toBeCloseTo((6 - 54 / 15) / (7.5 - 54 / 15), 9);
  expect(adjustedRand2006).toBeCloseTo((6 - 81 / 15) / (9 - 81 / 15), 9);
});

test("a soft clustering is scored with all its memberships unless hard is asked for", async () => {
  const classes = table("abc cde");
  expect((await score(classes, classes)).pairRecall).toBe(100);
  expect((await score(classes, classes, { measure: ["gold:hard"] })).pairRecall).toBeCloseTo((100 * 4) / 6);
});

test("unassigned verbs form no cluster and are never pure", async () => {
  const scores = await score(`${table("ab")}c\t\nd\t\n`, table("ab cd"));
  expect(scores).toMatchObject({ pairPrecision: 100, pairRecall: 50, purity: 50, unassignedVerbs: 2, missingVerbs: 0 });
});

test("letter case and further verbs do not matter, and missing verbs are named", async () => {
  const scores = await score(table("Abx cdy"), table("aB Cde"));
  expect(scores).toMatchObject({ pairF: 100, scoredVerbs: 4, missingVerbs: 1, missing: ["e"] });
});

test("classes without a gold verb are refused", async () => {
  await expect(score(table("xy"), table("ab"))).rejects.toThrow(/no verb is in both the classes \(x, y\)/);
});

test("the interval holds the score and depends on the seed, not on the order of rows", async () => {
  const [found, gold] = [table("abcde fgh ijkl mnopq rst"), table("abcd efgh ijkl mnop qrst")];
  const scores = await score(found, gold);
  expect(scores.pairFLow).toBeLessThan(scores.pairF);
  expect(scores.pairFHigh).toBeGreaterThan(scores.pairF);
  expect(await score(found.split("\n").reverse().join("\n"), gold)).toEqual(scores);
  expect((await score(found, gold, { seed: 2 })).pairFLow).not.toBe(scores.pairFLow);
});

test("eval prints readable scores and compares two clusterings on the verbs that both have", () => {
  file("gold.tsv", table("abcd efgh ijkl z"));
  file("new.tsv", table("abcde fgh ijkl"));
  file("old.tsv", table("abcdei fgh jklz"));
  const { stdout } = sh("verbclass eval new.tsv --against old.tsv --gold gold.tsv --format text");
  expect(stdout).toMatch(/^PairF +81\.08 +precision 78\.95, recall 83\.33$/m);
  expect(stdout).toMatch(/^Gold verbs missing +1 +z$/m);
  expect(stdout).toMatch(/^Other PairF +61\.54 +on the 12 gold verbs/m);
});
