import { Tag } from "../sentence/tag.ts";

const UPOS = /^(ADJ|ADP|ADV|AUX|C?CONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X)$/;

/**
 * What a tag says in UD's terms, where the input gives no universal part of speech. The language is not known here, so
 * a tag is listed only if it means the same in the tagsets that have it. Any other stays unknown.
 */
const IMPLIED: readonly (readonly [xpos: RegExp, upos: string, features?: string])[] = [
  // STTS and the Penn Treebank.
  [/^(VVFIN|VB[PZ])$/, "VERB", "VerbForm=Fin"],
  [/^VVIMP$/, "VERB", "Mood=Imp|VerbForm=Fin"],
  [/^(VVINF|VVIZU)$/, "VERB", "VerbForm=Inf"],
  [/^VVPP$/, "VERB", "VerbForm=Part"],
  [/^VBD$/, "VERB", "Tense=Past|VerbForm=Fin"],
  [/^VBN$/, "VERB", "Tense=Past|VerbForm=Part"],
  [/^VBG$/, "VERB", "VerbForm=Ger"],
  [/^(V[AM]FIN|MD)$/, "AUX", "VerbForm=Fin"],
  [/^VAIMP$/, "AUX", "Mood=Imp|VerbForm=Fin"],
  [/^V[AM]INF$/, "AUX", "VerbForm=Inf"],
  [/^V[AM]PP$/, "AUX", "VerbForm=Part"],
  [/^NNS?$/, "NOUN"],
  [/^(NE|NNPS?)$/, "PROPN"],
  [/^(ADJ[AD]|JJ[RS]?)$/, "ADJ"],
  [/^(PR?OP?AV|PAV|RB[RS]?)$/, "ADV"],
  [/^(PWAV|WRB)$/, "ADV", "PronType=Int"],
  [/^(APPR|APPRART|APPO|APZR|PTKVZ|KOKOM|IN|RP)$/, "ADP"],
  [/^ART$/, "DET", "PronType=Art"],
  [/^(PWAT|WDT|WP\$)$/, "DET", "PronType=Int"],
  [/^(P(D|I|ID|POS|REL)AT|P?DT|PRP\$)$/, "DET"],
  [/^PRF$/, "PRON", "PronType=Prs|Reflex=Yes"],
  [/^(PPER|PRP)$/, "PRON", "PronType=Prs"],
  [/^PRELS$/, "PRON", "PronType=Rel"],
  [/^(PWS|WP)$/, "PRON", "PronType=Int"],
  [/^(PDS|PIS|PPOSS|EX)$/, "PRON"],
  [/^(KON|CC)$/, "CCONJ"],
  [/^KOU[IS]$/, "SCONJ"],
  [/^(PTK(ZU|NEG|ANT|A)|TO|POS)$/, "PART"],
  [/^(CARD|CD)$/, "NUM"],
  [/^(ITJ|UH)$/, "INTJ"],
  [/^(\$[,.(]|\$LRB|[,.:]|``|''|-[LR]RB-|HYPH)$/, "PUNCT"],
  [/^(FM|XY|FW|LS)$/, "X"],
  // The Chinese Treebank, and tagsets that name a word class by its first letters.
  [/^(V|VB|VV|VE|VC)$/, "VERB"],
  [/^(N|NT)$/, "NOUN"],
  [/^NR$/, "PROPN"],
  [/^PN$/, "PRON"],
  [/^A$/, "ADJ"],
  [/^AD$/, "ADV"],
  [/^LC$/, "ADP"],
  [/^CS$/, "SCONJ"],
  [/^(PU|Punc)$/, "PUNCT"],
];

/** The Penn Treebank's names for TreeTagger's English tags, as in ukWaC. `VV` is missing, since Chinese has it too. */
const TREETAGGER = new Map(
  `VVD:VBD VVG:VBG VVN:VBN VVP:VBP VVZ:VBZ VH:VB VHD:VBD VHG:VBG VHN:VBN VHP:VBP VHZ:VBZ NP:NNP NPS:NNPS PP:PRP
  PP$:PRP$ PPZ:PRP$ IN/that:IN SENT:.`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/** The features that Omorfi writes as in `CASE_Par`. Whatever kind of infinitive or participle it names is one form. */
const OMORFI = /^(?:(CASE|VOICE|MOOD)_([A-Z][a-z]+)|(INF|PCP)_\w+)$/;

/** Values as ParZu, Mate and the TIGER treebank write them, with or without a name in front. */
const VALUES = new Map(
  Object.entries({
    nom: "Case=Nom",
    gen: "Case=Gen",
    dat: "Case=Dat",
    acc: "Case=Acc",
    akk: "Case=Acc",
    sg: "Number=Sing",
    pl: "Number=Plur",
    masc: "Gender=Masc",
    fem: "Gender=Fem",
    neut: "Gender=Neut",
    1: "Person=1",
    2: "Person=2",
    3: "Person=3",
    pres: "Tense=Pres",
    past: "Tense=Past",
    ind: "Mood=Ind",
    subj: "Mood=Sub",
    imp: "Mood=Imp",
    pos: "Degree=Pos",
    comp: "Degree=Cmp",
    sup: "Degree=Sup",
    def: "Definite=Def",
    indef: "Definite=Ind",
  }),
);

const NUMBER = { s: "sg", p: "pl" };
const PERSON = { 1: "1", 2: "2", 3: "3" };

/**
 * The short codes of TüBa-D/Z, with one letter for each feature and `*` for an open one: `nsf` for case, number and
 * gender (and then a pronoun's person), and `3sis` for person, number, mood and tense.
 */
const SHORT_CODES: readonly (readonly [xpos: RegExp, code: RegExp, letters: readonly Record<string, string>[]])[] = [
  [
    /^(AP|ADJA|ART|N[NE]$|P[DIPRW])/,
    /^[ngda*]([sp*][mfn*][123*]?)?$/,
    [{ n: "nom", g: "gen", d: "dat", a: "acc" }, NUMBER, { m: "masc", f: "fem", n: "neut" }, PERSON],
  ],
  [/^V.FIN$/, /^[123*][sp*][ik*][st*]$/, [PERSON, NUMBER, { i: "ind", k: "subj" }, { s: "pres", t: "past" }]],
];

function withoutShortCode(xpos: string, morphology: string): string {
  const [, , letters] = SHORT_CODES.find(([tags, code]) => tags.test(xpos) && code.test(morphology)) ?? [];
  return letters ? [...morphology].map((letter, place) => letters[place][letter] ?? "").join("|") : morphology;
}

function capitalised(text: string): string {
  return text.replace(/^.|(?<=,).|(?<=.)(f(?=orm$)|t(?=ype$))/g, (letter) => letter.toUpperCase());
}

function universalFeature(written: string): string {
  if (/^[A-Z].*=[^a-z]/.test(written)) return written;
  const [, feature, stated, form] = OMORFI.exec(written) ?? [];
  if (form) return form === "INF" ? "VerbForm=Inf" : "VerbForm=Part";
  if (feature) return `${capitalised(feature.toLowerCase())}=${stated}`;
  const [value = "", name] = written.toLowerCase().split("=").reverse();
  const known = VALUES.get(value) ?? "";
  if (name === undefined || known.toLowerCase().startsWith(`${name}=`)) return known;
  return /\w/.test(value) && value !== "_" ? `${capitalised(name)}=${capitalised(value)}` : "";
}

/**
 * A tag in UD's terms from whatever a parser wrote. What is UD already stays as it is.
 * @param coarse A universal part of speech, a tagset's own, or nothing.
 * @param fine The tagset's own part of speech, or nothing.
 * @param morphology As in `Case=Nom|Number=Sing`, `case=nom|number=sg`, `Nom|Sg`, `Nom.Sg` or `nsf`.
 */
export function universalTag(coarse: string, fine: string, morphology: string): Tag {
  const features = withoutShortCode((fine && fine !== "_" ? fine : coarse).trim(), morphology.trim())
    .split(morphology.includes("=") ? "|" : /[|.]/)
    .map(universalFeature);
  const universal = coarse.trim().toUpperCase();
  if (UPOS.test(universal)) return new Tag(universal, fine.trim(), features.join("|"));
  const written = (fine && fine !== "_" ? fine : coarse).trim();
  const xpos = TREETAGGER.get(written) ?? written;
  const [, upos = UPOS.test(xpos.toUpperCase()) ? xpos.toUpperCase() : "", implied = ""] =
    IMPLIED.find(([tags]) => tags.test(xpos)) ?? [];
  // In the Penn Treebank, which has no morphology, VB is an infinitive. In Swedish it is any verb.
  const infinitive = xpos === "VB" && /^[\s_]*$/.test(morphology);
  return new Tag(upos, xpos, [infinitive ? "VerbForm=Inf" : implied, ...features].join("|"));
}
