import { join } from "node:path";
import { assign, count, features, load, readGold, seededRandom, shuffled, verbsByClass } from "verbclass";
import { expect, test } from "vitest";
import { file, ROOT, rowsOf, sh, streamOf } from "../../../test/support.js";

const builtIn = await features("builtin:de", { jobs: 1 });
const MINE = "erhöhen\tamount\nSenken\tamount\nsteigern\tamount\nbauen\tbuild\nerrichten\tbuild\n";
const classes = file("mine.tsv", MINE);
const NEW = ["verringern", "erbauen", "lachen"];
const outline = ({ members }) => members.map((member) => `${member.verb} ${member.class}`);

test("a new verb goes to the class that suits it, or to none unless all are asked for", async () => {
  const [some, all] = [
    await assign(builtIn, { classes, verbs: NEW }),
    await assign(builtIn, { classes, verbs: NEW, all: true }),
  ];
  expect(outline(some)).toEqual(["verringern amount", "erbauen build", "lachen null"]);
  expect(some.members).toMatchObject([
    { best: "amount", confidence: expect.closeTo(1, 1), runnerUp: "build", runnerUpConfidence: expect.closeTo(0, 1) },
    { best: "build", confidence: expect.closeTo(1, 1), runnerUp: "amount" },
    { best: expect.stringMatching(/^(amount|build)$/), confidence: expect.closeTo(0, 1) },
  ]);
  expect(all.members).toEqual(
    expect.arrayContaining(some.members.map((member) => ({ ...member, class: member.best }))),
  );
});

test("two small classes take few of a thousand verbs, and the list of verbs changes no confidence", async () => {
  const { members } = await assign(builtIn, { classes });
  expect(members.length).toBeGreaterThan(1000);
  expect(members.filter((member) => member.class !== null).length).toBeLessThan(60);
  expect(members.filter(({ confidence }) => confidence > 0.9).length).toBeLessThan(15);
  expect(members).toEqual(expect.arrayContaining((await assign(builtIn, { classes, verbs: NEW })).members));
});

test("one class alone still takes only the verbs that suit it", async () => {
  const assigned = await assign(builtIn, { classes: file("one.tsv", "erhöhen\tamount\nsenken\tamount\n"), verbs: NEW });
  expect(outline(assigned).sort()).toEqual(["erbauen null", "lachen null", "verringern amount"]);
  expect(assigned.members[0].runnerUp).toBeUndefined();
});

test("two classes that suit equally share the confidence", async () => {
  const twice = file("twice.tsv", MINE + MINE.replaceAll("amount", "change"));
  const { members } = await assign(builtIn, { classes: twice, verbs: ["verringern"] });
  expect(members).toMatchObject([{ confidence: expect.closeTo(0.5, 1), runnerUpConfidence: expect.closeTo(0.5, 1) }]);
});

test("the given verbs are tested, except one that is alone in its class", async () => {
  const { validation } = await assign(builtIn, { classes: file("three.tsv", `${MINE}schlafen\trest\n`), verbs: NEW });
  expect(validation).toEqual({ verbs: 5, accuracy: 100, baseline: 60 });
  await expect(assign(builtIn, { classes: file("other.tsv", "buy\ta\n") })).rejects.toThrow(
    /no verbs|none of the verbs/,
  );
});

test.each([
  ["the built-in counts", () => builtIn, "siw2006"],
  [
    "a small corpus",
    () => count(join(ROOT, "examples/de-sample.conllu"), { lang: "de" }),
    join(ROOT, "examples/de-sample-classes.tsv"),
  ],
])("with %s, confidence tells the verbs of the given classes from those of hidden ones", async (_, material, gold) => {
  const groups = shuffled(verbsByClass(await readGold(gold)).values(), seededRandom(1));
  const [given, hidden] = [groups.slice(0, groups.length >> 1), groups.slice(groups.length >> 1)];
  const table = given.flatMap((verbs, name) => verbs.slice(1).map((verb) => `${verb}\t${name}\n`)).join("");
  const kinds = [given.map(([verb]) => verb), hidden.flat()];
  const { members } = await assign(await material(), { classes: file("half.tsv", table), verbs: kinds.flat() });
  const [present, absent] = kinds.map((verbs) => members.filter(({ verb }) => verbs.includes(verb)));
  const wins = present.flatMap((a) => absent.filter((b) => a.confidence > b.confidence));
  expect(wins.length / (present.length * absent.length)).toBeGreaterThan(0.7);
  expect(present.filter((member) => member.class !== null).length).toBeGreaterThan(present.length / 2);
});

test("the command's table starts with verb, class and confidence, and is read as classes", async () => {
  file("new.txt", NEW.join("\n"));
  const command = "verbclass assign builtin:de --classes mine.tsv --verbs new.txt --format tsv";
  const { stdout, stderr } = sh(command);
  expect(stdout).toMatch(/^verb\tclass\tconfidence\t/);
  expect(stderr).toContain("a class suits 2 of 3 new verbs");
  expect(outline(await load(streamOf(stdout), ["classes"]))).toEqual([
    "verringern amount",
    "erbauen build",
    "lachen null",
  ]);
  expect(rowsOf(sh(`${command} --all`).stdout).map((row) => row.class !== "")).toEqual([true, true, true]);
});
