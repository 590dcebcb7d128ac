// No command may lose or double data, by any path.
import { createReadStream, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "verbclass";
import { describe, expect, test } from "vitest";
import { conllu, file, ROOT, rowsOf, scratch, sh } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const COUNT = "verbclass count --lang de --preset d1 -q";

/** Prepares a fresh folder that has `d/s.conllu`, and expects the line to fail and to leave every file as it was. */
function expectRefusal(prepare, line, message) {
  const cwd = mkdtempSync(join(scratch, "case-"));
  expect(sh(`set -e; mkdir d; cp ${SAMPLE} d/s.conllu; ${prepare}`, { cwd }).status).toBe(0);
  const contents = () => sh("find . -type f | sort | xargs -d '\\n' cksum", { cwd }).stdout;
  const before = contents();
  const { status, stderr } = sh(`set +o pipefail; ${line}`, { cwd });
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
  expect(contents()).toBe(before);
}

describe("an input is never replaced", () => {
  test.each([
    ["in a folder", ":", `${COUNT} d -o d/s.conllu`],
    ["on standard input", ":", `${COUNT} -o d/s.conllu < d/s.conllu`],
    ["through a symbolic link", "ln -s d/s.conllu link", `${COUNT} d -o link`],
    ["through a hard link", "ln d/s.conllu link", `${COUNT} d/s.conllu -o link`],
    ["by appending", ":", `${COUNT} d >> d/s.conllu`],
    ["by the report", ":", "verbclass run d --lang de --report d/s.conllu"],
    ["by a figure", ":", "verbclass experiment d --lang de --figure d/s.conllu"],
    ["if it is a plugin", "echo 'export default []' > p.mjs", `${COUNT} d --plugin ./p.mjs -o p.mjs`],
    ["in a flag's folder", "mkdir w; echo x > w/data.noun", "verbclass run d --lang de --wordnet w -o w/data.noun"],
    ["if merge found it in a folder", `mkdir p; ${COUNT} d -o p/a; cp p/a p/all`, "verbclass merge p -o p/all"],
  ])("%s", (_, prepare, line) => expectRefusal(prepare, line, /would replace an input/));

  test("except by merge, when it is named itself", () => {
    const line = `${COUNT} ${SAMPLE} -o a; cp a all; verbclass merge all a -o all; tail -n 1 all`;
    expect(JSON.parse(sh(line).stdout).totals.sentences).toBe(810);
  });
});

describe("a person's judgements", () => {
  const sheet = `verbclass sheet ${ROOT}/examples/de-sample-classes.tsv -q`;

  test.each([
    ["a filled sheet", `${sheet} | sed '2s/$/coherent/' > s.tsv`, `${sheet} -o s.tsv`],
    ["a table with semicolons", "printf 'Verb;Class;Judgement\\nkaufen;1;c\\n' > s.tsv", `${COUNT} d -o s.tsv`],
  ])("are kept in %s", (_, prepare, line) => expectRefusal(prepare, line, /would erase the judgements/));

  test("do not block a sheet that is still empty", () => {
    expect(sh(`${sheet} -o empty.tsv && ${sheet} -o empty.tsv`).status).toBe(0);
  });
});

test.each([
  ["a flag that does not exist", "verbclass extract d --lang de --skip-invalids", /a stage before failed/],
  ["a wrong value", "verbclass extract d --lang de --jobs 0", /a stage before failed/],
  ["a command that does not exist", "verbclass extrakt d", /a stage before failed/],
  ["another program", "false", /standard input is empty/],
])("good counts outlast a failure upstream: %s", (_, upstream, message) => {
  expectRefusal(`${COUNT} d -o good.counts`, `${upstream} 2> /dev/null | ${COUNT} -o good.counts`, message);
});

describe("a file is not counted twice", () => {
  test.each([
    [":", "d/s.conllu d/s.conllu"],
    [":", "d ./d/s.conllu"],
    [":", "- d < d/s.conllu"],
    ["ln -s s.conllu d/t.conllu", "d"],
    ["ln -s .. d/up", "d"],
  ])("after %s, as %s", (prepare, inputs) => expectRefusal(prepare, `${COUNT} ${inputs}`, /reached twice/));

  test.each([
    "s.conllu.gz",
    "s.conllu~",
    "s.conllu.bak",
    "s.old.conllu",
    "s copy.conllu",
    "s (1).conllu",
    "#s.conllu#",
  ])("beside its copy %s", (name) =>
    expectRefusal(`cp d/s.conllu 'd/${name}'`, `${COUNT} d`, /seems to be a copy of d\/.*s/),
  );

  test("but numbered parts and files of one name in two folders are counted", async () => {
    const sentence = conllu("Es es PRON PPER Case=Nom 2 nsubj; regnet regnen VERB VVFIN _ 0 root");
    sh("mkdir -p parts/a parts/b");
    for (const name of ["a/x (1)", "a/x (2)", "b/x (1)"]) file(`parts/${name}.conllu`, sentence);
    expect((await count(join(scratch, "parts"), { lang: "de" })).totals.sentences).toBe(3);
  });
});

describe("a repeated flag", () => {
  test.each(["--verbs a.txt --verbs b.txt", "-k 2 -k 3", "-o a -o b", "--use pp:top=2,top=3"])(
    "%s is refused",
    (flags) => {
      expectRefusal("echo geben > a.txt; echo sagen > b.txt", `verbclass run d --lang de ${flags}`, /given twice/);
    },
  );

  test("of tables adds up", () => {
    file("one.tsv", "kaufen\terwerben\n");
    file("two.tsv", "sagen\t-\n");
    const { stdout } = sh(
      `verbclass repairs ${SAMPLE} --lang de --repair none --corrections one.tsv --corrections two.tsv`,
    );
    expect(
      rowsOf(stdout)
        .map(({ lemma }) => lemma)
        .sort(),
    ).toEqual(["kaufen", "sagen"]);
  });
});

test("a stream that was already read is refused", async () => {
  const stream = createReadStream(SAMPLE);
  await count(stream, { lang: "de" });
  await expect(count(stream, { lang: "de" })).rejects.toThrow("already read");
  const drained = createReadStream(SAMPLE);
  await drained.toArray();
  await expect(count(drained, { lang: "de" })).rejects.toThrow("already read");
});

test("a corpus cannot steer the terminal", () => {
  const text = readFileSync(SAMPLE, "utf8").replaceAll("\tBrot\t", "\t\u001b[31mBrot\u009b\t");
  const { stdout } = sh(`verbclass concordance ${file("escape.conllu", text)} --lang de --frame na --format text`);
  expect(stdout).toContain("\\u001b[31mBrot\\u009b");
  expect(stdout).not.toContain("\u001b");
});
