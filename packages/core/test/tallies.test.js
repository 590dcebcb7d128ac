import fc from "fast-check";
import { count, defineCounter, Phrase } from "verbclass";
import { expect, test } from "vitest";
import { sh, streamOf } from "../../../test/support.js";

const word = fc.constantFrom("a", "b", "ä", "__proto__", "10", "", '"\n\\', "€", "😀", "\ud800");
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const recordsOf = (clauses) =>
  lines([{ kind: "clauses", version: 1, settings: { lang: "de" } }, ...clauses, { end: "clauses" }]);

function clause(verb, more = {}, hash = 1) {
  const sentence = { file: "f", line: 1, text: `text ${hash}`, length: 9, hash };
  const empty = { auxiliaries: [], slots: [], frames: [], observations: {} };
  return { verb, form: verb, voice: "active", construction: "finite", ...empty, sentence, ...more };
}

async function counted(text, countClause) {
  const plugin = [defineCounter({ name: "mine", summary: "A test's table", create: () => countClause })];
  const options = { lang: "de", langCheck: false, preset: "d1", table: ["mine"], plugin };
  return (await count(streamOf(text), options)).table("mine");
}

test("a context counts the same whether it is given as a text or as a phrase", async () => {
  const start = new Phrase(" ");
  const addition = fc.record({
    verb: word,
    feature: word,
    words: fc.array(word, { maxLength: 3 }),
    joined: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(addition, { minLength: 1, maxLength: 400, size: "max" }), async (additions) => {
      const text = recordsOf(additions.map((added) => clause(added.verb, { added })));
      const table = await counted(text, ({ added: { feature, words, joined } }, tally) =>
        tally.add(feature, joined ? words.join(" ") : words.reduce((phrase, next) => phrase.and(next), start)),
      );
      const [expected, found] = [{}, {}];
      for (const { verb, words, feature } of additions) {
        const key = JSON.stringify([verb, words.join(" "), feature]);
        expected[key] = (expected[key] ?? 0) + 1;
      }
      for (const verb of table.verbs) {
        table.forEach(verb, (feature, sum, context) => {
          found[JSON.stringify([verb, context, feature])] = sum;
        });
      }
      expect(found).toEqual(expected);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("each row keeps its two best examples, however many have been pushed out before", async () => {
  const offer = fc.record({ verb: word, context: word, flaws: fc.nat(20), padding: fc.nat(100) });
  await fc.assert(
    fc.asyncProperty(fc.array(offer, { minLength: 1, maxLength: 600, size: "max" }), async (given) => {
      const offers = given.map((one, at) => ({ ...one, form: `${at}`.padEnd(one.padding), hash: 16 * at }));
      const text = recordsOf(offers.map((one) => clause(one.verb, { form: one.form, one }, one.hash)));
      const table = await counted(text, ({ one }, tally) => tally.exemplify(one.context, one.flaws));
      for (const { verb, context } of offers.slice(0, 30)) {
        const rivals = offers.filter((other) => other.verb === verb && other.context === context);
        const best = rivals.sort((a, b) => a.flaws - b.flaws || a.hash - b.hash).slice(0, 2);
        const kept = table.examples(verb).get(context);
        expect(kept.map(({ form }) => form)).toEqual(best.map(({ form }) => form));
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("words keep their counts when a thread has seen so many that it starts its caches afresh", async () => {
  const words = 300_000;
  const sentences = [];
  for (let at = 0; at < 1.2 * words; at += 20) {
    const objects = Array.from(
      { length: 20 },
      (_, nth) => `${nth + 2}\tW\tW${(at + nth) % words}\tNOUN\tNN\t_\t1\toa\t_\t_\n`,
    );
    sentences.push(`1\tsieht\tsehen\tVERB\tVVFIN\t_\t0\troot\t_\t_\n${objects.join("")}\n`);
  }
  const table = await counted(sentences.join(""), ({ slots }, tally) => {
    for (const { head } of slots) if (head) tally.add(head);
  });
  const features = table.features("sehen");
  expect(features.size).toBe(words);
  expect([...features].filter(([name, sum]) => sum !== (Number(name.slice(1)) < 0.2 * words ? 2 : 1))).toEqual([]);
});

test("clause records are written as JSON.stringify writes them, whatever a plugin has added", () => {
  const value = fc.jsonValue({ maxDepth: 3, stringUnit: fc.oneof(word, fc.string({ unit: "binary", maxLength: 1 })) });
  const clauses = fc.sample(value, { seed: 1, numRuns: 500 }).map((extra) => clause("gehen", { extra }));
  const { stdout, stderr } = sh("verbclass extract --preset d1", { input: recordsOf(clauses) });
  expect(stdout.split("\n").slice(1, -2), stderr).toEqual(lines(clauses).split("\n").slice(0, -1));
});
