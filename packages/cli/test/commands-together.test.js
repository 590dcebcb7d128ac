import { join } from "node:path";
import { alternations, count, extract, index, info, lexicon, save } from "verbclass";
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
