// What tells a user how far to trust a result (`eval --pairs`, `run --stability`), and `--reference`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { count, createContext, evaluate, features, index, nearestRows, open, run, similar } from "verbclass";
import { describe, expect, test } from "vitest";
import { conllu, ROOT, rowsOf, scratch, sh } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const CLASSES = join(ROOT, "examples/de-sample-classes.tsv");
const sample = await count(SAMPLE, { lang: "de", jobs: 1 });
const builtIn = await open("builtin:de", { jobs: 1 });

function written(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

describe("eval --pairs", async () => {
  const nearest = await similar("kaufen", builtIn, { top: 5 });
  const rated = (ratings) => nearest.map(({ verb }, place) => `kaufen\t${verb}\t${ratings[place]}\n`).join("");
  const scoresOf = (text) => evaluate(builtIn, { pairs: written("pairs.tsv", text) });

  test("ranks the pairs as similar does, and tied ratings share a rank", async () => {
    expect((await scoresOf(rated([9, 7, 5, 2, 1]))).spearman).toBe(1);
    expect((await scoresOf(rated([1, 2, 3, 4, 5]))).spearman).toBe(-1);
    // The ranks 5, 3.5, 3.5, 1, 2 against 5, 4, 3, 2, 1 have the product 8.5 and the squares 9.5 and 10.
    expect((await scoresOf(rated([6, 4, 4, 0, 1]))).spearman).toBeCloseTo(8.5 / Math.sqrt(95), 10);
  });

  test("reads a sheet with other names, an order of its own and decimal commas, and names missing verbs", async () => {
    const rows = nearest.map(({ verb }, place) => `${5 - place},5;Kaufen;${verb}\n`).join("");
    expect(await scoresOf(`Rating;Word 1;Word 2\n${rows}3;kaufen;xyzen\n`)).toMatchObject({
      spearman: 1,
      scoredPairs: 5,
      missingPairs: 1,
      missing: ["xyzen"],
    });
  });

  test("gives the same for a corpus, its store and its vectors", async () => {
    const pairs = written("sample-pairs.tsv", "kaufen,mieten,5\nkaufen,kochen,1\nkochen,backen,6\nbacken,danken,0\n");
    await index(SAMPLE, { lang: "de", output: join(scratch, "pairs.store") });
    const { spearman } = await evaluate(SAMPLE, { lang: "de", pairs });
    expect(spearman).toBeGreaterThan(0.5);
    expect((await evaluate(await features(sample), { pairs })).spearman).toBe(spearman);
    expect(JSON.parse(sh(`verbclass eval ${scratch}/pairs.store --pairs ${pairs} --format json`).stdout)).toMatchObject(
      { spearman },
    );
  });

  test("refuses what has no rank correlation", async () => {
    await expect(scoresOf(`${rated([1, 2, 3, 4, 5])}kaufen\tgehen\thigh\n`)).rejects.toThrow(
      /:6.*two verbs and a number/,
    );
    await expect(scoresOf(rated([1, 1, 1, 1, 1]))).rejects.toThrow(/same rating/);
    await expect(scoresOf("buy\tsell\t1\nwalk\trun\t2\n")).rejects.toThrow(/both verbs of 0 of the 2 pairs/);
    await expect(evaluate(builtIn, { pairs: CLASSES, gold: CLASSES })).rejects.toThrow(/--gold scores classes/);
  });
});

test("similar and the report find the same neighbours once genre is discounted", async () => {
  const { verbs, views, selected } = await builtIn.vectors();
  const context = await createContext();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...selected), async (row) => {
      const [found] = nearestRows(views, { rows: [row], candidates: selected, top: 3 }, context);
      expect((await similar(verbs[row], builtIn, { top: 3 })).map(({ similarity }) => similarity)).toEqual(
        found.map(({ similarity }) => expect.closeTo(similarity, 2)),
      );
    }),
    { seed: 1, numRuns: 4 },
  );
});

