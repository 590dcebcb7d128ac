import { readFileSync } from "node:fs";
import { join } from "node:path";
import { info } from "verbclass";
import { expect, test } from "vitest";
import { file, ROOT, rowsOf, sh } from "../../../test/support.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

test("bash completes commands, flags and their values", () => {
  const lines = ["sk", "run --min-f", "run --preset d", "lexicon --format t", "run cor"].map(
    (line) =>
      `COMP_WORDS=(verbclass ${line}); COMP_CWORD=${line.split(" ").length}; _verbclass; echo "\${COMPREPLY[*]}"`,
  );
  const { stdout } = sh(`eval "$(verbclass completion bash)"; ${lines.join("; ")}`);
  expect(stdout.split("\n")).toEqual(["sketch", "--min-frequency", "default d1 d2 d3", "text tsv tei", "", ""]);
});

test("help describes the options of the plugins that are named or loaded", () => {
  const options = '{ depth: { type: "integer", default: 2, summary: "How deep" } }';
  file("deep.mjs", `export default { kind: "stage", name: "deep", summary: "", options: ${options}, create() {} };`);
  const { stdout } = sh("verbclass run --plugin ./deep.mjs --use=pp:top=3 --help");
  expect(stdout).toContain("depth: How deep (a whole number; default 2)");
  expect(stdout).toContain("top: How many prepositions to keep");
  expect(stdout).not.toContain("ppmi");
});

test("help has no colours under NO_COLOR, even where they are forced", () => {
  const { stdout } = sh("NO_COLOR=1 FORCE_COLOR=1 verbclass --help");
  expect(stdout).toContain("Look verbs up:");
  expect(stdout).not.toContain("\u001b");
});

test("info tells the release and settings of any stored result", async () => {
  const classes = `verbclass run ${ROOT}/examples/de-sample.conllu --lang de --preset d2 -k 7 --seed 3`;
  const facts = rowsOf(sh(`${classes} | verbclass info --format tsv`).stdout).map(({ setting, value }) => [
    setting,
    value,
  ]);
  expect(Object.fromEntries(facts)).toMatchObject({
    kind: "classes",
    verbclass: version,
    preset: "d2",
    k: "7",
    seed: "3",
  });
  expect(await info(join(ROOT, "packages/cli/test/fixtures/version-1/counts.ndjson"))).toMatchObject({
    kind: "counts",
    release: "0.1.0",
    tokens: 55,
    settings: { lang: "de" },
  });
});

// The program `script` of Linux gives the command a terminal.
test.skipIf(sh("script --version").status !== 0)("a terminal shows the phase while the main thread is busy", () => {
  const busy = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000)";
  const stage = `{ kind: "stage", name: "slow", summary: "", create: () => ({ views }) => (${busy}, views) }`;
  file("slow.mjs", `export default ${stage};`);
  const command = `${process.execPath} ${ROOT}/dist/verbclass.js run ${ROOT}/examples/de-sample.conllu --lang de --plugin ./slow.mjs --use frames --use slow -k 5`;
  const { stdout } = sh(`TERM=xterm script -qec "${command} -o slow.classes" /dev/null`);
  expect(stdout).toMatch(/\d s {2}describing verbs/);
  expect(stdout.split("\r\u001b[K").at(-1)).not.toMatch(/\d s {2}/);
});
