import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cluster, count, evaluate, features, lexicon, load, run, save } from "verbclass";
import { beforeAll, describe, expect, test } from "vitest";
import { file, ROOT, scratch, sh, streamOf } from "../../../test/support.js";

const GOLD = join(ROOT, "examples/de-sample-classes.tsv");
let counts;
let classes;

beforeAll(async () => {
  counts = await count(join(ROOT, "examples/de-sample.conllu"), { lang: "de" });
  classes = await run(counts, { preset: "d1", verbs: GOLD, k: 10 });
  await save(classes, join(scratch, "d1.classes"));
});

async function notesOf(action) {
  const notes = [];
  await action((note) => notes.push(note));
  return notes.join("\n");
}

describe("options", () => {
  test.each([
    [{ k: 0 }, "k is 0, expected a whole number from 1"],
    [{ k: 2.5 }, "expected a whole number"],
    [{ seed: "x" }, 'seed is "x", expected a whole number'],
    [{ use: [3] }, "use is 3, expected text"],
    [{ reflexives: "no" }, "expected true or false"],
    [{ ranks: [20, 1] }, "expected the first and last"],
    [{ ranks: "1-20" }, "[101, 1000]"],
    [{ lang: "en" }, "the counts are in language de, not en"],
    [{ preset: "sass" }, "none has a rank from 101 to 1000"],
    [{ verbs: ["xyzen"] }, "none is listed"],
    [{ minFrequency: 999 }, "none is seen 999 times"],
  ])("%j is refused with its cause", async (options, cause) => {
    await expect(run(counts, options)).rejects.toThrow(cause);
  });

  test("a lexicon is not made of counts in another language", async () => {
    await expect(lexicon(counts, { lang: "en" })).rejects.toThrow("in language de, not en");
  });

  test("classes are not passed off as clustered anew", async () => {
    await expect(run(classes, { k: 2 })).rejects.toThrow("-k is for clustering");
  });

  test("a preset's own k does not give each of a few verbs a class", async () => {
    expect((await run(counts, { preset: "sass", verbs: GOLD })).settings.k).toBe(10);
  });

  test("a preset that comes too late for the features says so", async () => {
    const vectors = await features(counts, { preset: "d1" });
    expect(await notesOf((onNote) => cluster(vectors, { preset: "d2", onNote }))).toContain("those of preset d1");
  });

  test("scores on verbs of which no two belong together come with a warning", async () => {
    const gold = file("apart.tsv", "kaufen\ta\nsagen\tb\n");
    expect(await notesOf((onNote) => evaluate(classes, { gold, onNote }))).toContain("no two of the 2 gold verbs");
  });
});

describe("output formats", () => {
  test("classes written as JSON are read again", async () => {
    const { stdout } = sh("verbclass run d1.classes --format json");
    expect(await load(streamOf(stdout), ["classes"])).toEqual(classes);
    await expect(load(streamOf(stdout.slice(0, 900)), ["classes"])).rejects.toThrow("Check that the file is whole");
  });

  test("counts written as JSON are refused with the way back", async () => {
    const list = '[\n{"kind":"counts","version":1,"settings":{}},\n{"end":"counts"}\n]\n';
    await expect(run(streamOf(list))).rejects.toThrow("jq -c '.[]'");
  });

  test("a file that ends in .csv is CSV, and is read again", async () => {
    sh("verbclass run d1.classes -o d1.csv");
    expect(readFileSync(join(scratch, "d1.csv"), "utf8")).toMatch(
      /^verb,class,frequency,confidence,label\n\S+,1,\d+,,"\S+, /,
    );
    expect(await evaluate(join(scratch, "d1.csv"), { gold: GOLD })).toEqual(await evaluate(classes, { gold: GOLD }));
    file("named.tsv", 'verb\tclass\nkaufen\t"say ""a, b"""\nsagen\t"say ""a, b"""\n');
    expect(sh("verbclass sheet named.tsv --format csv").stdout).toContain('"say ""a, b""","kaufen, sagen",\n');
  });

  test("a name that promises another format is refused", () => {
    expect(sh("verbclass run d1.classes -o d1.xlsx").stderr).toContain("the name asks for xlsx");
  });
});

test("an option for reading parser output says so where the input is none", async () => {
  expect(await notesOf((onNote) => lexicon(counts, { scheme: "ud", encoding: "latin1", onNote }))).toContain(
    "only parser output is read with --encoding and --scheme, and the input is counts",
  );
});

test("a command that reads its corpus twice sums it up once", () => {
  const { stderr } = sh(`verbclass concordance ${join(ROOT, "examples/de-sample.conllu")} --lang de --frame nad`);
  expect(stderr.match(/405 sentences/g)).toHaveLength(1);
});
