import { collostructions, lexicon } from "verbclass";
import { describe, expect, test } from "vitest";
import { rowsOf, sh } from "../../../test/support.js";
import { clause, corpus, times } from "./valency-corpus.js";

const DE = { lang: "de", repair: "none", minFrequency: 1 };
const input = corpus(
  times(30, clause("kauft", "kaufen", { object: "Hut" })),
  times(10, clause("kauft", "kaufen")),
  times(15, clause("singt", "singen", { object: "Choral" })),
  times(25, clause("singt", "singen")),
  times(20, clause("wartet", "warten", { phrase: ["auf", "Acc", "Bus", "op"] })),
);
const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, it]) => [name, expect.closeTo(it, 3)]));

// G² and the odds come from SciPy's chi2_contingency and odds_ratio, and ΔP from the tables' fractions.
describe("collostructions", () => {
  test("an attracted and a repelled verb get the measures of their tables", async () => {
    const [kaufen, singen, ...others] = await collostructions(input, { ...DE, frame: "na" });
    expect(others).toEqual([]);
    expect(kaufen).toMatchObject({ verb: "kaufen", count: 30, frequency: 40, expected: 18, relation: "attracted" });
    expect(kaufen).toMatchObject(near({ g2: 25.1607, logOdds: 2.1972, logOddsLow: 1.2733, logOddsHigh: 3.1212 }));
    expect(kaufen).toMatchObject(near({ deltaPFrame: 30 / 40 - 15 / 60, deltaPVerb: 30 / 45 - 10 / 55 }));
    expect(singen).toMatchObject({ verb: "singen", count: 15, relation: "repelled" });
    expect(singen).toMatchObject(near({ g2: 1.525, logOdds: -0.5108, deltaPFrame: 15 / 40 - 30 / 60 }));
  });

  test.each(["np.auf:Acc", "np.auf", "np", "Nom auf+Akk"])("%s is found, with finite odds", async (frame) => {
    expect(await collostructions(input, { ...DE, frame })).toMatchObject([
      { verb: "warten", count: 20, ...near({ g2: 100.0805, logOdds: Math.log((20.5 * 80.5) / 0.25), deltaPVerb: 1 }) },
    ]);
  });

  test("every row of the lexicon has the same count here", async () => {
    const { entries } = await lexicon(input, DE);
    expect(entries.length).toBeGreaterThan(3);
    for (const { verb, frame, count } of entries.filter(({ expression }) => !expression))
      expect(await collostructions(input, { ...DE, frame })).toContainEqual(expect.objectContaining({ verb, count }));
  });

  test("listing fewer verbs changes no measure", async () => {
    const [, singen] = await collostructions(input, { ...DE, frame: "na" });
    expect(await collostructions(input, { ...DE, frame: "na", verbs: ["singen"] })).toEqual([singen]);
  });

  test("the command writes rows, and names the frames that exist", () => {
    const run = (flags) => sh(`verbclass collostructions ${input} --lang de ${flags}`);
    expect(rowsOf(run("--frame na --top 1 --format tsv").stdout)).toMatchObject([
      { verb: "kaufen", log_odds: "2.197" },
    ]);
    expect(run("--frame nad").stderr).toMatch(/no verb of the lexicon has the frame nad.*na, n, np\.auf:Acc/s);
    expect(run("").stderr).toMatch(/--frame nad/);
  });
});
