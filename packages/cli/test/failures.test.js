import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { cluster, count, defineStage, evaluate, features, load, merge, run, save } from "verbclass";
import { beforeAll, describe, expect, test } from "vitest";
import { COMMAND, file, ROOT, scratch, sh, streamOf } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const TEXT = readFileSync(SAMPLE, "utf8");
const COUNTS = join(scratch, "sample.counts");
const D1 = { lang: "de", preset: "d1" };
/** Enough for worker threads. */
const LARGE = file("large.conllu", TEXT.repeat(Math.ceil(13e6 / TEXT.length)));

beforeAll(async () => save(await count(SAMPLE, D1), COUNTS));

/** Runs a command that is to write over an existing file, and expects one line, a failure, and no harm. */
function expectFailure(line, message) {
  const kept = file("kept", "as it was");
  const { status, stderr } = sh(`${line} -o kept`);
  expect(stderr).toMatch(/^verbclass: .*\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
  expect(readFileSync(kept, "utf8")).toBe("as it was");
  expect(readdirSync(scratch).filter((name) => name.endsWith(".part"))).toEqual([]);
}

describe("in a pipe", () => {
  test("records that were cut short are refused", async () => {
    const clauses = sh(`verbclass extract ${SAMPLE} --lang de --preset d1`).stdout;
    const vectors = join(scratch, "sample.vectors");
    const classes = join(scratch, "sample.classes");
    await save(await features(COUNTS, { preset: "d1" }), vectors);
    await save(await cluster(vectors, { k: 3 }), classes);
    const stages = [
      [clauses, (source) => count(source)],
      [readFileSync(COUNTS, "utf8"), (source) => merge(source)],
      [readFileSync(vectors, "utf8"), (source) => cluster(source)],
      [readFileSync(classes, "utf8"), (source) => evaluate(source, { gold: "siw2006" })],
    ];
    for (const [text, next] of stages) {
      const lines = text.trimEnd().split("\n");
      await expect(next(streamOf(`${lines.slice(0, -1).join("\n")}\n`))).rejects.toThrow(/cut short/);
      await expect(next(streamOf(text.slice(0, -9)))).rejects.toThrow(/Check that the stage before finished/);
      await expect(next(streamOf(lines.slice(1).join("\n")))).rejects.toThrow(/^stream:1: /);
      await expect(next(streamOf(""))).rejects.toThrow(/nothing to read/);
    }
  });

  test("a stage that failed before its first record is no empty shard", () => {
    expectFailure(
      "verbclass extract missing --lang de 2>/dev/null | verbclass count --lang de",
      /a stage before failed/,
    );
  });

  test("an empty shard is counted and merged", () => {
    const { status, stdout } = sh("verbclass count --lang de --preset d1 | verbclass merge - sample.counts");
    expect([status, stdout]).toEqual([0, readFileSync(COUNTS, "utf8")]);
  });

  test("head ends the run quietly, and stops the reader", () => {
    const { status, stdout, stderr } = sh(
      `verbclass extract --lang de -j 2 < <(while cat ${SAMPLE}; do :; done) | head -n 1`,
    );
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^{"kind":"clauses"/);
  });
});

describe("-o", () => {
  test("is not harmed by a damaged sentence late in the input", () => {
    file("late.conllu", `${TEXT.repeat(8)}1\tx\n`);
    expectFailure("verbclass extract late.conllu --lang de", /late.conllu:\d+: found 2 tab-separated columns/);
  });

  test("is not harmed by a full disk", () => {
    expectFailure(`ulimit -f 8; verbclass extract ${SAMPLE} --lang de -q`, /kept: cannot be written/);
  });

  test("is checked before the input is read", () => {
    expect(sh("verbclass count missing --lang de -o nowhere/x").stderr).toMatch(/nowhere\/x: cannot be written/);
  });

  test("never replaces an input", () => {
    expectFailure("verbclass extract ./kept --lang de", /would replace an input/);
    expectFailure("verbclass run sample.counts --verbs kept", /would replace an input/);
  });

  test("keeps a link and the mode of the file that it replaces", () => {
    sh("touch private; chmod 640 private; ln -s private link; verbclass merge sample.counts -o link");
    expect(readFileSync(join(scratch, "private"), "utf8")).toBe(readFileSync(COUNTS, "utf8"));
    expect(statSync(join(scratch, "link")).mode & 0o777).toBe(0o640);
  });
});

test.skipIf(!existsSync("/dev/full"))("a full standard output is a failure", () => {
  const { status, stderr } = sh("verbclass merge sample.counts > /dev/full");
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^verbclass: standard output: cannot be written \(ENOSPC.*\n$/),
  ]);
});

