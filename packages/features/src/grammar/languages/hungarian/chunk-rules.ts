import type { ChunkRules } from "../chunking/chunker.ts";

/** Words that are a preverb wherever they stand alone. */
const PREVERBS = `meg el ki be fel föl le át vissza össze elő szét széjjel létre közzé észre végbe véghez abba agyon félre
  félbe ketté tönkre utol jóvá közre újjá`;

/** Words that are a preverb next to their verb, and elsewhere an adverb, a pronoun or a postposition. */
const LOOSE_PREVERBS = `hozzá bele rá oda ide haza fenn végre alá tovább végig szembe keresztül túl körül körbe hátra
  felül közbe helyre egyet`;

const RELATIVE_ADVERBS = `ahol ahová ahova ahonnan amikor amióta ahogy ahogyan amint amiért
  ameddig amennyire`;

/** Some taggers call these adverbs and conjunctions pronouns in the nominative. */
const PRO_ADVERBS = `itt ott amott ide oda innen onnan onnét eddig addig így úgy ekkor akkor aztán azután azelőtt ezelőtt
  azóta ezalatt azalatt ilyenkor olyankor máskor ezért azért ennyire annyira anélkül erre arra odább hol hova hová honnan
  merre meddig miért mért hogyan miként valahol valahogy valamikor sehol mindenfelé itt-ott ide-oda`;
const PRO_CONJUNCTIONS =
  "mikor midőn amidőn míg amíg miután mielőtt mióta mihelyt miközben mire mint hogy valahányszor";

