import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { count, features, lexicon, markOf, multiwords, readMultiwords, run, universalGrammar } from "verbclass";
import { describe, expect, test } from "vitest";
import { clausesOf, conllu, DATA, file, ROOT, rowsOf, scratch, sh, streamOf } from "../../../test/support.js";

const FIN = "VerbForm=Fin";
const framesOf = async (lang, ...sentences) =>
  (await clausesOf(conllu(...sentences), { lang })).map(({ verb, frames }) => `${verb} ${frames[0]}`);
const slotsOf = ({ slots }) => slots.map((slot) => [slot.function, markOf(slot), slot.head].filter(Boolean).join(" "));

describe("English", () => {
  const she = "She she PRON PRP Case=Nom 2 nsubj";
  const him = "him he PRON PRP Case=Acc";
  const wants = `${she}; wants want VERB VBZ ${FIN} 0 root`;
  const gave = `${she}; gave give VERB VBD ${FIN} 0 root`;
  const knows = `${she}; knows know VERB VBZ ${FIN} 0 root`;
  const left = `he he PRON PRP _ 5 nsubj; left leave VERB VBD ${FIN} 2 ccomp`;
  const given = "given give VERB VBN VerbForm=Part 0 root";
  // Each tree is written once, with UD's part and ClearNLP's in braces.
  test.each([
    [`${gave}; it it PRON PRP _ 2 {obj/dobj}; up up ADP RP _ 2 {compound:prt/prt}`, "give up na"],
    [`${gave}; ${him} 2 {iobj/dative}; books book NOUN NNS _ 2 {obj/dobj}`, "give nad"],
    [`${gave}; to to ADP IN _ {4 case/2 dative}; ${him} {2 obl/3 pobj}`, "give np"],
    [`${gave}; on on ADP IN _ {4 case/2 prep}; Monday Monday PROPN NNP _ {2 obl/3 pobj}`, "give n"],
    [
      `He he PRON PRP _ 3 {nsubj:pass/nsubjpass}; was be AUX VBD ${FIN} 3 {aux:pass/auxpass}; ${given};
       books book NOUN NNS _ 3 {obj/dobj}; by by ADP IN _ {6 case/3 agent}; her she PRON PRP _ {3 obl:agent/5 pobj}`,
      "give nad",
    ],
    [
      `${wants}; ${him} {2 obj/5 nsubj}; to to PART TO _ 5 {mark/aux}; go go VERB VB VerbForm=Inf 2 {xcomp/ccomp}`,
      "want nai",
    ],
    [
      `books book NOUN NNS _ 0 root; given give VERB VBN VerbForm=Part 1 acl; by by ADP IN _ {4 case/2 agent};
       ${him} {2 obl/3 pobj}`,
      "give na",
    ],
    [
      `She she PRON PRP _ {3/2} nsubj; is be AUX VBZ ${FIN} {3 cop/0 root}; proud proud ADJ JJ _ {0 root/2 acomp};
       of of ADP IN _ {5 case/3 prep}; ${him} {3 obl/4 pobj}`,
      "be nk",
    ],
    [`${wants}; feeding feed VERB VBG VerbForm=Part 2 xcomp`, "want ni-ing"],
    [`${knows}; that that SCONJ IN _ 5 mark; ${left}`, "know ns-that"],
    [`${knows}; whether whether SCONJ IN _ 5 mark; ${left}`, "know ns-if"],
    [`${knows}; why why ADV WRB _ 5 advmod; ${left}`, "know ns-w"],
  ])("UD and ClearNLP trees give the same frame: %#", async (tree, expected) => {
    for (const [scheme, part] of [
      ["ud", "$1"],
      ["clearnlp", "$2"],
    ]) {
      const [clause] = await clausesOf(conllu(tree.replace(/\{(.*?)\/(.*?)\}/g, part)), { lang: "en", scheme });
      expect(`${clause.verb} ${clause.frames[0]}`).toBe(expected);
    }
  });

  test("the verb, its particle, each filler and each preposition have their numbers in the NDJSON", () => {
    const input = conllu(`${gave}; up up ADP RP _ 2 compound:prt; on on ADP IN _ 5 case; ${him} 2 obl`);
    const clause = JSON.parse(sh("verbclass extract --lang en", { input }).stdout.split("\n")[1]);
    expect(clause).toMatchObject({
      token: 2,
      particleToken: 3,
      slots: [{ token: 1 }, { token: 5, prepositionToken: 4 }],
    });
  });

  test("a pronoun's case does not split a preposition", async () => {
    const [clause] = await clausesOf(conllu(`${gave}; to to ADP IN _ 4 case; ${him} 2 obl`), { lang: "en" });
    expect(slotsOf(clause)).toEqual(["subject she", "oblique to he"]);
  });

  test.skipIf(!DATA)("spaCy's parses mostly have the verbs and frames of the gold trees", async () => {
    const read = async (path) =>
      (await clausesOf(readFileSync(join(DATA, path), "utf8"), { lang: "en" })).map(
        ({ sentence, verb, frames }) => `${sentence.id} ${verb} ${frames[0]}`,
      );
    const gold = new Set(await read("en/ud/pud.conllu"));
    const parsed = await read("en/parsers/spacy-pud.conllu");
    expect(parsed.filter((clause) => gold.has(clause)).length / parsed.length).toBeGreaterThan(0.75);
  });
});

