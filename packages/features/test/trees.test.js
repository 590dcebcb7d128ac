import { describe, expect, test } from "vitest";
import { HALVES, scoreEnglish, scoreGerman } from "../../../scripts/score-trees.js";
import { clausesOf, DATA } from "../../../test/support.js";

/** Each clause as its verb and the heads of its slots, as in `give subject:Kim object:book`. */
async function read(text, lang) {
  const describeSlot = (slot) => `${slot.function}:${slot.preposition ? `${slot.preposition}+` : ""}${slot.head}`;
  const clauses = await clausesOf(text, { lang });
  return clauses.map(({ verb, slots }) =>
    [
      verb,
      ...slots
        .filter(({ head }) => head)
        .map(describeSlot)
        .sort(),
    ].join(" "),
  );
}

describe("English trees", () => {
  test.each([
    [
      "two objects, with function tags and an outer bracket",
      "( (S (NP-SBJ (NNP Kim)) (VP (VBD gave) (NP (NNS goats)) (NP (DT an) (NN apple)) (NP-TMP (NN June))) (. .)) )",
      ["give adjunct:june indirect:goat object:apple subject:Kim"],
    ],
    [
      "a passive with a trace",
      `(TOP (S (NP-SBJ-1 (NNS Goats)) (VP (VBD were) (VP (VBN fed) (NP (-NONE- *-1)) (PP (IN by) (NP-LGS (NNP Kim)))))))`,
      ["feed object:goat subject:Kim"],
    ],
    [
      "a question whose trace lies in a lower clause",
      `(SBARQ (WHNP-1 (WDT Which) (NN goat)) (SQ (VBD did) (NP-SBJ (NNP Kim)) (VP (VB say) (SBAR (-NONE- 0)
        (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD ate) (NP (NN hay))))))))`,
      ["say clause:eat subject:Kim", "eat object:hay subject:goat"],
    ],
    [
      "a fronted quotation",
      `(SINV (S-TPC-1 (NP-SBJ (NNS Goats)) (VP (VBP sing))) (, ,) (VP (VBD sighed) (S (-NONE- *T*-1))) (NP-SBJ (NNP Kim)))`,
      ["sing subject:goat", "sigh clause:sing subject:Kim"],
    ],
    [
      "a parser's question, without a trace",
      "(ROOT (SBARQ (WHNP (WDT Which) (NN goat)) (SQ (VBD did) (NP (NNP Kim)) (VP (VB talk) (PP (IN about))))))",
      ["talk oblique:about+goat subject:Kim"],
    ],
    [
      "a parser's small clause and particle",
      "(S (NP (NNP Kim)) (VP (VBD wanted) (S (NP (NNS goats)) (VP (TO to) (VP (VB give) (PRT (RP up)))))))",
      ["want infinitive:give object:goat subject:Kim", "give up subject:goat"],
    ],
    [
      "a negated clause without a complementiser",
      "(S (NP (NNP Kim)) (VP (VBD said) (SBAR (S (NP (NNS goats)) (VP (VBP do) (RB not) (VP (VB sing)))))))",
      ["say clause:sing subject:Kim", "sing subject:goat"],
    ],
    [
      "the Berkeley parser's binary trees with their states",
      "( (S-3 (@S-1 (NP-7 (NNP-2 Kim)) (VP-0 (VBZ-1 feeds) (NP-2 (NNS-4 goats)))) (.-0 .)) )\n(())\n",
      ["feed object:goat subject:Kim"],
    ],
    [
      "a historical corpus",
      `( (CODE <P_12>))
( (IP-MAT (CONJ and) (NP-SBJ (D the) (N king)) (HVD hadde) (VBN sent) (CODE {COM:torn page}) (NP-OB2 (NPR Joan))
    (NP-OB1 (NS letters) (CP-REL (WNP-1 (WPRO which)) (C 0)
      (IP-SUB (NP-SBJ *T*-1) (BED weren) (VAN sealed) (PP (P with) (NP (N wax)))))) (. .)) (ID TALE,12.3))`,
      ["send indirect:Joan object:letter subject:king", expect.stringMatching(/^seal object:\w+ oblique:with\+wax$/)],
    ],
  ])("%s", async (_, text, expected) => expect(await read(text, "en")).toEqual(expected));

  test("tokens are numbered without traces, codes and ids, and the ID names the sentence", async () => {
    const text = "( (IP-MAT (CODE <P_1>) (CONJ and) (NP-SBJ *con*) (VBD wept) (. .)) (ID TALE,1.2))";
    const [{ token, sentence }] = await clausesOf(text, { lang: "en" });
    expect([token, sentence.id, sentence.text]).toEqual([2, "TALE,1.2", "and wept ."]);
  });

  test("escaped and bare brackets are words", async () => {
    const text = "(S (NP (NNP Kim) (-LRB- -LRB-) (CD 1\\/2) (-RRB- -RRB-) (-LRB- () (-RRB- ))) (VP (VBZ sings)))";
    expect((await clausesOf(text, { lang: "en" }))[0].sentence.text).toBe("Kim ( 1/2 ) ( ) sings");
  });
});

