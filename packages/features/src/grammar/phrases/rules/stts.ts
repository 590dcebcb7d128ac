import type { HeadRules } from "../head-rules.ts";
import type { Pattern } from "../patterns.ts";

export const VERB = "VV* VA* VM*";
export const FINITE_VERB = "VVFIN VAFIN VMFIN VVIMP VAIMP";
export const PRONOUN = "PPER PRF PDS PIS PRELS PWS PPOSS";
export const ADPOSITION = "APPR APPRART APPO";
export const PUNCTUATION = "$*";

/** The Stuttgart-Tübingen tagset. */
export const STTS = `VVFIN VVIMP VVINF VVIZU VVPP VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP ${PRONOUN} ${ADPOSITION}
  ${PUNCTUATION} NN NE NNE ADJA ADJD ADV APZR ART CARD FM ITJ KOUI KOUS KON KOKOM PDAT PIAT PIDAT PPOSAT PRELAT PWAT PWAV
  PAV PROAV PROP PTKZU PTKNEG PTKVZ PTKANT PTKA TRUNC XY`;

/** The treebanks differ in what they call pronominal adverbs and brackets. */
export const STTS_SPELLINGS: NonNullable<HeadRules["retag"]> = [
  ["PAV PROP", "PROAV"],
  [{ is: PUNCTUATION, not: "$, $." }, "$("],
];

/** A phrase with a word whose form shows its case: the pronoun itself, or the determiner. */
const marked = (pronouns: string, determiners: RegExp): Pattern => ({
  head: [{ is: PRONOUN, word: pronouns }, { has: { is: "ART PDAT PIAT PIDAT PPOSAT PWAT", word: determiners } }],
});

// Parsers write neither functions nor case, so the forms must tell the noun phrases of a clause apart.
export const NOMINATIVE = marked("ich du er wir man wer", /^$/);
export const ACCUSATIVE = marked(
  "mich dich ihn sich uns euch wen den einen",
  /^(den|[dkms]?einen|diesen|jeden|ihren|unseren)$/,
);
export const DATIVE: Pattern = [
  marked("mir dir ihm ihnen wem dem denen einem allen jedem niemandem jemandem", /em$/),
  {
    head: { has: { is: "ART", word: "den" } },
    tag: { is: "NN", word: /(ern|eln|ungen|innen|[ae]nten|isten|leuten)$/ },
  },
  {
    head: { has: { is: "ART", word: "der einer" } },
    tag: { is: "NN", word: /(ung|heit|keit|schaft|ion|tät|[^e]in)$/ },
  },
];
