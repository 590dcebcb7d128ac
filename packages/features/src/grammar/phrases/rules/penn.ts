import type { HeadRules } from "../head-rules.ts";
import type { Pattern } from "../patterns.ts";

const VERB = "VB* AUX AUXG";
const FINITE_VERB = "VBZ VBP VBD MD";
const NOUN = "NN* NX NML PRP EX WP FW";
const CLAUSE = "S SQ SINV SBARQ";
const PUNCTUATION = ", . : `` '' -LRB- -RRB- HYPH NFP";
const CONJUNCTION = "CC CONJP";
const ADVERBIAL = "-ADV -TMP -LOC -MNR -PRP -EXT -DIR";

const BE: Pattern = { is: VERB, word: "be am is are was were been being 'm 're 's m re s ai" };
const GET: Pattern = { is: VERB, word: "get gets got gotten getting" };
const AUXILIARY: Pattern = ["MD TO", BE, GET, { is: VERB, word: "have has had having 've 'd ve do does did" }];

/** Parsers write no function tags, so these lists stand in for `-TMP`, `-ADV` and `-PRP`. */
const TIME: Pattern = {
  is: "NP",
  word: `today yesterday tomorrow tonight monday tuesday wednesday thursday friday saturday sunday morning afternoon
    evening night day week weekend month year summer winter times`,
  // In `spent the day`, it is the object.
  not: { previous: VERB, has: ["PRP$", { word: "a an the those" }], not: { has: { word: "next following same" } } },
};
const ADJUNCT_NOUN: Pattern = [
  { is: "NP", not: "-SBJ -PRD", head: ADVERBIAL },
  { is: TIME, not: "-SBJ -PRD" },
];
const SUBORDINATOR: Pattern = { is: "IN TO", not: { word: "that whether for" } };
const ASKING =
  /^(ask|wonder|know|knew|see|saw|check|determin|decid|tell|told|doubt|question|test|learn|find|found|sure|clear)/;
const TAKES_OBJECT_AND_INFINITIVE =
  /^(ask|tell|told|allow|permit|enabl|encourag|forc|urg|persuad|convinc|invit|order|requir|advis|teach|taught|help|le[ad]|caus|compel|instruct|inspir|prompt|expect|want|challeng|motivat|remind|warn|direct|commission|oblig)/;
const REPORTING =
  /^(sa(y|id)|tell|told|ask|add|writ|wrote|stat|not|explain|report|argu|claim|repl|answer|comment|conclud|continu|declar|think|thought|recall|observ|remark|warn|insist|suggest|announc|admit|believ|shout|cr[iy]|whisper|tweet)/;

/** A verb phrase in a clause of this kind, under as many as three auxiliaries. */
const inClause = (clause: Pattern): Pattern =>
  [1, 2, 3].reduce<Pattern>((above) => [clause, { is: "VP", in: above }], clause);
/** A subordinate clause, or the first of several, with this word or phrase in front. */
const openedBy = (opener: Pattern): Pattern => ({ is: "SBAR", head: { is: "SBAR", has: opener } });
const EXISTENTIAL = inClause({ is: CLAUSE, has: { is: "NP", has: "EX" } });

