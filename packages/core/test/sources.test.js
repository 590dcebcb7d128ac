import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { count, merge, save } from "verbclass";
import { describe, expect, test } from "vitest";
import { conllu, file, scratch, sh } from "../../../test/support.js";
import { clausesIn, EATS, formsIn, from, SAMPLE, SLEEPS } from "./reading.js";

const D1 = { lang: "de", preset: "d1" };
const installed = (program) => !spawnSync(program, ["--help"]).error;

describe.each([
  ["gzip", "gz"],
  ["xz", "xz"],
  ["bzip2", "bz2"],
  ["zstd", "zst"],
])("%s", (program, extension) => {
  const packed = (text) => spawnSync(program, ["-c"], { input: text }).stdout;

  test.skipIf(!installed(program))("is read from a file or a stream, also in several parts", async () => {
    const { totals } = await count(from(SAMPLE + SLEEPS), D1);
    const bytes = Buffer.concat([packed(SAMPLE), packed(SLEEPS)]);
    expect((await count(file(`packed-${program}`, bytes), D1)).totals).toEqual(totals);
    expect((await count(from(bytes), D1)).totals).toEqual(totals);
  });

  test.skipIf(!installed(program))("is refused when it is cut short, even with --skip-invalid", async () => {
    const path = file(`cut.conllu.${extension}`, packed(SAMPLE).subarray(0, -3));
    await expect(count(path, { ...D1, skipInvalid: true })).rejects.toThrow(/cut.conllu.\w+: cannot be read/);
  });

  test.skipIf(!installed(program))("is written when the name asks for it", async () => {
    const path = join(scratch, `saved.counts.${extension}`);
    await save(await count(from(SLEEPS), D1), path);
    expect(spawnSync(program, ["-t", path]).status).toBe(0);
    expect((await merge(path)).totals.clauses).toBe(1);
  });
});

test("a missing decompressor is named", () => {
  file("needs.xz", Buffer.from("fd377a585a000000", "hex"));
  expect(sh("PATH=/nowhere verbclass count needs.xz --lang de").stderr).toMatch(
    /needs.xz: the program xz cannot be started.*Install xz\n$/,
  );
});

test("a tar archive is to be unpacked", async () => {
  file("inner.conllu", SLEEPS);
  sh("tar czf corpus.tgz inner.conllu");
  await expect(clausesIn(join(scratch, "corpus.tgz"))).rejects.toThrow(/tar archive.*Unpack it first/);
});

describe("encodings", () => {
  test.each([
    ["latin1", "latin1"],
    ["utf-16le", "utf16le"],
  ])("%s is read when it is named, and refused otherwise", async (encoding, name) => {
    const path = file(`${name}.conllu`, Buffer.from((name === "latin1" ? "" : "\uFEFF") + EATS + SLEEPS, name));
    expect(await formsIn(path, { encoding })).toEqual(["Sie isst Brot", "Der Bär schläft"]);
    await expect(formsIn(path, { skipInvalid: true })).rejects.toThrow(
      name === "latin1" ? /:6: .*UTF-8.*--encoding/ : /UTF-16.*--encoding/,
    );
  });

  test.each([
    ["JSON", '[\n{"text": "Bär"}]'],
    ["JSON Lines", '{"text": "", "tokens": []}\n{"text": "Bär"}\n'],
    ["XML", '<TEI>\n<w lemma="Bär"/></TEI>'],
  ])("%s that is not UTF-8 is refused at its line", async (_, text) => {
    await expect(formsIn(from(Buffer.from(text, "latin1")))).rejects.toThrow(/stream:2: the bytes are not valid UTF-8/);
  });

  test("UTF-8 is not garbled by another encoding", async () => {
    await expect(formsIn(from(SLEEPS), { encoding: "latin1" })).rejects.toThrow(/found UTF-8, expected latin1/);
  });

  test("an unknown encoding is named", async () => {
    await expect(formsIn(from(SLEEPS), { encoding: "runes" })).rejects.toThrow(/no encoding called "runes"/);
  });
});

describe("folders", () => {
  test("are read in name order, and what is passed over is named", async () => {
    mkdirSync(join(scratch, "corpus/b"), { recursive: true });
    for (const name of ["README.md", "license.txt", ".hidden.conllu", "b/notes.md"]) file(`corpus/${name}`, "text");
    file("corpus/b/one.conllu", SLEEPS);
    file("corpus/readme-de.conllu", EATS);
    file("corpus/a.conllu", "");
    const notes = [];
    const forms = await formsIn(join(scratch, "corpus"), { onNote: (note) => notes.push(note) });
    expect(forms).toEqual(["Der Bär schläft", "Sie isst Brot"]);
    expect(notes[0]).toMatch(/not read as input: .*\.hidden\.conllu, .*README\.md, .*notes\.md, .*license\.txt$/);
  });

  test("may be given as a pattern that also names their licence", async () => {
    const notes = [];
    const paths = [file("LICENSE.pud", "Some rights reserved."), file("licensed.conllu", SLEEPS)];
    expect(await formsIn(paths, { onNote: (note) => notes.push(note) })).toEqual(["Der Bär schläft"]);
    expect(notes[0]).toMatch(/not read as input: .*LICENSE.pud$/);
  });

  test("with any other file that is no parser output are refused", async () => {
    mkdirSync(join(scratch, "mixed"));
    file("mixed/a.conllu", SLEEPS);
    file("mixed/b.txt", "Der Bär schläft.");
    await expect(formsIn(join(scratch, "mixed"))).rejects.toThrow(
      /b.txt:1: found "Der Bär schläft.", expected parser output/,
    );
  });
});

describe("the language", () => {
  const words = "the of and to for with at by from that this it he she they we you are were be has have but or".split(
    " ",
  );
  const english = words.map((word) => conllu(`${word} ${word} PRON _ _ 2 nsubj; runs run VERB VBZ _ 0 root`)).join("");

  test.each(["en", "hu", "fi"])("is not taken to be %s for German text", async (lang) => {
    await expect(clausesIn(from(SAMPLE), { lang })).rejects.toThrow(
      /^stream: the text does not look like .* Try --lang de/,
    );
  });

  test("is not doubted for a short text, a mixed one, or when the user insists", async () => {
    expect(await clausesIn(from(SLEEPS.repeat(500)), { lang: "en" })).toHaveLength(500);
    await expect(clausesIn(from(english))).rejects.toThrow(/Try --lang en/);
    expect(await clausesIn(from(english), { langCheck: false })).toHaveLength(words.length);
    const german = (await clausesIn(from(SAMPLE))).length;
    await expect(clausesIn([from(SAMPLE), file("english.conllu", english)])).rejects.toThrow(
      /english.conllu: .*--lang en/,
    );
    expect(await clausesIn(from(english.repeat(20) + SAMPLE))).toHaveLength(20 * words.length + german);
  });
});

test("a scheme that does not fit the labels is refused", async () => {
  await expect(clausesIn(from(SAMPLE), { scheme: "ud" })).rejects.toThrow(/not in scheme ud. Try --scheme tiger/);
});

test("inputs of different kinds are refused, whichever comes first", async () => {
  const corpus = file("kinds.conllu", SLEEPS);
  const counts = join(scratch, "kinds.counts");
  await save(await count(corpus, D1), counts);
  await expect(count([corpus, counts], D1)).rejects.toThrow(/kinds.counts: found counts, expected parser output/);
  await expect(merge([counts, corpus])).rejects.toThrow(/kinds.conllu/);
});
