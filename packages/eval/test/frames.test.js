import fc from "fast-check";
import { frameAgreement, frameKappa, frameScores } from "verbclass";
import { expect, test } from "vitest";
import { file } from "../../../test/support.js";

const decisions = (reference, found, count) => Array(count).fill({ reference, found });

test("kappa discounts the agreement that chance gives", () => {
  const all = [
    ...decisions("n", "n", 20),
    ...decisions("n", "na", 5),
    ...decisions("na", "n", 10),
    ...decisions("na", "na", 15),
  ];
  expect(frameKappa(all)).toBeCloseTo(0.4);
  expect(frameKappa(decisions("n", "n", 3))).toBe(1);
});

test("a missing frame lowers recall, and a frame for a tagging error precision", () => {
  const all = [...decisions("n", "n", 3), ...decisions("n", undefined, 3), ...decisions("none", "n", 1)];
  expect(frameScores(all)).toEqual({ precision: 75, recall: 50, f: 60 });
});

test("kappa is symmetric and at most 1", () => {
  const frame = fc.constantFrom("n", "na", "nd", "none");
  fc.assert(
    fc.property(fc.array(fc.record({ reference: frame, found: frame }), { minLength: 1 }), (all) => {
      expect(frameKappa(all.map(({ reference, found }) => ({ reference: found, found: reference })))).toBeCloseTo(
        frameKappa(all),
      );
      expect(frameKappa(all)).toBeLessThanOrEqual(1);
    }),
    { seed: 1 },
  );
});

test("two files are paired by sentence and verb, whatever their columns and notation", async () => {
  const first = file(
    "first.tsv",
    "verb\tframe\tsentence\nwarten\tn\t1\nwarten\tnp.auf:Acc\t2\nloben\tna\t3\nlachen\tn\t9\n",
  );
  const second = file("second.csv", "3;loben;Nom Akk\n1;warten;np.auf:Acc\n2;warten;np.auf:Acc\n4;weinen;n\n");
  const scores = await frameAgreement(first, second);
  expect(scores).toMatchObject({ recall: 50, tokenRecall: 75, referenceTokens: 4, sharedTokens: 3 });
  expect(scores.kappa).toBeCloseTo(0.5);
  expect(await frameAgreement(first, second, { prepositions: false })).toMatchObject({ precision: 100, kappa: 1 });
});

test("files that cannot be compared are refused", async () => {
  const one = file("one.tsv", "1\twarten\tn\n");
  await expect(frameAgreement(one, file("two.tsv", "2\twarten\tn\n"))).rejects.toThrow("no occurrence in common");
  await expect(frameAgreement(one, file("short.tsv", "1\twarten\n"))).rejects.toThrow("short.tsv:1");
});
