import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { evaluate, readGold, run } from "verbclass";
import { describe, expect, test } from "vitest";
import { conllu, DATA, file, scratch, sh, streamOf } from "../../../test/support.js";

const table = (name, ...classes) =>
  file(name, classes.flatMap((verbs, at) => verbs.split(" ").map((verb) => `${verb}\t${at + 1}\n`)).join(""));
const classes = table("classes.tsv", "ül áll fekszik", "ad kap", "a b c d e f g", "egyedül");

describe("a thesaurus", () => {
  const mythes = "ül|2\n(ige)|áll (rég.)|guggol\n|fekszik (kategória)\nad|1\n|nyújt|ül\nb|1\n|a\n";
  const expected = {
    synonymPairs: (100 * 2) / 25,
    synonymClasses: (100 * 2) / 3,
    synonymPairsSmall: 25,
    synonymClassesSmall: 50,
  };

  test.each([
    ["MyThes", `UTF-8\n${mythes}`],
    ["MyThes in Latin-2 with CRLF", Buffer.from(`ISO8859-2\n${mythes}`.replaceAll("\n", "\r\n"), "latin1")],
    ["OpenThesaurus", "# ül;fekszik\n(sich) ül;áll (ugs. (alt));guggol\nad;ül\na;b\nAd;Kap\n".normalize("NFD")],
  ])("in %s confirms pairs and classes", async (_, content) => {
    expect(await evaluate(classes, { thesaurus: file("thesaurus", content) })).toMatchObject({
      ...expected,
      smallClasses: 2,
      smallClassVerbs: 5,
      singletonClasses: 1,
      largestClass: 7,
    });
  });

  test("the baseline nears the share of synonyms among all pairs", async () => {
    const scores = await evaluate(classes, {
      thesaurus: file("t", `UTF-8\n${mythes}`),
      measure: ["thesaurus:runs=2000"],
    });
    expect(scores.synonymPairsBaseline).toBeCloseTo((100 * 3) / 78, 0);
  });

  test("two clusterings are compared on the verbs that both assign", async () => {
    const against = table("other.tsv", "ül kap", "áll ad", "más");
    expect(await evaluate(classes, { thesaurus: file("t", `UTF-8\n${mythes}`), against })).toMatchObject({
      sharedVerbs: 4,
      sharedSynonymPairs: 50,
      otherSynonymPairs: 0,
    });
  });

  test.each([
    ["just some text\n", /found no thesaurus/],
    ["go;walk\n", /none of the verbs/],
    ["UTF-8\nül|1\n|áll\n|ad\n", /t:4: found "\|ad"/],
  ])("a wrong file is refused: %j", async (content, message) => {
    await expect(evaluate(classes, { thesaurus: file("t", content) })).rejects.toThrow(message);
  });
});

test("a wordnet sorts pairs and classes by their closest relation", async () => {
  const synset = (id, words, parent) =>
    `<SYNSET><ID>${id}</ID><POS>v</POS><SYNONYM>${words.map((word) => `<LITERAL>${word}<SENSE>1</SENSE></LITERAL>`).join("")}
     </SYNONYM>${parent ? `<ILR>${parent}<TYPE>hypernym</TYPE></ILR>` : ""}</SYNSET>`;
  const synsets = [
    synset("1", ["mozog"]),
    synset("2", ["fut", "szalad"], "1"),
    synset("3", ["úszik"], "1"),
    synset("4", ["repül"], "1"),
    synset("5", ["mászik"], "1"),
    synset("6", ["lát"]),
    synset("7", ["ad"]),
    synset("8", ["kap"]),
  ];
  const wordnet = [file("huwn.xml", `<WNXML>${synsets.join("")}</WNXML>`)];
  const pairs = table("pairs.tsv", "fut szalad", "mozog úszik", "repül mászik", "lát ad", "kap nincs");
  const scores = await evaluate(pairs, { wordnet });
  for (const relation of ["sameSynset", "hypernym", "commonSubsumer", "unrelated", "verbMissing"]) {
    expect(scores).toMatchObject({ [`${relation}Pairs`]: 20, [`${relation}ClassesSmall`]: 20 });
  }
  expect(scores).toMatchObject({ subsumerSteps: 1, verbsNotInWordnet: 1 });
  // One of the 45 pairs of these ten verbs shares a synset.
  const { sameSynsetPairsBaseline } = await evaluate(pairs, { wordnet, measure: ["wordnet:runs=2000"] });
  expect(sameSynsetPairsBaseline).toBeCloseTo(100 / 45, 0);
});

