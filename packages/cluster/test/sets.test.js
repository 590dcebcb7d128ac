import fc from "fast-check";
import { Counts, classificationOf, count, features, forEachInRow, run, verbsByClass } from "verbclass";
import { expect, test } from "vitest";
import { conllu, streamOf } from "../../../test/support.js";

/** Counts from each verb's complements, written `Case:lemma`; a verb is as frequent as it has complements. */
function countsOf(verbs) {
  const sentences = Object.entries(verbs).flatMap(([verb, complements]) =>
    complements.split(" ").map((complement) => {
      const [inCase, lemma] = complement.includes(":") ? complement.split(":") : ["Ine", complement];
      return `${verb} ${verb} VERB _ VerbForm=Fin 0 root; ${lemma} ${lemma} NOUN _ Case=${inCase} 1 obl`;
    }),
  );
  return count(streamOf(conllu(...sentences)), { lang: "hu", preset: "sass" });
}

async function classesOf(verbs, options) {
  const classes = await run(await countsOf(verbs), { preset: "sass", ranks: [1, 1000], ...options });
  return [...verbsByClass(classificationOf(classes)).values()].map((members) => members.sort().join(" ")).sort();
}

async function membersOf(counts, stage) {
  const { views } = await features(counts, { use: [stage] });
  const members = [];
  for (const { matrix, features: names } of views) forEachInRow(matrix, 0, (column) => members.push(names[column]));
  return members;
}

test("a set has the lemmas above the threshold, in the most frequent cases", async () => {
  const counts = await countsOf({ ül: "a a a b b Sup:a Sup:a Sup:c Ill:a Ill:a" });
  expect(await membersOf(counts, "lemma-sets:threshold=1,cases=2")).toEqual(["Ine a", "Ine b", "Sup a"]);
  await expect(membersOf(counts, "lemma-sets:threshold=3")).rejects.toThrow(/no verb has a lemma more than 3 times/);
});

test("the threshold is five at eleven million tokens, and lower in a smaller corpus", async () => {
  const { settings, totals, sources } = await countsOf({ ül: "a a a a a a b b b b b c c d" });
  const at = (tokens) => membersOf(new Counts(settings, { ...totals, tokens }, sources), "lemma-sets");
  expect(await at(11e6)).toEqual(["Ine a"]);
  expect(await at(2.2e6)).toEqual(["Ine a", "Ine b", "Ine c"]);
});

test("a verb joins the mean it shares most with, case by case, or stays unassigned", async () => {
  const verbs = { eat: "a b c d e", see: "e f g h", dine: "a b e", view: "f g", other: "Sup:a Sup:b" };
  expect(await classesOf(verbs, { k: 2 })).toEqual(["dine eat", "see view"]);
});

test("a tie goes to the smaller mean", async () => {
  const verbs = { big: "a b c d e", small: "a f g", tied: "a" };
  expect(await classesOf(verbs, { k: 2, method: ["set-kmeans:iterations=1"] })).toEqual(["big", "small tied"]);
});

test("a mean keeps the lemmas that most members have, as many as they have on average", async () => {
  // The first mean, a to f, shrinks to three lemmas, and f is not among them.
  const verbs = { first: "a b c d e f", second: "a b c", third: "a b c", last: "f" };
  expect(await classesOf(verbs, { k: 1 })).toEqual(["first second third"]);
});

const TWINS = { eat: "a b c d e", dine: "a b c d", see: "f g h", view: "f g" };

test("a spread start finds groups that the most frequent verbs miss", async () => {
  expect(await classesOf(TWINS, { k: 2 })).toEqual(["dine", "eat"]);
  expect(await classesOf(TWINS, { k: 2, method: ["set-kmeans:start=spread"] })).toEqual(["dine eat", "see view"]);
});

test.each([[["set-linkage"]], [["set-linkage", "set-kmeans"]]])("%s groups overlapping sets", async (method) => {
  expect(await classesOf({ ...TWINS, alone: "z" }, { k: 2, method })).toEqual(["dine eat", "see view"]);
});

test("splitting keeps every verb, mixes no clusters and leaves none oversized", async () => {
  const lemmas = fc.array(fc.constantFrom(..."abcdefgh"), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.array(lemmas, { minLength: 2, maxLength: 25, size: "max" }), async (sets) => {
      const verbs = Object.fromEntries(sets.map((set, at) => [`v${at}`, set.join(" ")]));
      const read = async (method) => (await classesOf(verbs, { k: 2, method })).map((names) => names.split(" "));
      const [whole, parts] = [await read(["set-kmeans"]), await read(["set-kmeans", "set-split:max=3"])];
      expect(parts.flat().sort()).toEqual(whole.flat().sort());
      for (const part of parts) {
        expect(part.length).toBeLessThanOrEqual(3);
        expect(whole.some((cluster) => part.every((verb) => cluster.includes(verb)))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});
