// The fixtures were written by the release that introduced their format version. Never write them again: a new
// version gets a new folder.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { cluster, concordance, count, extract, features, index, lexicon, load } from "verbclass";
import { describe, expect, test } from "vitest";
import { file, scratch, streamOf } from "../../../test/support.js";

const FIXTURES = fileURLToPath(new URL("fixtures/", import.meta.url));
const KINDS = ["classes", "clauses", "counts", "lexicon", "vectors"];
const FORMAT_VERSION = 2;
const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, earlier) => earlier + 1);

describe.each(VERSIONS)("format version %i", (version) => {
  const pathOf = (kind) => `${FIXTURES}version-${version}/${kind}.ndjson`;

  test("has a file of each kind", () => {
    expect(readdirSync(`${FIXTURES}version-${version}`).sort()).toEqual(KINDS.map((kind) => `${kind}.ndjson`));
  });

  test("clauses are counted", async () => {
    const counts = await count(pathOf("clauses"), { preset: "d2" });
    expect(counts.totals).toEqual({ sentences: 6, tokens: 55, clauses: 9 });
    expect(counts.frequencies().get("kaufen")).toBe(3);
  });

  test("counts give vectors and a lexicon", async () => {
    const options = { preset: "d2", minFrequency: 2 };
    expect(await features(pathOf("counts"), options)).toMatchObject({
      verbs: ["kaufen", "regnen"],
      frequencies: [3, 2],
    });
    expect((await lexicon(pathOf("counts"), options)).entries).toContainEqual(
      expect.objectContaining({ verb: "regnen", frame: "x", count: 2 }),
    );
  });

  test("vectors are clustered", async () => {
    expect((await cluster(pathOf("vectors"), { k: 2 })).members).toMatchObject([
      { verb: "kaufen", class: "1" },
      { verb: "regnen", class: "2" },
    ]);
  });

  test("classes keep their members, descriptions and tree", async () => {
    const { members, descriptions, tree } = await load(pathOf("classes"), ["classes"]);
    expect(members.map(({ verb }) => verb)).toEqual(tree.leaves);
    expect(descriptions[1]).toMatchObject({ class: "2", label: "regnen", features: ["x", "xp"] });
  });

  test("a lexicon keeps its frames", async () => {
    const { entries } = await load(pathOf("lexicon"), ["lexicon"]);
    expect(entries.map(({ verb, frame }) => `${verb} ${frame}`)).toEqual(
      version === 1 ? ["kaufen na", "kaufen nad", "regnen x"] : ["kaufen na", "regnen x"],
    );
  });

  test.each(KINDS)("%s of a later version are refused", async (kind) => {
    const later = readFileSync(pathOf(kind), "utf8").replace(/"version":\d+/, `"version":${FORMAT_VERSION + 1}`);
    await expect(load(streamOf(later), [kind])).rejects.toThrow(/stream:1: .*format version \d+.*Upgrade verbclass/);
  });
});

// A segment says how each of its columns is encoded. The names of sentences are plain text in the first store only.
test.each(["store-1", "store-1-names"])("%s gives its clauses and sentences", async (name) => {
  // Asking a store adds to its cache, so the test works on a copy.
  const store = join(scratch, name);
  cpSync(FIXTURES + name, store, { recursive: true });
  expect((await count(store, { preset: "d2" })).totals).toEqual({ sentences: 6, tokens: 55, clauses: 9 });
  const lines = (await Readable.from(concordance(store, { verb: "kaufen" })).toArray()).flat();
  expect(lines).toHaveLength(3);
  expect(lines[0]).toMatchObject({ sentence: "sample-1", left: "Meine Schwester", form: "kauft", token: 3 });
});

test("a store of format version 1 takes a table of metadata, and loses nothing by it", async () => {
  const [store, output] = [join(scratch, "plain.store"), join(scratch, "annotated.store")];
  cpSync(`${FIXTURES}store-1`, store, { recursive: true });
  await index(store, { output, metadata: file("genres.tsv", "file\tgenre\n*\tsample\n") });
  const clausesOf = async (folder) =>
    JSON.parse(JSON.stringify((await Readable.from(extract(folder)).toArray()).flat()));
  const expected = await clausesOf(store);
  for (const { sentence } of expected) sentence.metadata = { ...sentence.metadata, genre: "sample" };
  expect(await clausesOf(output)).toEqual(expected);
});
