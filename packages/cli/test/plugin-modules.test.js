import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { conllu, file, rowsOf, scratch, sh } from "../../../test/support.js";

const SENTENCE = conllu("Hon hon PRON _ _ 2 nsubj; sover sova VERB _ VerbForm=Fin 0 root");
const LANGUAGE = `import { defineLanguage, universalGrammar } from "verbclass";
export default defineLanguage({ name: "mine", summary: "Mine", create: () => universalGrammar({}) });`;

test("a loose file imports the running verbclass, in threads too", () => {
  file("loose.mjs", LANGUAGE);
  // Large enough for threads to be started.
  file("large.conllu", `# ${"-".repeat(1 << 16)}\n${SENTENCE}`.repeat(200));
  const { stdout, stderr } = sh("verbclass extract large.conllu --plugin loose.mjs --lang mine -j 2 --format tsv");
  expect(
    rowsOf(stdout).map(({ verb }) => verb),
    stderr,
  ).toEqual(Array(200).fill("sova"));
});

test("a package that exports only to import is found", () => {
  mkdirSync(join(scratch, "node_modules/verbclass-mine"), { recursive: true });
  file("node_modules/verbclass-mine/package.json", '{ "type": "module", "exports": { "import": "./main.js" } }');
  file("node_modules/verbclass-mine/main.js", LANGUAGE);
  const { stdout, stderr } = sh("verbclass extract --plugin verbclass-mine --lang mine --format tsv", {
    input: SENTENCE,
  });
  expect(rowsOf(stdout), stderr).toMatchObject([{ verb: "sova", frame: "n" }]);
});

test("a module in a CommonJS project is told its ending", () => {
  mkdirSync(join(scratch, "common"));
  file("common/package.json", '{ "type": "commonjs" }');
  file("common/mine.js", LANGUAGE);
  expect(sh("verbclass plugins --plugin common/mine.js").stderr).toContain("Give the file the ending .mjs");
});

test("a name that is neither file nor package is called so", () => {
  expect(sh("verbclass plugins --plugin absent.mjs").stderr).toContain("there is no such file or installed package");
});

test.skipIf(process.platform !== "linux")("a loose file loads under a limit on address space", () => {
  file("plain.mjs", 'export default { kind: "evaluator", name: "plain", summary: "Plain", create: () => () => ({}) };');
  expect(sh("ulimit -v 1500000; verbclass plugins --plugin plain.mjs").stdout).toContain('"name":"plain"');
});
