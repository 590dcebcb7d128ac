import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { count, evaluate, frameAgreement, lexicon, readGold, readMultiwords, run } from "verbclass";
import { describe, expect, test } from "vitest";
import { file, ROOT } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const CLASSES = join(ROOT, "examples/de-sample-classes.tsv");
const counts = await count(SAMPLE, { lang: "de" });

let tables = 0;
const table = (text) => file(`table-${tables++}.txt`, text);
const goldOf = async (text) => Object.fromEntries(await readGold(table(text)));

/** The result of a call, and the notes about rows that matched nothing. */
async function noted(call) {
  const notes = [];
  const result = await call((note) => notes.push(note));
  return [result, notes.filter((note) => /\(\d+\): /.test(note))];
}

describe("columns", () => {
  test.each([
    "Verb;Hilfsverb;Semantische Klasse\nkaufen;haben;A\nmieten;haben;A\nreisen;sein;B\n",
    "Nr\tVerb\tBedeutung\n1\tkaufen\tA\n2\tmieten\tA\n3\treisen\tB\n",
    "Verb;Notiz;Bedeutung\nkaufen;x;A\nmieten;;A\nreisen;y;B\n",
    "Wort;Klasse\nkaufen;A\nmieten;A\nreisen;B\n",
    "cluster,lemma,verb,class\n1,x,kaufen,A\n1,y,mieten,A\n2,z,reisen,B\n",
    "1\tkaufen\tA\n2\tmieten\tA\n3\treisen\tB\n",
    '"verb"\t"class"\n"1"\t"kaufen"\t"A"\n"2"\t"mieten"\t"A"\n"3"\t"reisen"\t"B"\n',
    "kaufen\tA\t12\nmieten\tA\t7\nreisen\tB\t3\n",
    "class\tverbs\nA\tkaufen, mieten\nB\treisen\n",
  ])("are found in %j", async (text) => {
    expect(await goldOf(text)).toEqual({ kaufen: ["A"], mieten: ["A"], reisen: ["B"] });
  });

  test.each([
    ["Verb;Hilfsverb;Bedeutung\nkaufen;haben;A\n", /:1: the class .*"Hilfsverb", "Bedeutung".*Rename .*"class"/],
    ["verb;Klasse;Gruppe\nkaufen;A;B\n", /"Klasse", "Gruppe"/],
    ["verb;class;Class\nkaufen;A;B\n", /"class", "Class"/],
    ["Lemma;Infinitiv;class\nkauf;kaufen;B\n", /the verb .*"Lemma", "Infinitiv"/],
    ["Wort;Hilfsverb;Bedeutung\nkaufen;haben;A\nreisen;sein;B\n", /"Wort", "Hilfsverb", "Bedeutung"/],
    ["verb;frequency\nkaufen;12\n", /no column for the class/],
    ["verb,class\nkaufen,A,B\nmieten,A\n", /:2: .*"A,B" may be one/],
    ["kaufen\tA\n\tB\n", /:2: .*"B" without a verb/],
    ["kaufen\tA\nmieten\tA, B\n", /:2: "A, B" could be one class/],
  ])("%j is refused", async (text, message) => {
    await expect(goldOf(text)).rejects.toThrow(message);
  });

  test("a verb that is also the name of a column is no header", async () => {
    expect(await goldOf("group\tA\ncluster\tA\nrun\tB\n")).toEqual({ group: ["A"], cluster: ["A"], run: ["B"] });
  });
});

test("a first row that holds the name of a column as a word is data", async () => {
  const units = await readMultiwords(table("shake head\tshake\tobject\thead\ntake part\ttake\tAcc\tpart\n"));
  expect(units.map(({ verb }) => verb)).toEqual(["shake head", "take part"]);
  const corrections = table("corrected\tcorrect\nwrong\t-\nerwerben\tkaufen\n");
  const [, notes] = await noted((onNote) => lexicon(counts, { corrections, onNote }));
  expect(notes).toEqual([expect.stringMatching(/corrected, wrong$/)]);
});

test("a row that matches nothing is named without its terminal codes", async () => {
  const [, notes] = await noted((onNote) => lexicon(counts, { verbs: table("\x1b[31mx\nkaufen\n"), onNote }));
  expect(notes).toEqual(['listed verbs that the input lacks (1): "\\u001b[31mx"']);
});

test("a lexicon may number its rows", async () => {
  const { entries } = await lexicon(table("Nr\tVerb\tFrame\n1\tgeben\tnad\n"));
  expect(entries).toEqual([{ verb: "geben", frame: "nad" }]);
});

