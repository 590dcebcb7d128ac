import { readFileSync } from "node:fs";
import { join } from "node:path";
import { count, features, run } from "verbclass";
import { beforeAll, expect, test } from "vitest";
import { file, out, ROOT, rowsOf } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");

beforeAll(() => {
  out(`verbclass count ${SAMPLE} --lang de -o sample.counts`);
  // Several blocks, each with verbs of its own, so that threads really share the work.
  const text = readFileSync(SAMPLE, "utf8");
  file(
    "long.conllu",
    Array.from({ length: 70 }, (_, copy) => text.replaceAll("kaufen", `kauf${"l".repeat(copy % 7)}en`)).join(""),
  );
});

test.each(["", "--preset d2"])("a pipe of single stages writes the bytes that run writes (%s)", (preset) => {
  const piped = `verbclass extract ${SAMPLE} --lang de ${preset} | verbclass count | verbclass features | verbclass cluster -k 10`;
  expect(out(piped)).toBe(out(`verbclass run ${SAMPLE} --lang de ${preset} -k 10`));
});

test("each feature stage can be a process of its own", () => {
  const piped =
    "verbclass features sample.counts --use frames | verbclass features --use pp | verbclass cluster -k 10 --format tsv";
  expect(out(piped)).toBe(out("verbclass run sample.counts --preset d2 -k 10 --format tsv"));
});

test("a listed verb is clustered however rare it is, at whichever stage the list is given", () => {
  file("verbs.txt", "kaufen\ngeben\nkochen\n");
  const late =
    "verbclass features sample.counts --preset d2 --min-frequency 14 | verbclass cluster --verbs verbs.txt -k 2 --format tsv";
  const early = "verbclass run sample.counts --preset d2 --min-frequency 14 --verbs verbs.txt -k 2 --format tsv";
  expect(
    rowsOf(out(late))
      .map(({ verb }) => verb)
      .sort(),
  ).toEqual(["geben", "kaufen", "kochen"]);
  expect(out(late)).toBe(out(early));
});

test("counts and clauses do not depend on the number of threads", () => {
  for (const command of ["count", "extract --format tsv"]) {
    const [one, three] = [1, 3].map((jobs) => out(`verbclass ${command} long.conllu --lang de --jobs ${jobs} | cksum`));
    expect(three).toBe(one);
  }
});

test("a plugin is loaded in worker threads", () => {
  file(
    "thread.mjs",
    `import { isMainThread } from "node:worker_threads";
    export default { kind: "observer", name: "thread", summary: "", create: () => () => [isMainThread ? "main" : "worker"] };`,
  );
  const rows = rowsOf(
    out("verbclass count long.conllu --lang de --preset d1 --plugin ./thread.mjs --table thread --jobs 2 --format tsv"),
  );
  expect(new Set(rows.filter(({ table }) => table === "thread").map(({ feature }) => feature))).toEqual(
    new Set(["worker"]),
  );
});

test("a missing table names the command that recounts", async () => {
  const counts = await count(SAMPLE, { lang: "de", preset: "d1" });
  await expect(features(counts, { preset: "d2" })).rejects.toThrow(
    /no table "prepositions".*verbclass count CORPUS --lang de/,
  );
});

test("D2 shares each prepositional frame out, and keeps every verb's total", async () => {
  const counts = await count(SAMPLE, { lang: "de" });
  const [d1, d2] = await Promise.all(["d1", "d2"].map(async (preset) => (await features(counts, { preset })).views[0]));
  const total = ({ matrix }, row) =>
    matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]).reduce((a, b) => a + b, 0);
  expect(d1.features).toHaveLength(38);
  expect(d2.features).toContain("np:in:Dat");
  expect(d2.features).not.toContain("np");
  for (let row = 0; row < d1.matrix.rows; row++) expect(total(d2, row)).toBeCloseTo(total(d1, row));
});

test("an unknown name lists the known ones, and a wrong option says what it takes", async () => {
  await expect(run(SAMPLE, { lang: "de", use: ["frame"] })).rejects.toThrow(/no stage called "frame".*frames, pp/);
  await expect(run(SAMPLE, { lang: "de", use: ["pp:top=0"] })).rejects.toThrow(
    /option top of pp is "0", expected a whole number from 1/,
  );
});

test.skipIf(process.platform !== "linux")("the command works under a limit on address space", () => {
  const line = `verbclass run ${SAMPLE} --lang de -k 10`;
  expect(out(`ulimit -v 4000000; ${line}`)).toBe(out(line));
});
