import { defineScheme } from "@verbclass/core";
import { type Conversion, convertingFinder, functionWord } from "./conversion.ts";
import { ud } from "./ud.ts";

/** The labels that UD shares, in its first version or its second. */
const SHARED = `root advcl advmod amod appos aux auxpass cc ccomp conj cop csubj csubjpass dep det discourse dobj expl
  iobj mark mwe name neg nsubj nsubjpass parataxis punct xcomp`.split(/\s+/);

/** The other labels, each with UD's. */
const IN_UD = new Map(
  Object.entries({
    acomp: "xcomp",
    agent: "obl:agent",
    adpos: "case",
    compar: "advcl",
    comparator: "mark",
    complm: "mark",
    "csubj-cop": "csubj",
    gobj: "nmod:poss",
    gsubj: "nmod:poss",
    iccomp: "xcomp",
    infmod: "acl",
    intj: "discourse",
    nn: "compound",
    nommod: "nmod",
    "nommod-own": "obl",
    "nsubj-cop": "nsubj",
    npadvmod: "obl",
    num: "nummod",
    number: "compound",
    partmod: "acl",
    poss: "nmod:poss",
    possessive: "case",
    predet: "det",
    prep: "nmod",
    preconj: "cc",
    prt: "compound:prt",
    quantmod: "advmod",
    rcmod: "acl:relcl",
    rel: "dep",
    tmod: "obl",
    vmod: "acl",
    voc: "vocative",
  }),
);

/** In English a preposition heads its noun or its clause. These labels attach them, and say what it is in UD. */
const UNDER_PREPOSITION = new Map([
  ["pobj", "case"],
  ["pcomp", "mark"],
]);

const CONVERSION: Conversion = {
  demote: (_, child) => UNDER_PREPOSITION.get(child.label),
  relabel(phrase) {
    const { label, word } = phrase;
    if (label === "prep" && functionWord(phrase, "mark")) return "advcl";
    if (word.xpos === "TO" && label === "aux") return "mark";
    return IN_UD.get(label) ?? label;
  },
};

export const stanford = defineScheme({
  name: "stanford",
  summary: "Stanford's basic dependencies, for English and as the Turku treebank and Korp have them for Finnish",
  labels: [...SHARED, ...IN_UD.keys(), ...UNDER_PREPOSITION.keys()],
  create: (_, context) => convertingFinder(CONVERSION, ud.create({}, context)),
});