describe("German trees", () => {
  const GIVING = ["geben indirect:Kind object:Apfel subject:Oma"];
  test.each([
    [
      "edge labels in brackets",
      `(VROOT (S (NP-DA (ART-NK Dem) (NN-NK Kind)) (VAFIN-HD hat) (NN-SB Oma) (VP-OC (NN-OA Äpfel) (VVPP-HD gegeben))) ($( -))`,
      GIVING,
    ],
    [
      "benepar's and Stanza's trees, without functions",
      "(S (NP (ART Dem) (NN Kind)) (VVFIN gab) (NN Oma) (NP (ART einen) (NN Apfel)) ($*LRB* -) ($. .))",
      GIVING,
    ],
    [
      "CoreNLP's trees, with universal tags",
      "(ROOT (S (NP (DET Dem) (NOUN Kind)) (AUX hat) (NOUN Oma) (VP (NP (DET einen) (NOUN Apfel)) (VERB gegeben)) (PUNCT .)))",
      GIVING,
    ],
    [
      "the lemmas and features of SPMRL",
      "(S (NN-SB##lem=Großmutter|case=nom## Oma) (VVFIN-HD##lem=lachen|tense=pres## lacht))",
      ["lachen subject:Großmutter"],
    ],
    [
      "a flat prepositional phrase and a particle",
      "(S (NN Oma) (VVFIN denkt) (PP (APPR über) (ART den) (ADJA alten) (NN Plan)) (PTKVZ nach))",
      ["nachdenken oblique:über+Plan subject:Oma"],
    ],
    [
      "topological fields with a verb complex",
      `(SIMPX (VF:- (NX:ON (NN:HD Oma))) (LK:- (VXFIN:HD (VVFIN:HD sagt))) (NF:- (SIMPX:OS (C:- (KOUS:- dass))
        (MF:- (NX=ORG:ON (ART:- das) (NN:HD Haus)) (PX:OPP (APPR:- an) (NX:HD (NE:HD Kim))))
        (VC:- (VXINF:OV (VVPP:HD verkauft)) (VXINF:OV (VAPP:HD worden)) (VXFIN:HD (VAFIN:HD ist))))))`,
      ["sagen clause:verkaufen subject:Oma", "verkaufen object:Haus oblique:an+Kim"],
    ],
    [
      "coordinated fields",
      `(SIMPX (VF (NX-ON (NN-HD Oma))) (FKOORD (FKONJ-KONJ (LK (VXFIN-HD (VVFIN-HD steht))) (VC (PTKVZ-VPT auf))) (KON und)
        (FKONJ-KONJ (LK (VXFIN-HD (VVFIN-HD kocht))) (MF (NX-OA (NN-HD Tee))))))`,
      ["aufstehen subject:Oma", "kochen object:Tee subject:Oma"],
    ],
    [
      "topological fields without functions",
      "(SIMPX (VF (NX (ART Dem) (NN Kind))) (LK (VXFIN (VVFIN gab))) (MF (NX (NN Oma)) (NX (ART einen) (NN Apfel))))",
      GIVING,
    ],
  ])("%s", async (_, text, expected) => expect(await read(text, "de")).toEqual(expected));
});

test("trees of an unknown treebank are refused with their labels", async () => {
  const text = "(SENT (VN (CLS Il) (V voit)) (NP (DET le) (NC chat) (AP (ADJ noir))) (PP (P de) (NPP Paris)))";
  await expect(clausesOf(text, { lang: "fr" })).rejects.toThrow(/found tags such as .*"CLS".*no head rules/);
});

describe.skipIf(!DATA).each(HALVES)("the %s half of the documents", (half) => {
  test.each([
    [false, 88],
    [true, 80],
  ])("English brackets (functions stripped: %s) give the frames of gold UD", async (bare, least) => {
    const { inBoth, sameFrame } = await scoreEnglish(DATA, half, bare);
    expect(inBoth).toBeGreaterThanOrEqual(90);
    expect(sameFrame).toBeGreaterThanOrEqual(least);
  });

  test("TIGER-XML gives the frames of ParZu's parses", async () => {
    expect((await scoreGerman(DATA, half, false)).sameFrame).toBeGreaterThanOrEqual(75);
  });
});