describe("a plugin", () => {
  const observer = (name, body) =>
    file(
      `${name}.mjs`,
      `export default { kind: "observer", name: "${name}", summary: "", create: () => () => { ${body} } };`,
    );

  test("that throws on a thread is named, with the sentence", () => {
    const line = `verbclass count ${LARGE} --lang de -j 2 --plugin ${observer("brittle", "return null.length;")} --table brittle`;
    expectFailure(line, /large.conllu:3: the observer plugin brittle failed \(Cannot read/);
  });

  test("that ends its thread is a crash", () => {
    const line = `verbclass count ${LARGE} --lang de -j 2 --plugin ${observer("fatal", "process.exit(0);")} --table fatal`;
    expectFailure(line, /worker thread crashed/);
  });

  test.each([
    ["when it is created", () => JSON.parse("{")],
    ["later", () => () => Promise.reject("no luck")],
  ])("that throws %s is named", async (_, create) => {
    const plugin = [defineStage({ name: "mine", summary: "", create })];
    await expect(features(COUNTS, { plugin, use: ["mine"] })).rejects.toThrow(/the stage plugin mine failed/);
  });

  test("that never answers is no success", () => {
    file(
      "mute.mjs",
      'export default { kind: "stage", name: "mute", summary: "", create: () => () => new Promise(() => {}) };',
    );
    expectFailure("verbclass features sample.counts --plugin ./mute.mjs --use mute -q", /can no longer happen/);
  });
});

describe("a signal", () => {
  /** Starts the command, and signals it once it has written to standard error. */
  async function interrupted(signal, ...args) {
    const child = spawn(process.execPath, [COMMAND, ...args, "-o", "interrupted"], { cwd: scratch });
    let stderr = "";
    child.stderr.on("data", (text) => (stderr += text)).once("data", () => child.kill(signal));
    child.stdin.on("error", () => {}).write(`1\tx\n\n${TEXT.repeat(12)}`);
    const [status, killedBy] = await once(child, "close");
    expect(readdirSync(scratch).filter((name) => name.includes("interrupted"))).toEqual([]);
    return { ending: status ?? killedBy, last: stderr.trimEnd().split("\n").at(-1) };
  }

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("%s while writing leaves no file", async (signal, ending) => {
    const result = await interrupted(signal, "extract", "--lang", "de", "--skip-invalid", "-j", "1");
    expect(result).toEqual({ ending, last: `verbclass: interrupted by ${signal}` });
  });

  test("SIGINT ends a computation that never pauses", async () => {
    const stage = "async () => { await new Promise((go) => setTimeout(go, 2500)); console.error('busy'); for (;;); }";
    file("busy.mjs", `export default { kind: "stage", name: "busy", summary: "", create: () => ${stage} };`);
    const result = await interrupted("SIGINT", "features", COUNTS, "--plugin", "./busy.mjs", "--use", "busy", "-q");
    expect(result).toEqual({ ending: "SIGINT", last: "busy" });
  });
});

describe("a request that cannot be met", () => {
  test.each([
    ["clustering no verbs", () => run(streamOf(""), D1), /no verbs/],
    [
      "more classes than verbs",
      () => run(COUNTS, { preset: "d1", k: 5000 }),
      /k is 5000, but there are only \d+ verbs/,
    ],
    ["clustering counts", () => cluster(COUNTS), /found counts, expected vectors/],
    ["scoring a corpus", () => evaluate(SAMPLE, { gold: "siw2006" }), /found parser output, expected classes/],
    [
      "a verb list on one row",
      () => run(COUNTS, { verbs: file("row.txt", "kaufen, sagen, geben\n") }),
      /all verbs on one row/,
    ],
    [
      "records spread over lines",
      () => load(streamOf('{\n  "kind": "counts",\n'), ["counts"]),
      /give jq the option -c/,
    ],
  ])("%s is refused", async (_, request, message) => {
    await expect(request()).rejects.toThrow(message);
  });

  test.each([
    { lang: "en", preset: "d1" },
    { lang: "de", preset: "d2" },
  ])("merging counts made with %j is refused", async (options) => {
    const other = join(scratch, "other.counts");
    await save(await count(streamOf(""), options), other);
    await expect(merge([COUNTS, other])).rejects.toThrow(/settings/);
  });
});
