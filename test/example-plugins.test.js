// Runs each plugin that users are told to copy, from a folder in which nothing is installed.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { conllu, file, ROOT, rowsOf, scratch, sh } from "./support.js";

cpSync(join(ROOT, "examples/plugins"), scratch, { recursive: true });

const use = (verb, object, feats = "Tense=Past") =>
  `She she PRON PRP _ 2 nsubj; ${verb}ed ${verb} VERB VBD ${feats} 0 root; ${object} ${object} NOUN NN _ 2 obj`;
file(
  "small.conllu",
  conllu(
    use("reopen", "door"),
    use("reopen", "door"),
    use("reopen", "case"),
    use("re-open", "shop"),
    use("paint", "door", "Tense=Pres"),
    use("b4", "door"),
    "It it PRON PRP _ 3 nsubj:pass; was be AUX VBD _ 3 aux:pass; painted paint VERB VBN VerbForm=Part 0 root",
    "She she PRON PRP _ 2 nsubj; slept sleep VERB VBD _ 0 root",
  ),
);
const SMALL = "small.conllu --lang ud";

/** What a command writes once the plugins of these kinds are loaded. */
function outputOf(command, kinds, format) {
  const plugins = kinds.map((kind) => `--plugin ./${kind}.mjs`).join(" ");
  const { status, stdout, stderr } = sh(`verbclass ${command} ${plugins} --format ${format}`);
  expect(status, stderr).toBe(0);
  return stdout;
}
const rows = (command, ...kinds) => rowsOf(outputOf(command, kinds, "tsv"));
const records = (command, ...kinds) => outputOf(command, kinds, "ndjson").trim().split("\n").map(JSON.parse);

test("there is a file for every kind of plugin", () => {
  const kinds = new Set(rows("plugins").map(({ kind }) => `${kind}.mjs`));
  expect(readdirSync(scratch)).toEqual(expect.arrayContaining([...kinds]));
});

test("the reader and the scheme are recognised", () => {
  expect(rows("extract sample.slashes --lang en", "reader", "scheme")).toMatchObject([
    { sentence: "sample.slashes:1", verb: "give", frame: "nad" },
    { sentence: "sample.slashes:2", verb: "wait", frame: "np", preps: "for" },
  ]);
});

test("the language finds a clause in tagged text", () => {
  const tagged =
    "Tyttö tyttö NOUN _ Case=Nom _ _; lukee lukea VERB _ VerbForm=Fin _ _; kirjaa kirja NOUN _ Case=Par _ _";
  file("finnish.conllu", conllu(tagged));
  expect(rows("extract finnish.conllu --lang fi", "language")).toMatchObject([{ verb: "lukea", frame: "na" }]);
});

test("the observer and the counter fill their tables, and the stage makes a view", () => {
  const counts = records(`count ${SMALL} --table tense --table voices`, "observer", "counter");
  const rowOf = (name) => counts.find(({ table, verb }) => table === name && verb === "paint");
  expect(rowOf("voices")).toMatchObject({ features: ["active", "passive"], counts: [1, 1] });
  expect(rowOf("tense").features).toContain("Tense=Pres");

  file("small.counts", counts.map((record) => `${JSON.stringify(record)}\n`).join(""));
  const vectors = records("features small.counts --min-frequency 1 --use tense:weight=0.5", "observer", "stage");
  expect(vectors.find(({ view }) => view === "tense")).toMatchObject({ weight: 0.5 });
});

test("the transform renames passives", () => {
  const renamed = rows(`extract ${SMALL} --transform passives`, "transform").filter(({ verb }) => verb.includes("+"));
  expect(renamed).toMatchObject([{ verb: "paint+pass", voice: "passive" }]);
});

test("the repair joins and drops lemmas", () => {
  const found = rows(`run ${SMALL} --repair hyphens --preset d1 --min-frequency 1 -k 2`, "repair");
  const frequencies = Object.fromEntries(found.map(({ verb, frequency }) => [verb, Number(frequency)]));
  expect(frequencies).toEqual({ reopen: 4, paint: 2, sleep: 1 });
});

test("the inducer sets the commonest object apart", () => {
  const uses = rows(`senses ${SMALL} --verb reopen --inducer objects --occurrences`, "inducer");
  expect(uses.map(({ sense }) => sense === uses[0].sense)).toEqual([true, true, false]);
});

test.each([
  ["distance", "--preset d1 --distance chebyshev"],
  ["clusterer", "--preset d1 --method strongest"],
  ["preset", "--preset mine"],
])("the %s sets the intransitive verb apart", (kind, flags) => {
  const members = rows(`run ${SMALL} --min-frequency 1 -k 2 ${flags}`, kind);
  const sleeping = members.find(({ verb }) => verb === "sleep").class;
  expect(members.filter((member) => member.class === sleeping)).toHaveLength(1);
  expect(new Set(members.map((member) => member.class)).size).toBe(2);
});

test("the evaluator gives its score", () => {
  file("found.tsv", "buy\ta\nsell\ta\nrun\tb\n");
  file("gold.tsv", "buy\ta\nsell\ta\nrun\tb\nwalk\tb\n");
  const scores = records("eval found.tsv --gold gold.tsv --measure coverage", "evaluator");
  expect(scores).toContainEqual(expect.objectContaining({ coverage: 75 }));
});

test("the experiment gives its table", () => {
  const [all, frequent] = rows(`experiment ${SMALL} --grid thresholds`, "experiment");
  expect([all, frequent]).toMatchObject([
    { least: "1", verbs: "5" },
    { least: "10", verbs: "0" },
  ]);
});
