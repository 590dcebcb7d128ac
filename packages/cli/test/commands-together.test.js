import { join } from "node:path";
import { alternations, count, extract, index, info, lexicon, report, run, save } from "verbclass";
import { beforeAll, expect, test } from "vitest";
import { file, ROOT, scratch, sh } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const store = join(scratch, "de.store");

beforeAll(async () => {
  await index(SAMPLE, { lang: "de", output: store });
  await save(await lexicon(store), join(scratch, "lexicon.ndjson"));
});

test.each([
  "lexicon de.store -o de.store/manifest.json",
  "lexicon lexicon.ndjson -o de.store/clauses/rows.tsv",
  "index de.store -o de.store/clauses",
])("no output is written among a store's own files: %s", async (line) => {
  expect(sh(`verbclass ${line}`).stderr).toContain("among a store's own files");
  await expect(info(store)).resolves.toBeDefined();
});

test("alternations of reflexive and multi-word verbs have the same sentences from a store as from the corpus", async () => {
  const multiwords = [{ verb: "backen Kuchen", base: "backen", position: "Acc", head: "Kuchen" }];
  const options = { lang: "de", reflexives: true, multiwords };
  const rows = await alternations(store, options);
  expect(rows.find(({ verb }) => verb === "backen Kuchen").sentences.some(Boolean)).toBe(true);
  expect(rows).toEqual(await alternations(SAMPLE, options));
});

test("counting the extracted clauses of a store gives its counts", async () => {
  expect((await count(extract(store))).frequencies()).toEqual((await count(store)).frequencies());
});

test.each([{ minShare: 0.5 }, { minFrequency: 9 }, { prepositionRatio: 2 }, { repair: "none" }])(
  "a finished lexicon refuses %o, which could not change it",
  async (options) => {
    await expect(lexicon(join(scratch, "lexicon.ndjson"), options)).rejects.toThrow("needs counts");
  },
);

test("corrections that clause records would lose are refused", () => {
  file("mine.tsv", "lemma\tcorrection\nkaufen\tverkaufen\n");
  expect(sh("verbclass extract de.store --corrections mine.tsv").stderr).toContain("--corrections would be lost");
});

test.each([{ where: ["file=x"] }, { preset: "d1" }, { minFrequency: 9 }])(
  "classes that come alone refuse %o, which could not change them",
  async (options) => {
    const classes = join(ROOT, "packages/cli/test/fixtures/version-1/classes.ndjson");
    await expect(report(classes, options)).rejects.toThrow("holds classes already");
    await expect(run(classes, options)).rejects.toThrow(/holds classes already|needs a store/);
  },
);

test("a table of metadata may have a title, and whole numbers with a point", async () => {
  file("years.tsv", "Our corpus\t\n\t\nfile\tyear\nde-sample.conllu\t1990.0\n");
  const output = join(scratch, "years.store");
  await index(store, { metadata: join(scratch, "years.tsv"), output, cache: false });
  expect((await count(output, { where: ["year=1990"] })).totals.sentences).toBe(405);
});
