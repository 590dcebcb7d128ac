import fc from "fast-check";
import { Counts, countView, merge, mergeCounts, recordsOf, TableBuilder, toDense } from "verbclass";
import { expect, test } from "vitest";
import { streamOf } from "../../../test/support.js";

const word = fc.constantFrom("a", "b", "ä", "__proto__", "constructor", "10", "9", "", '"\n\\');
const entries = fc.array(
  fc.tuple(word, word, word, fc.oneof(fc.integer({ min: 1, max: 2 ** 40 }), fc.integer({ min: 1, max: 1001 }))),
  { maxLength: 60 },
);

function tableOf(additions) {
  const builder = new TableBuilder();
  for (const [verb, context, feature, count] of additions) builder.add(verb, context, feature, count);
  return builder.build();
}

function countsOf(table, totals = { sentences: 0, tokens: 0, clauses: 0 }) {
  return new Counts({ lang: "de", tables: ["mine"] }, totals, new Map([["mine", { load: () => table }]]));
}

test("a table split anywhere and merged in any order is the same table", () => {
  fc.assert(
    fc.property(entries, entries, (first, second) => {
      const merged = mergeCounts([countsOf(tableOf(second)), countsOf(tableOf(first))]);
      expect(merged.table("mine").data).toEqual(tableOf([...first, ...second]).data);
    }),
    { seed: 1 },
  );
});

test("sums stay exact over many foldings of the log", () => {
  const expected = new Float64Array(50 * 70);
  const view = countView("sums", Array(50).fill("verb"), (_, add, row) => {
    for (let step = 0; step < 2100; step++) {
      const column = (step * 31 + row * (step >> 7)) % 70;
      add(String(10 + column), step);
      expected[row * 70 + column] += step;
    }
  });
  expect(toDense(view.matrix).values).toEqual(expected);
});

test("a table that was written reads back the same", async () => {
  await fc.assert(
    fc.asyncProperty(entries, async (additions) => {
      const table = tableOf(additions);
      const totals = { sentences: 1, tokens: 2, clauses: 3 };
      const counts = countsOf(table, totals);
      const read = await merge(streamOf(Buffer.concat([...recordsOf(counts)].map((piece) => Buffer.from(piece)))));
      expect(read.table("mine").data).toEqual(table.data);
      expect(read.totals).toEqual(totals);
    }),
    { seed: 1 },
  );
});

test("records count the same whether they stand as they are written or another program has respaced them", async () => {
  const text = fc.oneof(word, fc.string({ unit: "binary", maxLength: 4 }), fc.constant('{"text":"'));
  const slot = fc.tuple(text, fc.array(fc.nat(30), { maxLength: 2 }), text);
  const example = fc.record(
    { text, form: text, rank: fc.nat(), id: text, token: fc.nat(30), slots: fc.array(slot, { maxLength: 2 }) },
    { requiredKeys: ["text", "form", "rank"], noNullPrototype: true },
  );
  const cells = fc
    .array(fc.tuple(text, fc.oneof(fc.nat(), fc.constant(0.5))), { maxLength: 4 })
    .map((pairs) => ({ features: pairs.map(([name]) => name), counts: pairs.map(([, sum]) => sum) }));
  const content = fc.oneof(cells, fc.record({ examples: fc.array(example, { maxLength: 3 }) }));
  const row = fc.tuple(word, word, content).map(([verb, context, rest]) => ({ table: "mine", verb, context, ...rest }));
  async function rewritten(lines) {
    const header = JSON.stringify({ kind: "counts", version: 2, settings: { tables: ["mine"] } });
    const table = (await merge(streamOf([header, ...lines, '{"end":"counts"}\n'].join("\n")))).table("mine");
    return Buffer.concat([...recordsOf(countsOf(table))].map((piece) => Buffer.from(piece))).toString();
  }
  await fc.assert(
    fc.asyncProperty(fc.array(row, { maxLength: 30 }), async (rows) => {
      const lines = rows.map((one) => JSON.stringify(one));
      expect(await rewritten(lines)).toBe(await rewritten(lines.map((line) => line.replace(/}$/, " }"))));
    }),
    { seed: 1 },
  );
});

test("a row with more features than counts is refused by its line", async () => {
  const row = (counts) => JSON.stringify({ table: "mine", verb: "v", features: ["a", "b"], counts });
  const header = JSON.stringify({ kind: "counts", version: 2, settings: { tables: ["mine"] } });
  const counts = await merge(streamOf([header, row([1, 2]), row([1]), '{"end":"counts"}\n'].join("\n")));
  expect(() => counts.table("mine")).toThrow(/:3\b/);
});

test("a table lists any words in text order", () => {
  const unit = fc.constantFrom("a", "b", "\0", "\uffff", "\ud800", "😀");
  fc.assert(
    fc.property(fc.array(fc.string({ unit, maxLength: 7 }), { maxLength: 400, size: "max" }), (words) => {
      const table = tableOf(words.map((one) => ["v", "", one, 1]));
      expect(table.data.features).toEqual([...new Set(words)].sort());
    }),
    { seed: 1 },
  );
});

test("of any examples, in any order and split, the two smallest distinct ranks are kept", async () => {
  const example = fc.record({ text: fc.string(), form: fc.constant("f"), rank: fc.nat(6) });
  const shard = (examples) => {
    const header = { kind: "counts", version: 1, settings: { tables: ["examples"] } };
    const rows = examples.map((one) => ({ table: "examples", verb: "v", examples: [one] }));
    return merge(
      streamOf([header, ...rows, { end: "counts" }].map((record) => `${JSON.stringify(record)}\n`).join("")),
    );
  };
  await fc.assert(
    fc.asyncProperty(fc.array(example), fc.array(example, { minLength: 1 }), async (first, second) => {
      const all = [...first, ...second];
      const expected = [...new Set(all.map(({ rank }) => rank))]
        .sort()
        .slice(0, 2)
        .map(
          (rank) =>
            all
              .filter((one) => one.rank === rank)
              .map((one) => JSON.stringify({ ...one }))
              .sort()[0],
        );
      const merged = mergeCounts([await shard(second), await shard(first)]);
      expect(
        merged
          .table("examples")
          .examples("v")
          .get("")
          .map((one) => JSON.stringify(one)),
      ).toEqual(expected);
    }),
    { seed: 1 },
  );
});
