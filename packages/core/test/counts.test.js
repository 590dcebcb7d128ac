import fc from "fast-check";
import { Counts, countsLines, merge, SparseBuilder, sumTables, TableBuilder, toDense } from "verbclass";
import { expect, test } from "vitest";
import { streamOf } from "../../../test/support.js";

const word = fc.constantFrom("a", "b", "ä", "__proto__", "constructor", "10", "9", "", '"\n\\');
const entries = fc.array(
  fc.tuple(word, word, word, fc.oneof(fc.integer({ min: 1, max: 2 ** 40 }), fc.integer({ min: 1, max: 1001 }))),
  { maxLength: 60 },
);

function tableOf(additions) {
  const builder = new TableBuilder();
  for (const [verb, context, feature, count] of additions) builder.add(builder.row(verb, context), feature, count);
  return builder.build();
}

test("a table split anywhere and merged in any order is the same table", () => {
  fc.assert(
    fc.property(entries, entries, (first, second) => {
      expect(sumTables([tableOf(second).data, tableOf(first).data]).data).toEqual(tableOf([...first, ...second]).data);
    }),
    { seed: 1 },
  );
});

test("sums stay exact over many foldings of the log", () => {
  const sums = new SparseBuilder();
  const expected = new Float64Array(50 * 70);
  for (let step = 0; step < 100_000; step++) {
    const [row, column] = [(step * step) % 50, (step * 31 + (step >> 7)) % 70];
    sums.add(row, column, step);
    expected[row * 70 + column] += step;
  }
  const identity = (length) => Int32Array.from({ length }, (_, place) => place);
  expect(toDense(sums.build(identity(50), identity(70))).values).toEqual(expected);
});

test("a table that was written reads back the same", async () => {
  await fc.assert(
    fc.asyncProperty(entries, async (additions) => {
      const table = tableOf(additions);
      const totals = { sentences: 1, tokens: 2, clauses: 3 };
      const counts = new Counts({ lang: "de", tables: ["mine"] }, totals, new Map([["mine", { load: () => table }]]));
      const read = await merge(streamOf(Buffer.concat([...countsLines(counts)].map((piece) => Buffer.from(piece)))));
      expect(read.table("mine").data).toEqual(table.data);
      expect(read.totals).toEqual(totals);
    }),
    { seed: 1 },
  );
});