describe("classes", () => {
  test("a cell lists several classes if each of them exists", async () => {
    const gold = await goldOf("kaufen\tbuying\nbacken\tcooking\nbestellen\tBuying, cooking\nsehen\tsense, sight\n");
    expect(gold).toMatchObject({ bestellen: ["buying", "cooking"], sehen: ["sense, sight"] });
  });

  test.each(["-1", "-1.0", "NA", "-"])("%s is no class", async (mark) => {
    const classes = table(`verb\tcluster\nbacken\t0\nkochen\t0\nlachen\t${mark}\nweinen\t${mark}\n`);
    const gold = table("backen\tA\nkochen\tA\nlachen\tB\nweinen\tB\n");
    expect(await evaluate(classes, { gold })).toMatchObject({ clusters: 1, unassignedVerbs: 2, pairRecall: 50 });
  });

  test("capitals stand for ß and for both of the Turkish letters i", async () => {
    const classes = table("genießen\t1\nkırmak\t1\niçmek\t2\n");
    const gold = table("GENIESSEN\tA\nKIRMAK\tA\nİÇMEK\tB\n");
    expect(await evaluate(classes, { gold })).toMatchObject({ scoredVerbs: 3, pairF: 100 });
  });

  test("letter case and normal form make no difference to --verbs and --start", async () => {
    const clean = readFileSync(CLASSES, "utf8");
    const groups = async (path) =>
      (await run(counts, { preset: "d1", verbs: path, start: path })).members.map(
        (member) => `${member.verb} ${member.class.toLowerCase()}`,
      );
    const expected = await groups(CLASSES);
    const property = fc.asyncProperty(fc.infiniteStream(fc.boolean()), async (coin) => {
      const typed = clean.replace(/./g, (letter) => (coin.next().value ? letter.toUpperCase() : letter));
      expect(await groups(table(typed.normalize("NFD")))).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });

  test("verbs to start from that are not clustered are named", async () => {
    const start = table("kaufen\tA\nkaufn\tA\nsagen\tB\n");
    const [, notes] = await noted((onNote) => run(counts, { preset: "d1", start, onNote }));
    expect(notes).toEqual([expect.stringMatching(/start from.*\(1\): kaufn$/)]);
  });
});

describe("corrections", () => {
  const corrected = (corrections) => noted((onNote) => lexicon(counts, { corrections, onNote }));

  test.each(["Erwerben\tKaufen\n", "erwerben\tKaufen\n", "richtig;falsch\nKAUFEN;ERWERBEN\n"])("%j", async (text) => {
    const [{ entries }, notes] = await corrected(table(text));
    expect(entries).toEqual((await corrected(table("erwerben\tkaufen\n")))[0].entries);
    expect(entries.map(({ verb }) => verb)).not.toContain("erwerben");
    expect(notes).toEqual([]);
  });

  test("of several files add up, and those that match nothing are named", async () => {
    const [{ entries }, notes] = await corrected([table("erwerbn\tkaufen\nmieten\t-\n"), table("sagen;–\n")]);
    expect(entries.filter(({ verb }) => ["mieten", "sagen"].includes(verb))).toEqual([]);
    expect(notes).toEqual(["corrected lemmas that the input lacks (1): erwerbn"]);
  });

  test("that contradict each other are refused", async () => {
    await expect(corrected(table("mieten\tkaufen\nMieten\t-\n"))).rejects.toThrow(/:2: .*another correction at .*:1/);
  });
});

test.each(["Backen\tAcc\tKuchen", "backen\takk\tkuchen", "BACKEN\tAkkusativ\tKUCHEN"])(
  "the multi-word verb %j is found, and one that is not is named",
  async (row) => {
    const multiwords = await readMultiwords([table(`Kuchen backen\t${row}\n`), table("Eis backen;backen;Acc;Eis\n")]);
    const [found, notes] = await noted((onNote) => count(SAMPLE, { lang: "de", multiwords, onNote }));
    expect(found.frequencies().get("Kuchen backen")).toBe(3);
    expect(notes).toEqual(["multi-word verbs that the input lacks (1): Eis backen"]);
  },
);

test.each(["class\tverbs\tjudgement\nBuying\tKaufen, erwerben\tC\n", "Klasse;Notiz;Urteil\nBUYING;gut;coherent\n"])(
  "the judgement in %j is found",
  async (text) => {
    expect(await evaluate(CLASSES, { judgements: table(text) })).toMatchObject({ coherentClasses: 1 });
  },
);

test.each([
  ["np.auf:Acc", ["NP.AUF:ACC", "np.Auf:akk", "np.auf+Akk", "np.auf: Akkusativ", "Nominativ auf + Akk."]],
  ["nad", ["NAD", "nominative accusative dative", "Nom. Akk. Dat."]],
  ["ns-dass+darauf", ["NS-DASS+DARAUF"]],
  ["np.Ill", ["np.ill", "NP.ILL", "np.illative"]],
  ["np.per", ["NP.PER"]],
  ["np.v:Loc", ["np.v:lok", "np.V:locative"]],
  ["np.in:Acc,Dat", ["np.in:akk,dat"]],
])("the frame %s may be typed in other ways", async (frame, spellings) => {
  const { entries } = await lexicon(table([frame, ...spellings].map((typed) => `Warten\t${typed}\n`).join("")));
  expect(entries).toEqual([{ verb: "warten", frame }]);
});

test("gold frames match in any letter case, and those that match nothing are named", async () => {
  const [found, reference] = [table("s1\tgeben\tnad\n"), table("s1\tGeben\tNom Akk Dat\ns2\tgebn\tna\n")];
  const [scores, notes] = await noted((onNote) => frameAgreement(found, reference, { onNote }));
  expect(scores.sharedTokens).toBe(1);
  expect(notes).toEqual([expect.stringMatching(/\(1\): gebn in s2$/)]);
});

test.each([
  ["UTF-8\nлюбить|1\n(синоним)|ненавидеть\n", 100],
  ["UTF-8\nлюбить|1\n(антоним)|ненавидеть\n", 0],
  ["UTF-8\nлюбить|1\n-|ненавидеть (pojęcie nadrzędne)\n", 0],
  ["UTF-8\nлюбить|1\n(Hypernym)|ненавидеть\n", 0],
  ["Любить;НЕНАВИДЕТЬ\n", 100],
  ["Любить;Ненавидеть\nлюбить;обожать\n", 0],
])("the thesaurus %j confirms %d of 100 pairs", async (text, synonymPairs) => {
  const classes = table("Любить\t1\nненавидеть\t1\n");
  expect(await evaluate(classes, { thesaurus: table(text) })).toMatchObject({ synonymPairs });
});