describe("any UD language", () => {
  const lives = `Asun asua VERB _ ${FIN} 0 root; kerrostalossa kerros#talo NOUN _ Case=Ine 1 obl`;

  test("a case-marked oblique is a p, and the pp stage splits it by case", async () => {
    const [clause] = await clausesOf(conllu(lives), { lang: "fi" });
    expect(clause.frames).toEqual(["np", "n"]);
    expect(slotsOf(clause)).toEqual(["subject", "oblique Ine kerrostalo"]);
    const { views } = await features(await count(streamOf(conllu(lives)), { lang: "fi" }), { use: ["pp:verbs=1"] });
    expect(views[0].features).toEqual(["np:Ine"]);
  });

  test("a passive that only the verb's form marks is turned into the active", async () => {
    const tree = "Kitap kitap NOUN _ Case=Nom 2 nsubj; okundu oku VERB _ Mood=Ind|Voice=Pass 0 root";
    expect(slotsOf((await clausesOf(conllu(tree), { lang: "tr" }))[0])).toEqual(["subject", "object Acc kitap"]);
  });

  test("the grammar gives the frames of a changed clause without its tree", async () => {
    const [clause] = await clausesOf(conllu(lives), { lang: "fi" });
    expect(universalGrammar().frames({ ...clause, slots: clause.slots.slice(0, 1) })).toEqual(["n"]);
  });

  test("an inherent reflexive is an r", async () => {
    const tree = `Il il PRON _ _ 3 nsubj; se soi PRON _ _ 3 expl:pv; lève lever VERB _ ${FIN} 0 root`;
    expect(await framesOf("fr", tree)).toEqual(["lever nr"]);
  });

  test.each(["xx", "finnish", "deu", "de-AT", "*"])("the code %s is refused", async (lang) => {
    await expect(framesOf(lang, lives)).rejects.toThrow(/there is no language called.*such as fi/);
  });

  test("text without trees is refused", async () => {
    await expect(framesOf("fi", `Asun asua VERB _ ${FIN} _ _`)).rejects.toThrow(/no parse/);
  });

  test.skipIf(!DATA).each([
    ["fi", "fi_tdt", "Ine"],
    ["fr", "fr_gsd", "à"],
    ["tr", "tr_boun", "Dat"],
  ])("%s has many transitive clauses and obliques", async (lang, treebank, mark) => {
    const clauses = await clausesOf(readFileSync(join(DATA, `more/${treebank}-ud-test.conllu`), "utf8"), { lang });
    const share = (holds) => clauses.filter(holds).length / clauses.length;
    expect(share(({ frames }) => frames.includes("na"))).toBeGreaterThan(0.2);
    expect(share(({ slots }) => slots.some((slot) => markOf(slot) === mark))).toBeGreaterThan(0.05);
  });

  test("the example language has under 40 lines, and works from outside on trees and on tags", () => {
    const source = readFileSync(join(ROOT, "examples/plugins/language.mjs"), "utf8");
    expect(source.split("\n").length).toBeLessThan(40);
    mkdirSync(join(scratch, "node_modules"));
    symlinkSync(ROOT, join(scratch, "node_modules/verbclass"));
    file("package.json", '{"type": "module"}');
    file("finnish.js", source);
    const tree = `Tiedän tietää VERB _ ${FIN} 0 root; että että SCONJ _ _ 3 mark; asut asua VERB _ ${FIN} 1 ccomp;
      talossa talo NOUN _ Case=Ine 3 obl`;
    const input = conllu(tree, tree.replace(/\d \w+/g, "_ _"));
    const { stdout } = sh("verbclass extract --plugin ./finnish.js --lang fi --format tsv", { input });
    const expected = ["tietää ns-että ", "asua np Ine"];
    expect(rowsOf(stdout).map((row) => `${row.verb} ${row.frame} ${row.preps}`)).toEqual([...expected, ...expected]);
  });
});

