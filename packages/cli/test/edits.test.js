// `--edits` on run, report and lexicon, with tables as a person might type them.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { classificationOf, count, lexicon, run, verbsByClass } from "verbclass";
import { beforeAll, expect, test } from "vitest";
import { file, ROOT, rowsOf, scratch, sh } from "../../../test/support.js";

const GOLD = join(ROOT, "examples/de-sample-classes.tsv");

let counts;
beforeAll(async () => {
  counts = await count(join(ROOT, "examples/de-sample.conllu"), { lang: "de", jobs: 1 });
});

function editsWith(tables) {
  const folder = `edits-${Object.keys(tables).join("-")}`;
  mkdirSync(join(scratch, folder), { recursive: true });
  for (const [name, text] of Object.entries(tables)) file(`${folder}/${name}.tsv`, text);
  return join(scratch, folder);
}

test("whatever the clustering, a listed verb has its listed classes, and the others stay with each other", async () => {
  const found = await Promise.all([3, 10].map((k) => run(counts, { verbs: GOLD, k })));
  const verbs = found[0].members.map(({ verb }) => verb);
  const listing = fc.dictionary(
    fc.constantFrom(...verbs),
    fc.shuffledSubarray(["Kauf", "Rede, laut", "Weg"], { maxLength: 2 }),
    { maxKeys: 25 },
  );
  const property = fc.asyncProperty(fc.constantFrom(...found), listing, async (classes, listed) => {
    const rows = Object.entries(listed).flatMap(([verb, names]) =>
      (names.length > 0 ? names : [""]).map((name) => `${verb}\t${name}\n`),
    );
    const after = classificationOf(
      await run(classes, { edits: editsWith({ classes: `verb\tclass\n${rows.join("")}` }) }),
    );
    for (const [verb, names] of classificationOf(classes)) expect(after.get(verb)).toEqual(listed[verb] ?? names);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a class that is written down under its label keeps its number, and is described with its new verb", async () => {
  const options = { verbs: GOLD, k: 10 };
  const found = await run(counts, options);
  const [{ class: id, label, coherence }] = found.descriptions;
  const members = verbsByClass(classificationOf(found)).get(id);
  const stranger = found.members.find((member) => member.class !== id).verb;
  const edits = editsWith({
    classes: `verb\tclass\n${[...members, stranger].map((verb) => `${verb}\t${label}\n`).join("")}`,
  });
  const edited = await run(counts, { ...options, edits });
  expect(edited.members.filter((member, at) => member.class !== found.members[at].class)).toEqual([
    { verb: stranger, class: id, frequency: expect.any(Number) },
  ]);
  expect(edited.descriptions.find((one) => one.class === id).coherence).not.toBe(coherence);
});

test("a verb that the classes lack is added, unless the verbs are listed", async () => {
  const edits = editsWith({ classes: "Verb;Class\nFeilschen, kaufen;BUYING\n" });
  const { stdout } = sh(`verbclass run ${GOLD} --edits ${edits} --format tsv`);
  const rows = rowsOf(stdout);
  const classOf = (verb) => rows.find((row) => row.verb === verb).class;
  expect([classOf("feilschen"), classOf("kaufen")]).toEqual([classOf("mieten"), classOf("mieten")]);
  expect((await run(counts, { verbs: GOLD, edits })).members).toHaveLength(40);
});

test("the lexicon drops what was rejected, and keeps what was accepted although the corpus lacks it", async () => {
  const before = (await lexicon(counts)).entries;
  const [bought, cooked] = ["kaufen", "kochen"].map((verb) => before.find((row) => row.verb === verb));
  const edits = editsWith({
    frames: `verb\tframe\tverdict\nkochen\t${cooked.frame}\trejected\nkaufen\tnap.gegen:Acc\taccepted\n`,
    examples: `verb\tframe\ttext\tverdict\nkaufen\t${bought.frame}\t${bought.examples[0].text}\trejected\nkaufen\t${bought.frame}\tWir kaufen Zeit.\taccepted\n`,
  });
  const after = (await lexicon(counts, { edits })).entries;
  expect(before.filter((row) => !after.some(({ verb, frame }) => verb === row.verb && frame === row.frame))).toEqual([
    cooked,
  ]);
  const own = after.filter(({ verb }) => verb === "kaufen");
  expect(own[0].examples).toEqual([{ text: "Wir kaufen Zeit.", verdict: "accepted" }, ...bought.examples.slice(1)]);
  expect(own.at(-1)).toEqual({ verb: "kaufen", frame: "nap.gegen:Acc", verdict: "accepted" });
});

test("an output is not written over a table of the edits", () => {
  const edits = editsWith({ classes: "verb\tclass\nkaufen\tKauf\n" });
  const { status, stderr } = sh(`verbclass run ${GOLD} --edits ${edits} -o ${edits}/classes.tsv`);
  expect([status, stderr]).toEqual([1, expect.stringContaining("would replace an input")]);
});

test.each([
  ["a folder that does not exist", () => join(scratch, "typo"), /typo: there is no such folder/],
  [
    "two judgements of one class",
    () => editsWith({ classes: "verb\tclass\tjudgement\na\tx\tcoherent\nb\tx\tnot\n" }),
    /classes.tsv:3: .*Keep one/,
  ],
  [
    "a table without its header",
    () => editsWith({ classes: "kaufen\tKauf\n" }),
    /classes.tsv:1: found no column "verb"/,
  ],
])("%s is refused", async (_, edits, message) => {
  await expect(run(counts, { edits: edits() })).rejects.toThrow(message);
  await expect(lexicon(counts, { edits: edits() })).rejects.toThrow(message);
});
