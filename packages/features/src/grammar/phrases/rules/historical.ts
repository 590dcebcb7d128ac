import type { HeadRules } from "../head-rules.ts";
import type { Pattern } from "../patterns.ts";

const FULL_VERB = "VB* VAG* VAN*";
const BE = "BE* BAG*";
const HAVE = "HV* HAG* HAN*";
const DO = "DO* DAG* DAN*";
const VERB = `${FULL_VERB} ${BE} ${HAVE} ${DO} MD* AX*`;
const PASSIVE_PARTICIPLE = "VAN* HAN* DAN*";
const NOUN = "N N$ NS NS$ NPR* PRO PRO+N MAN ONE OTHER* WPRO Q+N Q+ONE ADJ+N N+N";
const CLAUSE = "IP RRC";
const PUNCTUATION = `, . ' " \` PUNC`;
const ADJUNCT = "-ADV -ADT -PRP -DEG -TMP -MSR -LOC -DIR -ABS";

/** The Old English corpus has cases where the later ones have functions. */
const SUBJECT: Pattern = ["-SBJ", { is: "NP-NOM", not: "-PRD -VOC -PRN -LFD" }];
const SMALL_CLAUSE: Pattern = { is: "IP-INF IP-SMC IP-PPL-OB1", in: "IP", not: [ADJUNCT, { has: "FOR" }] };

/** The Penn tag for each form of a verb. Passive and perfect participles have tags of their own here. */
const FORMS: [tags: string, xpos: string][] = [
  ["VAG* BAG* HAG* DAG*", "VBG"],
  [`VBN* BEN* HVN* DON* ${PASSIVE_PARTICIPLE}`, "VBN"],
  ["VBD* BED* HVD* DOD* AXD*", "VBD"],
  ["VBP* BEP* HVP* DOP* AXP* VBI* BEI* HVI* DOI*", "VBP"],
  ["MD*", "MD"],
  [VERB, "VB"],
];

/** These verbs have tags of their own, so their lemmas are known in any spelling. */
const LEMMAS: [tags: string, lemma: string][] = [
  [BE, "be"],
  [HAVE, "have"],
  [DO, "do"],
];

const OTHER_TAGS = Object.entries({
  NN: "N N$ Q+N Q+ONE ADJ+N N+N",
  NNS: "NS NS$",
  NNP: "NPR*",
  PRP: "PRO MAN",
  PRP$: "PRO$",
  WP: "WPRO",
  WDT: "WD",
  WRB: "WADV",
  DT: "D Q",
  IN: "P C WQ FOR",
  CC: "CONJ",
  JJ: "ADJ*",
  RB: "ADV* NEG ALSO FP",
  CD: "NUM ONE",
});

/**
 * The Penn Parsed Corpora of Historical English and their kin. They have no verb phrase: verbs and arguments are all
 * children of IP. The relations are those of Universal Dependencies.
 */