const NOMINAL: Pattern = { is: "NP WHNP NX", not: [ADJUNCT_NOUN, "-VOC"] };
const SUBJECT: Pattern = [
  "-SBJ",
  { is: "WHNP", in: { is: "S SQ", not: { has: "NP" } } },
  {
    is: "NP",
    in: { is: CLAUSE, not: { has: "-SBJ" } },
    not: [
      `${ADVERBIAL} -VOC -TPC`,
      { is: TIME, in: { has: { is: "NP", not: TIME } } },
      { in: "S", before: { is: "NP", not: TIME, before: "VP" } },
      { after: { is: "NP", not: TIME }, not: { before: "VP" } },
    ],
  },
];
const FINITE: Pattern = { head: { has: FINITE_VERB } };
const PASSIVE_AUXILIARY: Pattern = {
  is: [BE, GET],
  before: { is: "VP", head: { has: { is: "VBN VBD", not: [BE, { before: "VP" }] } } },
  // In `she's made a cake`, the clitic is `has`.
  not: { word: "'s", before: { has: "NP" } },
};
const PASSIVE: Pattern = { head: { has: PASSIVE_AUXILIARY } };
const HAS_COMPLEMENTISER: Pattern = openedBy({ is: "IN", word: "that whether" });
/** A clause that `it` stands for: `it is hard to say`. */
const EXTRAPOSED: Pattern = {
  is: [HAS_COMPLEMENTISER, { is: "S SBAR", head: { is: "VP", has: "TO" }, not: [ADVERBIAL, { in: { has: "VBN" } }] }],
  in: [
    { is: "VP", has: [BE, { is: VERB, word: /^(seem|appear|bec[oa]m|t(ake|ook))/ }], not: { has: "VP" } },
    { is: "VP", after: PASSIVE_AUXILIARY },
    "ADJP",
  ],
};
const IT: Pattern = { is: "NP", word: "it" };

/** A non-finite clause whose subject is also the object of the verb above: `made it clear`, `wants him to go`. */
const SMALL_CLAUSE: Pattern = { is: "S", in: "VP", not: [FINITE, `${ADVERBIAL} -NOM -PRD`, { previous: ", :" }] };