describe("multi-word verbs", () => {
  const clause = (verb, noun) =>
    `${verb} ${verb} VERB _ ${FIN} 0 root; ${noun} ${noun} NOUN _ _ 1 obj; in in ADP _ _ 4 case; it it PRON _ _ 1 obl`;
  const corpus = conllu(
    ...Array(8).fill(clause("take", "part")),
    ...["take", "see", "buy", "sell", "read"].flatMap((verb) => Array(6).fill(clause(verb, "book"))),
  );

  test("a noun that keeps to one verb is found, and one that many verbs share is not", async () => {
    expect(await multiwords(streamOf(corpus), { lang: "en" })).toMatchObject([
      { verb: "take part", base: "take", position: "object", head: "part", frequency: 8, share: 1 },
    ]);
  });

  test("the unit is a verb of its own, without the fixed complement", () => {
    file("en.conllu", corpus);
    const { stdout } = sh(`verbclass multiwords en.conllu --lang en -o units.tsv &&
      verbclass extract en.conllu --lang en --multiwords units.tsv --format tsv`);
    const rows = rowsOf(stdout).map((row) => `${row.verb} ${row.frame}`);
    expect([...new Set(rows)].slice(0, 2)).toEqual(["take part np", "take nap"]);
  });

  test("lemma repair leaves a German unit alone", async () => {
    const tree = `Es es PRON PPER Case=Nom 2 nsubj; spielt spielen VERB VVFIN ${FIN} 0 root; Rolle Rolle NOUN NN Case=Acc 2 obj`;
    const german = conllu(tree, tree.replaceAll("Rolle", "Schach"));
    const options = {
      lang: "de",
      multiwords: [{ verb: "spielen Rolle", base: "spielen", position: "Acc", head: "Rolle" }],
    };
    const counts = await count(streamOf(german), options);
    expect((await features(counts, { preset: "d1" })).verbs).toEqual(["spielen", "spielen Rolle"]);
    for (const entries of [await lexicon(counts), await lexicon(streamOf(german), options)].map(
      (made) => made.entries,
    )) {
      expect(entries.map(({ verb }) => verb)).toEqual(["spielen", "spielen Rolle"]);
    }
  });

  test("units cannot be joined once the sentences are gone", async () => {
    const units = await multiwords(streamOf(corpus), { lang: "en" });
    const counts = await count(streamOf(corpus), { lang: "en" });
    await expect(run(counts, { multiwords: units })).rejects.toThrow(/--multiwords needs single clauses/);
  });

  test("a row with an empty cell is refused with its line", async () => {
    await expect(readMultiwords(file("bad.tsv", "verb\tbase\tposition\thead\ntake part\ttake\n"))).rejects.toThrow(
      /bad.tsv:2/,
    );
  });
});