export const HISTORICAL: HeadRules = {
  name: "the Penn historical corpora",
  categories: `${CLAUSE} CP NP NX PP ADJP ADJX ADVP ADVX QP QX NUMP CONJP WNP WPP WADJP WADVP WQP INTJP FRAG QTP LATIN
    FOREIGN REF META METADATA X XX ${VERB} ${NOUN} ADJ ADV P NUM`,
  tags: `${VERB} ${NOUN} ${OTHER_TAGS.map(([, tags]) => tags).join(" ")} ${PUNCTUATION} TO RP* EX SUCH QR QS ELSE INTJ FW X`,
  empty: ["ID CODE LB METADATA", { in: "CODE METADATA" }, { word: /^\*(\w+\*)?(-\d+)?$/ }, { word: "0", not: "NUM" }],
  heads: [
    [{ is: CLAUSE, has: "CONJP", not: { has: VERB } }, CLAUSE],
    [CLAUSE, FULL_VERB, { last: `${HAVE} ${DO}` }],
    [{ is: CLAUSE, not: { has: { is: "NP", has: "EX" } } }, "-PRD", { is: "ADJP", not: "-SPR" }, "NP-OB1", "PP"],
    [CLAUSE, { last: BE }, "MD*"],
    ["CP", "IP", "CP"],
    ["PP WPP", { is: "NP WNP CP IP", after: "P" }, "PP", { last: { not: `P ${PUNCTUATION}` } }],
    ["NP NX WNP", { last: NOUN }, { is: "NP NX", not: "-POS -PRN" }, { last: "D Q* NUM* ADJ*" }],
    ["ADJP WADJP", { last: "ADJ* VAN VAG" }],
    ["ADVP WADVP", { last: "ADV* WADV" }],
    ["CONJP", { not: `CONJ ${PUNCTUATION}` }],
  ],
  relations: [
    [PUNCTUATION, "punct"],
    ["CONJ", "cc"],
    ["CONJP", "conj"],
    [{ is: VERB, in: VERB }, "conj"],
    ["INTJ INTJP", "discourse"],
    ["-VOC", "vocative"],
    ["-LFD", "dislocated"],
    [{ is: "-PRN", in: "NP" }, "appos"],
    ["-PRN", "parataxis"],
    [{ is: "RP", in: CLAUSE }, "compound:prt"],
    [["C TO FOR WQ", { is: "P", before: "CP IP" }], "mark"],
    ["P", "case"],
    [{ is: BE, in: { is: CLAUSE, has: PASSIVE_PARTICIPLE } }, "aux:pass"],
    [{ is: BE, in: { is: CLAUSE, not: { tag: VERB } } }, "cop"],
    [{ is: FULL_VERB, in: CLAUSE }, "xcomp"],
    [{ is: VERB, in: CLAUSE }, "aux"],
    [{ is: "NP", tag: "EX" }, "expl"],
    [{ is: SUBJECT, in: SMALL_CLAUSE }, "obj", "raised"],
    ["CP-SBJ IP-SBJ", "csubj"],
    [{ is: SUBJECT, in: { has: PASSIVE_PARTICIPLE } }, "nsubj:pass"],
    [SUBJECT, "nsubj"],
    [{ is: "NP", in: { is: CLAUSE, has: { tag: "EX" } }, not: ADJUNCT }, "nsubj"],
    [{ is: "CP-REL CP-FRL", in: "NP NX" }, "acl:relcl"],
    [{ is: "CP IP RRC", in: "NP NX" }, "acl"],
    [["PRO$ N$ NS$ NPR$ -POS"], "nmod:poss"],
    ["D WD Q", "det"],
    [{ is: `ADJ* ${VERB}`, in: "NP NX WNP" }, "amod"],
    [{ is: "NP PP", in: "NP NX WNP" }, "nmod"],
    [NOUN, "compound"],
    [
      [
        { is: "CP IP", head: ADJUNCT },
        { is: "PP", has: "CP IP" },
      ],
      "advcl",
    ],
    ["CP-THT CP-QUE IP-MAT-SPE IP-IMP-SPE QTP", "ccomp"],
    ["IP-INF IP-SMC IP-OB1 -SPR -PRD", "xcomp"],
    ["CP IP", "advcl"],
    [{ is: "NP", head: ADJUNCT }, "obl:tmod"],
    ["NP-OB2 NP-DTV NP-DAT", "iobj"],
    ["NP-OB1 NP-ACC NP-GEN NP-RFL", "obj"],
    ["PP WPP", "obl"],
    [{ is: "ADJP", in: CLAUSE }, "xcomp"],
    ["ADV* WADV* NEG ALSO FP", "advmod"],
  ],
  words: [
    ...LEMMAS.flatMap(([verb, lemma]) =>
      FORMS.map(
        ([form, xpos]) =>
          [
            { is: verb, tag: form },
            { xpos, lemma },
          ] as const,
      ),
    ),
    ...FORMS.map(([form, xpos]) => [form, { xpos }] as const),
    ["PRO+N", { xpos: "PRP", feats: "Reflex=Yes" }],
    ...OTHER_TAGS.map(([xpos, tags]) => [tags, { xpos }] as const),
  ],
};
