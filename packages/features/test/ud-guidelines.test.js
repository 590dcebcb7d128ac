import { readFileSync } from "node:fs";
import { join } from "node:path";
import { markOf } from "verbclass";
import { describe, expect, test } from "vitest";
import { checkTrees, treebanksIn } from "../../../scripts/check-trees.js";
import { clausesOf, conllu, DATA, file } from "../../../test/support.js";

const FIN = "VerbForm=Fin";
const named = (clauses) =>
  clauses.map(({ verb, frames, voice }) => [verb, frames[0], voice === "passive" && voice].filter(Boolean).join(" "));
const framesOf = async (lang, ...trees) => named(await clausesOf(conllu(...trees), { lang })).join(", ");
const slotsOf = async (lang, tree) =>
  (await clausesOf(conllu(tree), { lang }))[0].slots.map((slot) =>
    [slot.function, markOf(slot), slot.head].filter(Boolean).join(" "),
  );

describe("files that were once misread", () => {
  test.each([
    ["es-a.conllu", "es", "ver na, ver na"],
    ["ja-wo.conllu", "ja", "読む na"],
    ["zh-ba.conllu", "zh", "卖 na"],
    ["pl-spacy.conllu", "pl", "kupić na, kupować na"],
    ["cs-past.conllu", "cs", "říci ns, přijít n"],
    ["cs-question.conllu", "cs", "vědět ns-w, spát n, vědět ns-w, spát n"],
    ["it-si.conllu", "it", "vergognare nr, vergognare nr"],
    ["es-impers.conllu", "es", "vivir n"],
    ["latin-deponent.conllu", "la", "sequor na"],
    ["latin-deponent.conllu", "ud", "sequor na"],
    ["ko.conllu", "ko", "먹다 na, 먹다 na"],
    ["fa-lvc.conllu", "fa", "کار کرد n, صحبت کرد n"],
    ["dutch-particle.conllu", "nl", "opbellen na, opbellen na"],
    ["dutch-particle.conllu", "nld", "opbellen na, opbellen na"],
    ["dutch-particle.conllu", "nl-BE", "opbellen na, opbellen na"],
    ["ar-prt.conllu", "ar", "كَتَب n"],
    ["corenlp-fr.json", "fr", "vouloir ni, dormir n"],
    ["corenlp-zh.json", "zh", "吃 na"],
    ["korp.vrt", "fi", "syödä na"],
  ])("%s as %s gives %s", async (name, lang, expected) => {
    const text = readFileSync(join(import.meta.dirname, "ud-cases", name), "utf8");
    expect(named(await clausesOf(text, { lang })).join(", ")).toBe(expected);
  });
});

