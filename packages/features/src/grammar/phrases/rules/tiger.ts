import type { HeadRules } from "../head-rules.ts";
import type { Pattern } from "../patterns.ts";
import {
  ACCUSATIVE,
  ADPOSITION,
  DATIVE,
  FINITE_VERB,
  NOMINATIVE,
  PRONOUN,
  PUNCTUATION,
  STTS,
  STTS_SPELLINGS,
  VERB,
} from "./stts.ts";

/** The edge labels, which are the relations as they stand. */
const EDGES =
  `AC ADC AG AMS APP AVC CC CD CJ CM CP CVC DA DM EP JU MNR MO NG NK NMC OA OA2 OC OG OP PAR PD PG PH PM PNC RC RE
  RS SB SBP SP SVP UC VO`.split(/\s+/);
const COORDINATION = "CS CVP CVZ CNP CPP CAP CAVP CAC CCP CO";
const CLAUSE = "S VP";
const NOMINAL = `NP CNP PN MPN NN NE NNE ${PRONOUN}`;

/** CoreNLP's German trees have universal tags. The phrase that a verb stands in shows whether it is finite. */
const PARTICIPLE = /t$|^\p{L}*ge\p{L}{3,}en$|^worden$/u;
const UNIVERSAL_TAGS: NonNullable<HeadRules["retag"]> = [
  [{ is: "VERB", in: "VP", word: PARTICIPLE }, "VVPP"],
  [
    { is: "VERB", in: "VP", word: /^(ab|an|auf|aus|bei|durch|ein|fest|her|hin|mit|nach|um|vor|weg|zu|zurück)zu/ },
    "VVIZU",
  ],
  [{ is: "VERB", in: "VP VZ CVP" }, "VVINF"],
  ["VERB", "VVFIN"],
  [{ is: "AUX", in: "VP", word: PARTICIPLE }, "VAPP"],
  [{ is: "AUX", in: "VP VZ" }, "VAINF"],
  ["AUX", "VAFIN"],
  [{ is: "ADP", in: CLAUSE }, "PTKVZ"],
  [{ is: "PART", word: "zu" }, "PTKZU"],
  [{ is: "PRON", word: "sich" }, "PRF"],
  [{ is: "PRON", in: "NP PP", before: "NOUN" }, "PIAT"],
  [{ is: "PRON", word: "der die das dem den denen", in: { is: "S", in: "NP PP" } }, "PRELS"],
  [{ is: "ADJ", in: `${CLAUSE} AP` }, "ADJD"],
  ...Object.entries({
    NOUN: "NN",
    PROPN: "NE",
    PRON: "PPER",
    DET: "ART",
    ADP: "APPR",
    ADJ: "ADJA",
    NUM: "CARD",
    CCONJ: "KON",
    SCONJ: "KOUS",
    PART: "PTKNEG",
    PUNCT: "$.",
  }),
];

// The following patterns guess the functions in a parser's trees, which have no edge labels or only a few.
const TIME: Pattern = {
  word: /^(jahre?n?|monate?|wochen?|tage?|stunden?|minuten|abend|morgen|nacht|mal|anfang|ende|mitte|\p{L}+tag|mittwoch)$/u,
  not: { has: "APPR" },
};
const ARGUMENT: Pattern = { is: NOMINAL, not: [TIME, { has: "KOKOM" }, EDGES.map((edge) => `-${edge}`).join(" ")] };
const MAY_BE_SUBJECT: Pattern = { is: ARGUMENT, not: [ACCUSATIVE, DATIVE] };
const SUBJECT: Pattern = {
  is: [
    { is: ARGUMENT, head: NOMINATIVE },
    { is: MAY_BE_SUBJECT, not: [{ after: MAY_BE_SUBJECT }, { before: { is: ARGUMENT, head: NOMINATIVE } }] },
  ],
  in: { is: "S", not: { has: "-SB" } },
};
const COPULA: Pattern = {
  is: CLAUSE,
  word: /^(bin|bist|ist|sind|seid?|seien|sein|w[aä]r(e?n|e|s?t)?|gewesen|w[eiuü]rd(en?|et)?|wirst|geworden|bl(ei|ie)b(en?|s?t)?|geblieben)$/,
  not: { has: "VP CVP" },
};
const ADVERBIAL_CLAUSE: Pattern = { head: { has: ["KOUI", { is: "KOUS", not: { word: "dass daß ob" } }] } };