/** The Penn Treebank, OntoNotes and the parsers trained on them. The relations are those of Universal Dependencies. */
export const PENN: HeadRules = {
  name: "the Penn Treebank",
  categories: `${CLAUSE} SBAR VP NP NX NML PP ADJP ADVP QP PRT PRN WHNP WHPP WHADVP WHADJP FRAG UCP CONJP INTJ LST NAC RRC X
    EDITED META EMBED CODE`,
  tags: `VB VBD VBG VBN VBP VBZ AUX AUXG MD NN NNS NNP NNPS PRP PRP$ WP WP$ WDT WRB DT PDT EX JJ JJR JJS RB RBR RBS RP IN TO
    CC CD POS UH FW LS SYM ADD AFX GW XX $ # ${PUNCTUATION}`,
  // Switchboard marks disfluencies and turns with leaves of their own.
  empty: ["-NONE- -DFL-", { in: "CODE" }],
  retag: [
    ["AUXG", "VBG"],
    ["AUX", "VBP"],
  ],
  gaps: {
    filler: { is: "WHNP NP", not: "-SBJ -TMP -ADV -LOC -VOC", in: "SBAR SBARQ", next: "S SQ" },
    through: ["S SQ VP ADJP", { is: "SBAR", not: { has: "IN WH* NP" } }],
    sites: [
      { is: "S SQ", has: [{ is: "VP", has: FINITE_VERB }], not: { has: "NP -SBJ S" } },
      { is: "PP", has: "IN TO", not: { has: { not: "IN TO RB" } } },
      { is: "VP", has: VERB, not: { has: ["VP NP", { is: "S", not: [ADVERBIAL, { has: "NP" }] }] } },
    ],
  },
  heads: [
    ["VP", { is: "VP", after: AUXILIARY, not: { after: "VP" } }, { is: "VBG VBN", previous: BE }],
    [
      { is: "VP SQ SINV", has: BE, not: [{ has: "VP" }, EXISTENTIAL] },
      { is: "-PRD", not: "S SBAR" },
      { is: "ADJP UCP", after: BE },
      { is: NOMINAL, in: "VP", not: "-SBJ" },
      { is: NOMINAL, after: "NP" },
      { is: "PP", after: BE, not: { in: { has: "S-PRD SBAR-PRD" } } },
      { is: "ADVP", after: BE, not: { before: "S SBAR" } },
    ],
    ["VP", VERB, "VP", "MD", "ADJP JJ NN*", "TO"],
    [
      CLAUSE,
      { is: "VP", not: "-SBJ" },
      `${VERB} MD`,
      "-PRD",
      { is: CLAUSE, not: `${ADVERBIAL} -SBJ`, head: { has: FINITE_VERB } },
      { is: CLAUSE, not: ADVERBIAL },
      "ADJP",
      { last: "NP PP" },
    ],
    ["SBAR", `${CLAUSE} FRAG`, "SBAR"],
    [
      "PP WHPP",
      { is: "NP WHNP S SBAR ADJP UCP", after: "IN TO VBG VBN" },
      "PP",
      { last: { not: `IN TO ${PUNCTUATION}` } },
    ],
    [
      "NP NX NML WHNP NAC",
      { last: { is: NOUN, not: { after: `${CONJUNCTION} ,` } } },
      { is: "NP WHNP", not: { has: "POS" } },
      { last: NOUN },
      { last: "$ CD QP JJ* ADJP VBG DT WDT" },
    ],
    ["ADJP WHADJP", "ADJP", { last: "JJ* VBN VBG" }],
    ["ADVP WHADVP", { last: "RB* WRB" }, "ADVP"],
    ["QP", { last: "CD" }],
    ["FRAG PRN RRC X", `${CLAUSE} VP`, "NP"],
  ],
  relations: [
    [PUNCTUATION, "punct"],
    [CONJUNCTION, "cc"],
    ["EDITED", "reparandum"],
    ["PRN", "parataxis"],
    ["INTJ UH", "discourse"],
    ["-VOC", "vocative"],
    ["PRT RP", "compound:prt"],

    // Function words.
    [{ is: "IN TO VBG VBN", in: "PP WHPP", before: "S SBAR" }, "mark"],
    [{ is: "IN TO VBG VBN", in: "PP WHPP" }, "case"],
    [
      [
        { is: "TO", in: "VP" },
        { is: "IN DT NN TO", in: "SBAR" },
      ],
      "mark",
    ],
    [PASSIVE_AUXILIARY, "aux:pass"],
    [{ is: `${VERB} MD`, in: "VP SQ SINV S", before: "VP", not: { after: { is: VERB, not: AUXILIARY } } }, "aux"],
    [{ is: `${VERB} MD`, in: "VP", after: CONJUNCTION }, "conj"],
    [{ is: BE, next: "VBN" }, "aux:pass"],
    [{ is: BE, next: "VBG" }, "aux"],
    [{ is: BE, in: "VP SQ SINV" }, "cop"],
    [{ is: "MD", in: `VP ${CLAUSE}` }, "aux"],

    // Coordination.
    [{ is: `VP ${VERB}`, in: "VP", after: `VP ${VERB}` }, "conj"],
    [{ is: "VP", in: CLAUSE, after: "VP" }, "conj"],
    [{ after: CONJUNCTION, in: "NP NX NML ADJP ADVP PP UCP SBAR", not: "DT JJ PRP$" }, "conj"],
    [{ is: CLAUSE, in: { is: CLAUSE, has: CONJUNCTION, not: { has: "VP" } }, after: CLAUSE }, "conj"],
    [{ is: "NP", in: "VP", previous: CONJUNCTION }, "conj"],

    // Subjects. GUM tags an object as one if it controls an infinitive.
    [{ is: "NP-SBJ", in: { is: "VP", not: { has: AUXILIARY } }, before: "S" }, "obj"],
    [{ is: "NP", tag: "EX" }, "expl"],
    [{ is: IT, in: { is: CLAUSE, head: { has: EXTRAPOSED } } }, "expl"],
    [
      {
        is: EXTRAPOSED,
        in: [inClause({ is: CLAUSE, has: IT }), { is: "ADJP", in: inClause({ is: CLAUSE, has: IT }) }],
      },
      "csubj",
    ],
    [{ is: SUBJECT, in: SMALL_CLAUSE }, "obj", "raised"],
    [{ is: "S-SBJ SBAR-SBJ VP-SBJ", in: PASSIVE }, "csubj:pass"],
    ["S-SBJ SBAR-SBJ VP-SBJ", "csubj"],
    [{ is: SUBJECT, in: PASSIVE }, "nsubj:pass"],
    [SUBJECT, "nsubj"],
    [{ is: "S SBAR", in: { is: "S", not: { has: "NP -SBJ WHNP" } }, next: { is: "VP", has: FINITE_VERB } }, "csubj"],
    [{ is: NOMINAL, in: { is: "VP", has: BE, head: EXISTENTIAL } }, "nsubj"],

    // Within noun phrases.
    [{ is: "SBAR", in: "NP NX WHNP", not: [HAS_COMPLEMENTISER, { has: SUBORDINATOR }] }, "acl:relcl"],
    [{ is: "S SBAR VP RRC", in: "NP NX WHNP" }, "acl"],
    [{ is: "PP", in: "NP NX WHNP", has: "S" }, "acl"],
    ["POS", "case"],
    [["PRP$ WP$", { is: "NP", has: "POS" }], "nmod:poss"],
    ["DT PDT WDT", "det"],
    [{ is: "CD QP", in: "NP NX NML QP" }, "nummod"],
    [{ is: `JJ* ADJP ${VERB}`, in: "NP NX NML WHNP NAC ADJP QP" }, "amod"],
    [{ is: "NP", in: "NP NX", previous: ", :" }, "appos"],
    [{ is: "NP PP WHPP", in: "NP NX NML WHNP NAC" }, "nmod"],
    ["NN* NML NX", "compound"],

    // Clauses as complements and adjuncts.
    [{ is: "S SBAR SINV VP", head: { is: ADVERBIAL, not: "-PRD" } }, "advcl"],
    [{ is: "PP", has: "S SBAR" }, "advcl"],
    [
      { is: openedBy([{ word: "if" }, "WHADVP"]), in: { is: "VP ADJP", word: ASKING }, not: { previous: "," } },
      "ccomp",
    ],
    [openedBy([SUBORDINATOR, { is: "WHADVP", word: /^when|^where/ }, "SINV"]), "advcl"],
    [{ is: "SBAR", previous: ",", head: { has: { word: "which" } } }, "advcl"],
    [{ is: "SBAR SBARQ SQ", in: "VP ADJP" }, "ccomp"],
    [{ is: "S", in: "VP ADJP", head: FINITE }, "ccomp"],
    [{ is: "S", in: { is: "VP", word: REPORTING }, previous: "``" }, "ccomp"],
    [{ is: "S", in: "VP", previous: ", :" }, "advcl"],
    [
      {
        is: "S",
        in: { is: "VP", not: [{ word: TAKES_OBJECT_AND_INFINITIVE }, inClause({ has: "-SBJ" })] },
        after: "NP PP",
        not: "-CLR -PRD",
      },
      "advcl",
    ],
    [{ is: "S", in: "VP ADJP" }, "xcomp"],
    [{ is: CLAUSE, in: { is: CLAUSE, has: "VP", word: REPORTING }, head: [FINITE, "-TPC"] }, "ccomp"],
    [{ is: CLAUSE, head: FINITE }, "parataxis"],
    [`${CLAUSE} SBAR VP`, "advcl"],

    // Other dependents of verbs and adjectives.
    [ADJUNCT_NOUN, "obl:tmod"],
    [{ is: "PP", has: "NP-LGS" }, "obl:agent"],
    [{ is: "PP WHPP", not: { tag: "IN TO" } }, "obl"],
    [{ is: ["ADJP JJ -PRD"], in: "VP", not: [ADVERBIAL, { previous: "," }] }, "xcomp"],
    [{ is: NOMINAL, in: { is: "VP", word: /^(bec[oa]m|remain|seem)/ } }, "xcomp"],
    [{ is: NOMINAL, in: "VP", next: NOMINAL }, "iobj"],
    [{ is: NOMINAL, in: "VP SBAR SBARQ", not: { previous: ", :", after: "NP" } }, "obj"],
    ["ADVP WHADVP RB* WRB", "advmod"],
  ],
  words: [[{ is: "PRP", word: /sel(f|ves)$/ }, { feats: "Reflex=Yes" }]],
};