describe("run --stability", () => {
  const clause = (verb, noun) =>
    `Er er PRON PPER Case=Nom 2 nsubj; ${verb} ${verb} VERB VVFIN _ 0 root; ${noun} ${noun} NOUN NN Case=Acc 2 obj`;
  const uses = (verbs, nouns) => verbs.flatMap((verb) => nouns.map((noun) => clause(verb, noun)));
  const everywhere = [...uses(["essen", "kochen"], ["Brot", "Reis"]), ...uses(["lesen", "tippen"], ["Buch", "Brief"])];
  const once = Array(12)
    .fill(uses(["flicken", "waschen"], ["Hemd", "Hose"]))
    .flat();
  /** Two classes are in every document, and one is in the first alone. */
  const text = Array.from(
    { length: 12 },
    (_, at) => `# newdoc id = d${at}\n${conllu(...everywhere, ...(at === 0 ? once : []))}`,
  ).join("");
  const options = { lang: "de", k: 3, use: ["heads", "ppmi"], repair: "none", langCheck: false, resamples: 20 };
  const stabilityOf = ({ members, descriptions }, verb) =>
    descriptions.find((one) => one.class === members.find((member) => member.verb === verb).class).stability;

  test("a class that rests on one document is found again only in the halves that have it", async () => {
    const notes = [];
    const classes = await run(written("documents.conllu", text), { ...options, onNote: (note) => notes.push(note) });
    expect(notes).toContain("stability is measured on random halves of 12 documents");
    expect(stabilityOf(classes, "waschen")).toBeGreaterThan(0.2);
    expect(stabilityOf(classes, "waschen")).toBeLessThan(0.8);
    const unmarked = await run(written("blocks.conllu", text.replace(/# newdoc.*\n/g, "")), options);
    expect(stabilityOf(unmarked, "waschen")).toBeGreaterThan(0.8);
  });

  test("leaves the classes as they are, and is the same from a store and with any number of threads", async () => {
    await index(SAMPLE, { lang: "de", output: join(scratch, "stable.store") });
    const flags = `--verbs ${CLASSES} -k 10 --format tsv`;
    const direct = sh(`verbclass run ${SAMPLE} --lang de ${flags} --stability -j 1`).stdout;
    expect(sh(`verbclass run ${scratch}/stable.store ${flags} --stability -j 2`).stdout).toBe(direct);
    const rows = rowsOf(direct);
    expect(rows.map(({ stability, ...row }) => row)).toEqual(
      rowsOf(sh(`verbclass run ${SAMPLE} --lang de ${flags}`).stdout),
    );
    expect(rows.filter(({ stability }) => !(stability > 0 && stability <= 1))).toEqual([]);
  });

  test("refuses counts, which have no sentences", () =>
    expect(run(sample, { stability: true })).rejects.toThrow(/the input is counts/));
});

describe("--reference", () => {
  test("makes verbs alike whose nouns are alike in the reference, though they share none", async () => {
    const objects = { aaen: "Bier", bben: "Kaffee", ccen: "Gesetz", dden: "Gesetzentwurf" };
    const sentences = Object.entries(objects).map(
      ([verb, noun]) => `${verb} ${verb} VERB VVFIN _ 0 root; ${noun} ${noun} NOUN NN Case=Acc 1 obj`,
    );
    const corpus = written("nouns.conllu", conllu(...sentences));
    const options = { lang: "de", langCheck: false, repair: "none", use: ["nouns:verbs=1", "ppmi"], top: 1 };
    expect(await similar("aaen", corpus, options)).toEqual([]);
    const [nearest] = await similar("aaen", corpus, { ...options, reference: "builtin:de" });
    expect(nearest).toMatchObject({ verb: "bben", shared: expect.arrayContaining(["like trinken"]) });
  });

  test("gives the same classes in run and in a pipe, and is off unless asked for", () => {
    const flags = "-k 10 --format tsv";
    const direct = sh(`verbclass run ${SAMPLE} --lang de --reference builtin:de ${flags}`).stdout;
    const piped = `verbclass count ${SAMPLE} --lang de | verbclass features --reference builtin:de | verbclass cluster ${flags}`;
    expect(sh(piped).stdout).toBe(direct);
    expect(sh(`verbclass run ${SAMPLE} --lang de ${flags}`).stdout).not.toBe(direct);
  });

  test("has less say in a larger corpus", async () => {
    const shareIn = async (counts) => (await features(counts, { reference: "builtin:de" })).views.at(-1).weight ** 2;
    expect(await shareIn(sample)).toBeCloseTo(0.8);
    expect(await shareIn("builtin:de")).toBeLessThan(0.05);
  });

  test("refuses another language, and a preset without words", async () => {
    await expect(run(SAMPLE, { lang: "en", reference: "builtin:de" })).rejects.toThrow(
      /language de, but the input is in en/,
    );
    await expect(run(sample, { preset: "d2", reference: "builtin:de" })).rejects.toThrow(/no weighted view of words/);
  });
});