export const HUNGARIAN_CHUNKS: ChunkRules = {
  words: [
    // The particles of the past conditional and of an archaic past.
    ["Tense", { form: "volna vala", upos: "VERB AUX" }],
    ["Inf", { upos: "VERB AUX", features: { VerbForm: "Inf" } }],
    ["Converb", { features: { VerbForm: "Conv Trans" } }],
    ["Aux", { upos: "VERB AUX", lemma: "fog" }],
    ["Verb", { upos: "VERB AUX" }],
    ["Comma", { upos: "PUNCT", form: "," }],
    ["Stop", { upos: "PUNCT", form: /[-–—;:.!?…]/ }],
    ["Open", { upos: "PUNCT", form: "( [" }],
    ["Close", { upos: "PUNCT", form: ") ]" }],
    ["Quote", { upos: "PUNCT" }],
    ["Also", { form: "is sem se", upos: "CCONJ CONJ ADV" }],
    ["And", { form: "meg", upos: "CCONJ CONJ" }],
    ["Particle", { form: PREVERBS, upos: "ADV PART X" }],
    ["Particle", { form: "létre közzé észre", upos: "NOUN" }],
    ["Particle", { xpos: /^\[\/Prev\]$/, upos: "ADV PART" }],
    ["Loose", { form: LOOSE_PREVERBS, upos: "ADV PART" }],
    ["Loose", { form: "oda ide", upos: "PRON" }],
    ["Adv", { lemma: PRO_ADVERBS, upos: "PRON", features: { Case: "Nom" } }],
    ["Sconj", { lemma: PRO_CONJUNCTIONS, upos: "PRON" }],
    [
      "Adj",
      { lemma: "ilyen olyan milyen minő akkora annyi ennyi mennyi hány", upos: "PRON", features: { Case: "Nom" } },
    ],
    ["That", { lemma: "hogy", upos: "SCONJ" }],
    ["Sconj", { upos: "SCONJ" }],
    ["And", { upos: "CCONJ CONJ", lemma: "és s vagy illetve valamint avagy" }],
    ["But", { upos: "CCONJ CONJ", lemma: "de hanem ám hiszen ezért így vagyis azaz sőt" }],
    ["Rel", { upos: "PRON", lemma: "aki ami amely mely amelyik amilyen amennyi" }],
    ["RelAdv", { upos: "ADV PRON", lemma: RELATIVE_ADVERBS }],
    ["Adp", { upos: "ADP" }],
    ["Det", { upos: "DET" }],
    ["Participle", { upos: "ADJ", features: { Case: "Nom", VerbForm: "PartPres PartPast PartFut Part" } }],
    // Some taggers do not mark participles.
    ["Participle", { upos: "ADJ", features: { Case: "Nom" }, lemma: /..([oeö]tt|andó|endő)$/ }],
    ["Adj", { upos: "ADJ", features: { Case: "Nom" } }],
    ["Adv", { upos: "ADJ", features: { Case: "Ess" } }],
    ["Num", { upos: "NUM", features: { Case: "Nom" } }],
    ["Pron", { upos: "PRON" }],
    ["Name", { upos: "PROPN" }],
    ["Noun", { upos: "NOUN ADJ NUM" }],
    ["Adv", { upos: "ADV" }],
  ],
  traits: {
    nom: { features: { Case: "Nom" } },
    acc: { features: { Case: "Acc" } },
    dat: { features: { Case: "Dat Gen" } },
    gen: { features: { Case: "Gen" } },
    owned: { features: { "Person[psor]": "3" } },
    prefixed: { upos: "VERB", lemma: /^(meg|el|ki|be|f[eö]l|le|át|vissza|össze)\+?.{3}/ },
  },
  borders: [
    "Aside = @Open (Noun|Name|Num|Adj|Adv|Det|And|Comma|Stop|Quote|Other){0,12} Close",
    "Complement = Comma? (And|But)? @That",
    "Subordinate = Comma (And|But)? @Sconj",
    "Subordinate = @Comma (And|But)? (?=Rel|RelAdv)",
    "Subordinate = @And (?=Rel|RelAdv)",
    "Border = @(Stop|Open|Close)",
    "Coordinate = Comma @(And|But)",
    "Conj = @(And|But)",
    "Border = @Comma (?=Adv? Particle? Verb)",
    "Border = (?<=Verb Particle?) @Comma",
    "Coordinate = @Conj (?=Adv? Particle? Verb)",
    "Coordinate = (?<=Verb Particle?) @Conj",
    // A preverb stands right after its verb, or before a modal or a negation: "rá fog jönni", "hozzá sem ért".
    "Particle = @Loose (?=(Also|Adv)? (Verb:!prefixed|Aux))",
    "Particle = (?<=Verb:!prefixed|Inf:!prefixed) @Loose",
    // These preverbs belong to a participle: "meg van írva", "meg nem nevezett".
    "Adv = @Particle (?=Verb? Converb|Adv Participle|Verb Participle (?!Adj|Noun))",
    "Converb = @Converb Particle",
    "Adv = @Loose",
  ],
  phrases: [
    "Adj = (Adj (Comma|Conj) Adv?){1,6} @Adj (?=Adj* (Noun|Name))",
    "Noun = Name:nom{0,8} @Name",
    "Noun = Noun:nom{1,3} @Noun:!owned",
    "Np = (Adv? Quote? (Adj|Num)){0,8} Quote? @Noun Quote? Aside?",
    "Np = @(Pron|Rel)",
    // A possessor is part of its noun's phrase: "a fiú apja", "a fiúnak az apja".
    "Np = Np:nom Np:nom:owned{0,6} @Np:owned",
    "Np = Np:dat Det? @Np:owned",
    "Pp = @(Np|Num) Adp",
    // A participle takes the complements before it: "az olajat exportáló országok".
    "Np = ((Np:!nom|Pp) Also? Adv{0,3}){0,2} (Adj? Participle){1,3} @Np",
    "Np = Np:nom (Adv|Adj|Num){0,3} Np:nom:owned{0,6} @Np:owned",
    "Pp = @Np Adp",
    // The first conjunct stands for all.
    "Np = @Np:nom (Comma Det? Np:nom){0,20} Conj Det? Np:nom",
    "Np = @Np:acc (Comma Det? Np:acc){0,20} Conj Det? Np:acc",
    "Np = @Np:!nom:!acc (Comma Det? Np:!nom:!acc){0,20} Conj Det? Np:!nom:!acc",
    "Possessor = @Np:gen",
    "Predicative = @(Adj|Participle)",
  ],
  roles: { Nom: "subject", Acc: "object" },
  copulas: ["van", "lesz", "lehet"],
};