/** The TIGER and NEGRA treebanks, and the parsers trained on them. The relations are TIGER's, as spaCy has them. */
export const TIGER: HeadRules = {
  name: "TIGER",
  categories: `${CLAUSE} ${COORDINATION} NP PP AP AVP AA VZ PN MPN MTA NM CH DL ISU QL NUR`,
  tags: `${STTS} VERB AUX NOUN PROPN PRON DET ADP ADJ NUM CCONJ SCONJ PART PUNCT INTJ X`,
  empty: { word: /^\*t\d*\*(-\d+)?$/ },
  retag: [...STTS_SPELLINGS, ...UNIVERSAL_TAGS],
  // A prepositional phrase is flat here: the article and the noun are siblings of the preposition.
  group: [
    { in: "PP", not: [`-AC -MO -CM -PH -RE ${ADPOSITION} APZR PROAV ${PUNCTUATION}`, { before: "APPR APPRART" }] },
    "NP-NK",
  ],
  heads: [
    [COORDINATION, "-CJ", { not: `KON ${PUNCTUATION}` }],
    ["DL", "-DH", { last: "S" }],
    ["PP", "-PH", { is: "-AC", tag: ADPOSITION }, ADPOSITION, "-AC", "PROAV"],
    [
      "NP",
      "-PH",
      { is: "NN", not: "-AG -GL -GR -APP -MO -PAR" },
      { is: `NE NNE PN MPN CNP NP ${PRONOUN}`, not: ["-AG -GL -GR -APP -MO -PAR -CC -RC", { before: "CNP-NK" }] },
      { last: "-NK" },
      { last: "CARD ADJA AP NM" },
    ],
    ["*", "-HD", "-PH"],
    // A clause whose finite verb is shared with the one before has no head of its own.
    ["S", FINITE_VERB, "-OC", VERB, "VP CVP", "-PD"],
    ["VP VZ", { last: `VZ CVZ ${VERB}` }, "-OC", "VP"],
    ["AP AVP AA PN MPN", { last: "ADJ* ADV PROAV NE" }],
  ],
  relations: [
    [PUNCTUATION, "punct"],
    ...EDGES.map((edge) => [`-${edge}`, edge.toLowerCase()] as const),
    ["-GL -GR", "ag"],

    ["KON", "cd"],
    [{ in: COORDINATION }, "cj"],
    ["PTKZU", "pm"],
    ["PTKVZ", "svp"],
    ["PTKNEG", "ng"],
    ["KOUS KOUI", "cp"],
    ["KOKOM", "cm"],
    [{ is: "S CS VP CVP", in: { tag: ["PROAV", { word: "es" }] } }, "re"],
    [{ is: "S CS", head: { has: { head: ["PRELS", { has: "PRELS PRELAT" }] } } }, "rc"],
    [{ is: "S CS VP CVP", in: "NP PP" }, "oc"],
    [{ is: "PP CPP", in: "NP" }, "mnr"],
    [{ is: "NP", in: "NP" }, "ag"],
    [{ in: "NP PP" }, "nk"],
    [{ in: "PN MPN" }, "pnc"],
    [{ in: "DL" }, "rs"],
    [{ not: { in: CLAUSE } }, "mo"],
    [ADVERBIAL_CLAUSE, "mo"],
    // A clause that starts with its verb states a condition.
    [{ is: "S", has: { is: FINITE_VERB, not: { after: { not: PUNCTUATION } } }, before: FINITE_VERB }, "mo"],
    [
      {
        is: "S CS VP CVP",
        in: { is: "S", tag: FINITE_VERB, has: "AP ADJD", not: { has: NOMINAL } },
        not: { tag: "VVPP VAPP" },
      },
      "sb",
    ],
    [`S CS VP CVP VZ CVZ ${VERB}`, "oc"],
    [SUBJECT, "sb"],
    [{ is: [ARGUMENT, "AP CAP ADJD"], in: COPULA, not: DATIVE }, "pd"],
    [{ is: ARGUMENT, head: DATIVE }, "da"],
    [{ is: ARGUMENT, word: "uns euch sich", before: { is: ARGUMENT, not: [SUBJECT, DATIVE] } }, "da"],
    [ARGUMENT, "oa"],
    ["*", "mo"],
  ],
};