describe("a judgement sheet", () => {
  const tally = (content) => evaluate(classes, { judgements: file("sheet", content) });

  test("is written, filled in and tallied", async () => {
    const { stdout } = sh("verbclass sheet classes.tsv --max-size 6");
    expect(stdout.split("\n").slice(1)).toEqual(["1\tül, áll, fekszik\t", "2\tad, kap\t", ""]);
    expect(await tally(stdout.replace("kap\t", "kap\tMore or less "))).toMatchObject({
      judgedClasses: 1,
      unjudgedClasses: 1,
      moreOrLessPercent: 100,
    });
  });

  test.each([
    "\uFEFFclass;verbs;judgement\r\n1;ül, áll, fekszik;Coherent\r\n2;ad, kap;not\r\n;;\r\n",
    'Judgement,class,verbs,note\nc,1,"ül, áll, fekszik",\nnot coherent,2,"ad, kap",antonyms\n',
    "verb\tclass\tlabel\tjudgement\nül\t1\t\t\náll\t1\t\tcoherent\nad\t2\t\tnot\nkap\t2\t\tnot\n",
  ])("is read as a spreadsheet saves it: %#", async (content) => {
    expect(await tally(content)).toMatchObject({ coherentClasses: 1, notCoherentPercent: 50, moreOrLessClasses: 0 });
  });

  test.each([
    ["1\tül\tperhaps", /sheet:2: found the judgement "perhaps"/],
    ["1\tad, kap\tnot", /has other verbs/],
    ["9\tül\tnot", /no class "9"/],
    ["1\tül\tnot\n1\táll\tcoherent", /sheet:3: .*two different judgements/],
    ["1\tül\t", /no class is judged/],
  ])("with the row %j is refused", async (row, message) => {
    await expect(tally(`class\tverbs\tjudgement\n${row}\n`)).rejects.toThrow(message);
  });
});

describe("English gold standards", () => {
  mkdirSync(join(scratch, "vn"));
  const members = (...names) => `<MEMBERS>${names.map((name) => `<MEMBER name="${name}"/>`).join("")}</MEMBERS>`;
  file("vn/a.dtd", "<!ELEMENT VNCLASS (MEMBERS)>");
  file(
    "vn/a.xml",
    `<!DOCTYPE VNCLASS SYSTEM "a.dtd"><VNCLASS ID="a-1">${members("hand_in", "hand-back")}
     <VNSUBCLASS ID="a-1-1">${members("pass")}</VNSUBCLASS></VNCLASS>`,
  );
  file("vn/b.xml", `<VNCLASS ID="b-2">${members("pass", "stir-fry")}</VNCLASS>`);
  const spaVerb = file("spa.txt", "1\tpass\tgo\trun\t\n2\tpass\tgive\tlend\t\n");

  test("VerbNet's subclasses count as their class, and its phrasal verbs get a space", async () => {
    expect(Object.fromEntries(await readGold(join(scratch, "vn")))).toEqual({
      "hand in": ["a-1"],
      "hand back": ["a-1"],
      pass: ["a-1", "b-2"],
      "stir-fry": ["b-2"],
    });
  });

  test("SpA-Verb has a class on each line", async () => {
    expect(Object.fromEntries(await readGold(spaVerb))).toMatchObject({ pass: ["1", "2"], lend: ["2"] });
  });

  test.each([join(scratch, "vn"), spaVerb])("each serves as a verb list: %#", async (verbs) => {
    const corpus = conllu(...["pass", "sleep"].map((verb) => `${verb} ${verb} VERB _ VerbForm=Fin 0 root`));
    const { members: clustered } = await run(streamOf(corpus), { lang: "en", preset: "d1", verbs, k: 1 });
    expect(clustered.map(({ verb }) => verb)).toEqual(["pass"]);
  });

  test.skipIf(!DATA)("the published SpA-Verb has 825 verbs", async () => {
    expect((await readGold(join(DATA, "en/spa-verb"))).size).toBe(825);
  });
});