describe("a clause keeps what its tree says", () => {
  test.each([
    [
      "an indirect object stays one under a case marker",
      "ro",
      `Dau da VERB _ ${FIN} 0 root; la la ADP _ _ 3 case; copii copil NOUN _ _ 1 iobj`,
      "da nd",
    ],
    [
      "a clitic that doubles an object fills no slot",
      "el",
      `τον εγώ PRON _ Case=Acc 2 expl; είδα βλέπω VERB _ ${FIN} 0 root; Νίκο Νίκος PROPN _ Case=Acc 2 obj`,
      "βλέπω na",
    ],
    [
      "a clitic in the person of its verb is reflexive",
      "it",
      `Mi mi PRON _ Clitic=Yes|Person=1 2 expl; pento pentire VERB _ Person=1|${FIN} 0 root`,
      "pentire nr",
    ],
    [
      "an accusative alone is the direct object",
      "pl",
      `Ma mieć VERB _ ${FIN} 0 root; brata brat NOUN _ Case=Acc 1 iobj`,
      "mieć na",
    ],
    ["a pronoun as the copula is no verb", "he", "הוא הוא PRON _ _ 2 cop; מורה מורה NOUN _ _ 0 root", ""],
    [
      "a clause needs no verb",
      "ru",
      `Знаю знать VERB _ ${FIN} 0 root; он он PRON _ _ 3 nsubj; врач врач NOUN _ _ 1 ccomp`,
      "знать ns",
    ],
    [
      "an infinitive may be tagged as a noun",
      "ga",
      "Thosaigh tosaigh VERB _ Mood=Ind 0 root; rith rith NOUN _ VerbForm=Vnoun 1 xcomp",
      "tosaigh ni",
    ],
    [
      "a question word may follow a preposition",
      "cs",
      `Vím vědět VERB _ ${FIN} 0 root; v v ADP _ _ 4 case; jakém jaký DET _ PronType=Int,Rel 4 det;
       domě dům NOUN _ _ 5 obl; spí spát VERB _ ${FIN} 1 ccomp`,
      "vědět ns-w, spát np",
    ],
    [
      "the first verb of a series takes the object of the second",
      "vi",
      "tìm tìm VERB V _ 0 root; thấy thấy VERB V _ 1 compound:svc; sách sách NOUN N _ 2 obj",
      "tìm na",
    ],
    [
      "a light verb under its noun forms a unit with it",
      "tr",
      `Planı plan NOUN _ Case=Acc 2 obj; kabul kabul NOUN _ _ 0 root; etti et VERB _ Person=3|Tense=Past 2 compound`,
      "kabul et na",
    ],
    [
      "the verb in a compound noun is none",
      "id",
      "ruang ruang NOUN _ _ 0 root; tunggu tunggu VERB _ Mood=Ind 1 compound",
      "",
    ],
    [
      "a plain compound makes a unit in Basque",
      "eu",
      `hitz hitz NOUN _ _ 2 compound; egin egin VERB _ _ 0 root`,
      "hitz egin n",
    ],
    ["a verb may have the tag NN of another tagset", "ur", "کر کرنا VERB NN _ 0 root", "کرنا n"],
    [
      "a phrase that is labelled as one of time is an adjunct",
      "ru",
      `Спал спать VERB _ ${FIN} 0 root; ночь ночь NOUN _ Case=Acc 1 obl:tmod`,
      "спать n",
    ],
    [
      "a passive with a dropped subject has an object",
      "ar",
      "قتل قَتَل VERB _ Mood=Ind|Voice=Pass 0 root",
      "قَتَل na passive",
    ],
    ["an impersonal passive has none", "fi", `Mennään mennä VERB _ ${FIN}|Voice=Pass 0 root`, "mennä n passive"],
    ["a deponent is active without a subject too", "la", `Loquitur loquor VERB _ ${FIN}|Voice=Pass 0 root`, "loquor n"],
    [
      "a participle that modifies a noun is passive",
      "it",
      "moneta moneta NOUN _ _ 0 root; usata usare VERB _ Tense=Past|VerbForm=Part 1 acl",
      "usare na passive",
    ],
    [
      "a passive participle may be tagged as an adjective",
      "pl",
      `Dom dom NOUN _ _ 3 nsubj:pass; został zostać AUX _ ${FIN} 3 aux:pass; kupiony kupić ADJ _ VerbForm=Part 0 root`,
      "kupić na passive",
    ],
    [
      "but an adjective's lemma names no verb",
      "cs",
      `Byl být AUX _ ${FIN} 2 aux:pass; koupen koupený ADJ _ VerbForm=Part 0 root`,
      "",
    ],
  ])("%s", async (_, lang, tree, expected) => {
    expect(await framesOf(lang, tree)).toBe(expected);
  });

  test("of two subjects in a passive, the plain one is the agent", async () => {
    const tree = "书 书 NOUN _ _ 4 nsubj:pass; 被 被 AUX _ _ 4 aux:pass; 他 他 PRON _ _ 4 nsubj; 卖 卖 VERB _ _ 0 root";
    expect(await slotsOf("zh", tree)).toEqual(["object 书", "subject 他"]);
  });

  test("a Korean case particle is an adposition, and no part of the noun", async () => {
    const tree = "집으로 집+으로 ADV NNG+JKB _ 2 advmod; 출발했다 출발+하+았+다 VERB NNG+XSV+EP+EF _ 0 root";
    expect(await framesOf("ko", tree)).toBe("출발하다 np");
    expect(await slotsOf("ko", tree)).toEqual(["subject", "oblique 로 집"]);
  });

  test("the Swedish tag VB is not taken for an English infinitive", async () => {
    const [clause] = await clausesOf(conllu("Sover sova _ VB PRS|AKT 0 root"), { lang: "sv" });
    expect(clause.construction).toBe("finite");
  });

  test.each(["fixed", "mark", "compound", "compound:vv", "flat", "flat:name", "case", "aux"])(
    "a verb labelled %s heads no clause",
    async (label) => {
      expect(await framesOf("ud", `a a VERB _ _ 0 root; b b VERB _ _ 1 ${label}`)).toBe("a n");
    },
  );
});

describe("the check against gold trees", () => {
  test("it notices what a clause has lost", async () => {
    const tree = "1 1 VERB _ _ 0 root; casa casa NOUN _ _ 1 obj";
    const { objects, verbs } = await checkTrees(file("lost.conllu", conllu(tree, tree.replace("1 1", "ve ver"))), "es");
    expect(objects).toEqual({ total: 2, misses: ["line 1, word 2: casa"] });
    expect(verbs).toEqual({ total: 2, misses: ["line 1, word 1: 1"] });
  });

  test("a German clause whose head is tagged as an adjective fills its slot", async () => {
    const tree = `sagt sagen VERB VVFIN ${FIN} 0 root; dass dass SCONJ KOUS _ 4 mark; er er PRON PPER _ 4 nsubj;
      tätig tätig ADJ ADJD _ 1 ccomp; ist sein AUX VAFIN ${FIN} 4 aux`;
    expect(await framesOf("de", tree)).toBe("sagen ns-dass");
  });

  const treebanks = DATA ? treebanksIn(DATA) : [];
  test.skipIf(!DATA)("every treebank keeps 97 of 100 by every measure", { timeout: 120_000 }, async () => {
    expect(treebanks.length).toBeGreaterThan(20);
    for (const { file: path, lang } of treebanks) {
      for (const [measure, { total, misses }] of Object.entries(await checkTrees(path, lang))) {
        expect.soft(misses.length, `${measure} in ${path}`).toBeLessThanOrEqual(0.03 * total);
      }
    }
  });
});
