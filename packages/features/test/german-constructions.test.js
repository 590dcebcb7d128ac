import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clausesOf, conllu } from "../../../test/support.js";
import { framesOf, GERMAN_FRAMES, germanClauses, slotsOf, trees } from "./german-trees.js";

/** Each case is a title, what is expected, and the same construction as several parsers write it. */
function check(describeSentence, cases) {
  test.each(cases.map(([title, expected, ...sentences]) => [title, expected, sentences]))(
    "%s",
    async (_, expected, sentences) => {
      for (const sentence of sentences) expect(await describeSentence(sentence), sentence).toEqual(expected);
    },
  );
}

describe("the verb", () =>
  check(framesOf, [
    [
      "a separated particle is joined once, whatever its tag and the lemma",
      "abfahren n",
      "Er/PPER>2:sb fährt=fahren/VVFIN>0:root ab/PTKVZ>2:svp",
      "Er/PPER>2:nsubj fährt=fahren/VERB>0:root ab/ADP>2:compound:prt",
      "Er/PPER>2:subj fährt=fahren/VVFIN>0:root ab/ADV>2:avz",
      "Er/PPER>2:sb fährt=fahren/VVFIN>0:root ab/PTKVZ>2:mo",
      "Er/PPER>2:sb fährt=abfahren/VVFIN>0:root ab/PTKVZ>2:svp",
      "Er/PPER>2:sb fährt=ab|fahren/VVFIN>0:root ab/PTKVZ>2:svp",
      "Er/PPER>2:sb fährt=fahren/VVFIN>0:root wieder/ADV>2:svp ab/PTKVZ>2:svp",
      "er/PPER>2:sb abfährt=ab#fahren/VVFIN>0:root",
    ],
    [
      "a particle that is tagged as a verb heads no clause",
      "kennenlernen na",
      "Er/PPER>2:nsubj lernt=lernen/VERB>0:root sie/PPER>2:obj kennen/VERB>2:compound:prt",
      "Er/PPER>2:sb lernt=lernen/VVFIN>0:root sie/PPER>2:oa kennen/VVINF>2:svp",
      "sie/PPER>2:oa kennenlernen=kennen|lernen/VVINF>0:root",
    ],
    ["a verb may begin like its particle", "einengen n", "Das/PDS>2:sb engt=engen/VVFIN>0:root ein/PTKVZ>2:svp"],
    [
      "of alternative lemmas, a finite verb takes the one that it resembles",
      "gefallen nd",
      "Das/PDS>2:sb gefällt=fallen|gefallen/VVFIN>0:root ihm/PPER>2:da",
    ],
    [
      "of alternative lemmas, a participle takes the one without ge",
      "fallen n",
      "Er/PPER>2:sb ist=sein/VAFIN>0:root gefallen=gefallen|fallen/VVPP>2:oc",
    ],
    [
      "of alternative lemmas, one that cannot have the form loses, and an object or haben tells the others apart",
      "fällen na",
      "Er/PPER>2:sb fällt=fallen|fällen/VVFIN>0:root Holz/NN>2:oa",
      "Er/PPER>2:sb fällte=fallen|fällen/VVFIN>0:root Holz/NN>2:oa",
      "Er/PPER>2:sb hat/VAFIN>0:root Holz/NN>4:oa gefällt=fallen|gefallen|fällen/VVPP>2:oc",
    ],
    [
      "of alternative lemmas, a verb without an object is the intransitive one",
      "fallen n",
      "Schnee/NN>2:sb fällt=fallen|fällen/VVFIN>0:root",
      "Schnee/NN>2:sb fällt=fällen|fallen/VVFIN>0:root",
    ],
    [
      "a placeholder is no lemma",
      "googeln n",
      ...["unknown", "<UNKNOWN>", "--"].map((lemma) => `Oma/NN>2:sb googelt=${lemma}/VVFIN>0:root`),
    ],
    ["a soft hyphen is no part of a word", "verkaufen n", "Oma/NN>2:sb ver\u00adkauft=ver\u00adkaufen/VVFIN>0:root"],
    [
      "a verb whose tag does not state its form is finite if it has a subject",
      "sagen ns-2, schlafen n",
      "Er/PRON>2:nsubj sagt=sagen/VERB>0:root er/PRON>4:nsubj schläft=schlafen/VERB>2:ccomp",
      "Er/PRON>2:nsubj sagt=sagen/VERB>0:root wir/PRON>5:nsubj haben/AUX>5:aux geschlafen=schlafen/VERB>2:ccomp",
    ],
    [
      "the form stands in for a missing lemma",
      "lachen n",
      "Wir/PPER>2:sb Lachen=_/VVFIN>0:root",
      "Wir/PPER>2:sb lachen=<unknown>/VVFIN>0:root",
    ],
    ["there is no verb called _", "", "Wir/PPER>2:sb _=_/VVFIN>0:root"],
    [
      "each root of a forest has its clause",
      "lachen n, weinen n",
      "Er/PPER>2:subj lacht=lachen/VVFIN>0:root sie/PPER>4:subj weint=weinen/VVFIN>0:root",
    ],
  ]));

describe("auxiliaries", () =>
  check(framesOf, [
    [
      "arguments are collected along a chain",
      "schenken nad",
      "Er/PPER>2:sb hat=haben/VAFIN>0:root ihr/PPER>5:da Geld/NN>5:oa schenken/VVINF>6:oc wollen/VMINF>2:oc",
      "Er/PPER>5:nsubj hat=haben/VAFIN>5:aux ihr/PPER>5:iobj Geld/NN>5:obj schenken/VVINF>0:root wollen/VMINF>5:aux",
      "Er/PPER>2:subj hat=haben/VAFIN>0:root ihr/PPER>5:objd Geld/NN>5:obja schenken/VVINF>6:aux wollen/VMINF>2:aux",
    ],
    [
      "a modal without an infinitive is the main verb, under its right lemma",
      "wollen na",
      "Du/PPER>2:sb willst/VMFIN>0:root Geld/NN>2:oa",
      "Du/PPER>2:nsubj willst=wollen/AUX>0:root Geld/NOUN>2:obj",
    ],
    [
      "a modal with a dass-clause is the main verb",
      "wollen ns-dass, lachen n",
      "Sie/PPER>2:sb will=wollen/VMFIN>0:root dass/KOUS>5:cp er/PPER>5:sb lacht=lachen/VVFIN>2:oc",
    ],
    [
      "an auxiliary with a particle is the main verb",
      "vorhaben ni, ruhen n",
      "Er/PPER>2:sb hat=haben/VAFIN>0:root vor/PTKVZ>2:svp zu/PTKZU>5:pm ruhen/VVINF>2:oc",
    ],
    [
      "sein is a copula with a phrase or a particle too",
      "sein k",
      "Er/PPER>2:sb ist=sein/VAFIN>0:root in/APPR>2:mo Rom/NE>3:nk",
      "Er/PPER>4:nsubj ist=sein/VAFIN>4:cop in/APPR>4:case Rom/NE>0:root",
      "Er/PPER>2:sb ist=sein/VAFIN>0:root da/PTKVZ>2:svp",
    ],
    [
      "werden with a predicative is a copula",
      "werden k",
      "Er/PPER>2:sb wird=werden/VAFIN>0:root Arzt/NN>2:pd",
      "Er/PPER>2:sb wird=werden/VAFIN>0:root Arzt/NN>2:sb",
      "Er/PPER>2:nsubj wird=werden/VERB>0:root Arzt/NOUN>2:xcomp",
    ],
    [
      "a bare participle without arguments has no frame",
      "sagen -, frieren n",
      "Offen/ADJD>2:mo gesagt=sagen/VVPP>3:mo friere=frieren/VVFIN>0:root ich/PPER>3:sb",
    ],
  ]));

describe("voice", () => {
  const BUILT = "Haus/NN>2:sb wird=werden/VAFIN>0:root";
  check(slotsOf, [
    [
      "the agent of a passive is the subject",
      ["object Haus", "subject Anna"],
      `${BUILT} von/APPR>5:sbp Anna/NE>3:nk gebaut/VVPP>2:oc`,
      `${BUILT} von/APPR>5:mo Anna/NE>3:nk gebaut/VVPP>2:oc`,
      "Haus/NN>5:nsubj:pass wird/VAFIN>5:aux:pass von/APPR>4:case Anna/NE>5:obl:agent gebaut/VVPP>0:root",
      "Haus/NN>5:nsubjpass wird/VAFIN>5:auxpass von/APPR>4:case Anna/NE>5:nmod gebaut/VVPP>0:root",
      "Haus/NN>2:subj wird/VAFIN>0:root von/APPR>5:pp Anna/NE>3:pn gebaut/VVPP>2:aux",
    ],
    [
      "every kind of passive has an object and an understood subject",
      ["subject", "object Haus"],
      `${BUILT} gebaut/VVPP>2:oc`,
      `${BUILT} verwendet/VVFIN>2:oc`,
      `${BUILT} gebaut/VVPP>4:oc werden/VAINF>2:oc`,
      "Haus/NN>2:sb ist/VAFIN>0:root gebaut/VVPP>4:oc worden/VAPP>2:oc",
      "Haus/NN>2:sb ist/VAFIN>0:root gebaut/VVPP>2:pd",
      "Haus/NN>2:sb war/VAFIN>0:root gebaut/VVPP>2:oc",
      "Haus/NN>3:nsubj war/VAFIN>3:aux gebaut/VVPP>0:root",
      "Haus/NN>2:sb ist/VAFIN>0:root zu/PTKZU>4:pm bauen/VVINF>2:oc",
      "Haus/NN>2:nsubj gebaut/VVPP>0:root werden/VAINF>2:aux kann/VMFIN>2:aux",
    ],
    [
      "futures and perfects are active",
      ["subject Haus"],
      `${BUILT} fallen/VVINF>2:oc`,
      `${BUILT} gefallen/VVPP>4:oc sein/VAINF>2:oc`,
      "Haus/NN>2:sb ist/VAFIN>0:root gefallen/VVPP>2:oc",
      "Haus/NN>2:sb ist/VAFIN>0:root eingestürzt=einstürzen/VVPP>2:pd",
      "Haus/NN>3:nsubj:pass ist/VAFIN>3:aux:pass gewachsen=wachsen/VVPP>0:root",
      "Haus/NN>3:nsubj ist/VAFIN>3:cop gewachsen=wachsen/VVPP>0:root",
    ],
    [
      "an impersonal passive has no object",
      ["subject", "indirect ihm"],
      "ihm/PPER>3:da wird/VAFIN>0:root geholfen/VVPP>2:oc",
    ],
  ]);
  check(framesOf, [
    [
      "the clause of a passive is its complement",
      "behaupten ns-dass, ruhen n",
      "Es=es/PPER>2:sb wird/VAFIN>0:root behauptet=behaupten/VVPP>2:oc dass/KOUS>6:cp er/PPER>6:sb ruht=ruhen/VVFIN>1:re",
    ],
    [
      "sich under lassen is the infinitive's object",
      "lassen ni, öffnen na",
      "Das/PDS>2:sb lässt=lassen/VVFIN>0:root sich/PRF>4:oa öffnen/VVINF>2:oc",
    ],
  ]);
});

describe("subjects", () => {
  test.each([
    "Er/PPER>2:sb lacht/VVFIN>0:root singt/VVFIN>2:cj und/KON>3:cd weint/VVFIN>4:cj",
    "Er/PPER>2:nsubj lacht/VVFIN>0:root singt/VVFIN>2:conj und/KON>5:cc weint/VVFIN>2:conj",
    "Er/PPER>2:subj lacht/VVFIN>0:root singt/VVFIN>2:kon und/KON>3:kon weint/VVFIN>4:cj",
  ])("conjuncts share their subject: %s", async (sentence) => {
    expect((await germanClauses(sentence)).map(({ slots }) => slots[0].head)).toEqual(["Er", "Er", "Er"]);
  });

  check(framesOf, [
    [
      "conjuncts share a passive",
      "bauen na, verkaufen na",
      "Es/PPER>2:sb wird/VAFIN>0:root gebaut=bauen/VVPP>2:oc und/KON>3:cd verkauft=verkaufen/VVPP>4:cj",
      "Es/PPER>3:nsubj:pass wird/VAFIN>3:aux:pass gebaut=bauen/VVPP>0:root und/KON>5:cc verkauft=verkaufen/VVPP>3:conj",
    ],
    [
      "es with nothing else is impersonal, whatever the verb and the label",
      "graupeln x",
      "Es=es/PPER>2:ep graupelt=graupeln/VVFIN>0:root",
      "Es=es/PPER>2:sb graupelt=graupeln/VVFIN>0:root",
      "Es=es/PRON>2:nsubj graupelt=graupeln/VERB>0:root",
    ],
    [
      "es with an antecedent is a subject",
      "gähnen n, schlafen n",
      "Kind/NN/Case=Nom|Gender=Neut>2:sb gähnt=gähnen/VVFIN>0:root es/PPER>4:sb schläft=schlafen/VVFIN>2:cj",
    ],
    [
      "es before a phrase of place is a subject",
      "liegen np",
      "Es=es/PPER>2:sb liegt=liegen/VVFIN>0:root in/APPR>2:mo Bayern/NE>3:nk",
    ],
    [
      "es beside a subject is a placeholder",
      "kommen n",
      "Es=es/PPER>2:ph kamen=kommen/VVFIN>0:root Gäste/NN>2:sb",
      "Es=es/PPER>2:expl kamen=kommen/VVFIN>0:root Gäste/NN>2:nsubj",
    ],
    [
      "a nominative that was labelled the object of a verb without a subject is its subject",
      "entstehen n",
      "Dann/ADV>2:mo entstand=entstehen/VVFIN/Person=3>0:root Streit/NN/Case=Nom>2:oa",
      "Dann/ADV>2:mo entstanden=entstehen/VVFIN/Person=3>0:root Kosten/NN/Case=Acc>2:oa",
    ],
    ["the second of two subjects is the object", "wählen na", "Leute/NN>2:sb wählen/VVFIN>0:root Anna/NE>2:sb"],
  ]);
});

describe("objects", () =>
  check(slotsOf, [
    [
      "a dative is one slot under all its labels",
      ["subject er", "indirect Mann"],
      ...["iobj", "obl:arg", "obj", "dobj", "obl", "nmod"].map(
        (label) => `er/PRON>2:nsubj hilft/VERB>0:root dem/DET>4:det Mann/NOUN/Case=Dat>2:${label}`,
      ),
      "er/PRON>2:nsubj hilft/VERB>0:root dem/DET/Case=Dat>4:det Mann/NOUN/Case=Acc,Dat>2:obj",
      "er/PRON>2:nsubj hilft/VERB>0:root dem/DET>4:det Mann/NOUN>2:obj",
      "er/PRON>2:nsubj hilft/VERB>0:root Mann/NOUN/Case=Acc,Dat>2:iobj",
      "er/PPER>2:sb hilft/VVFIN>0:root Mann=mann/NN>2:da",
    ],
    [
      "a genitive object keeps its slot",
      ["subject er", "genitive Rat"],
      "er/PPER>2:sb bedarf/VVFIN>0:root Rats=Rat/NN>2:og",
      "er/PRON>2:nsubj bedarf/VERB>0:root Rats=Rat/NOUN/Case=Gen>2:obl:arg",
      "er/PPER>2:subj bedarf/VVFIN>0:root Rats=Rat/NN>2:objg",
    ],
    [
      "a pronoun that agrees with the subject is reflexive",
      ["subject ich", "reflexive sich"],
      "ich/PPER>2:sb freue/VVFIN>0:root mich/PPER>2:oa",
      "ich/PRON>2:nsubj freue/VERB>0:root mich=ich/PRON>2:obj",
    ],
    ["one that does not is an object", ["subject er", "object mich"], "er/PPER>2:sb sieht/VVFIN>0:root mich/PRF>2:oa"],
    [
      "an accusative of time is an adjunct",
      ["subject er", "adjunct Tag"],
      "er/PPER>2:sb ruht/VVFIN>0:root den/ART>4:nk Tag/NN>2:mo",
      "er/PPER>2:sb ruht/VVFIN>0:root jeden=jeder/PIAT>4:nk Tag/NN>2:oa",
      "er/PRON>2:nsubj ruht/VERB>0:root den/DET>4:det Tag/NOUN/Case=Acc>2:obl:tmod",
      "er/PPER>2:subj ruht/VVFIN>0:root den/ART>4:det Tag/NN>2:zeit",
      "er/PPER>2:sb hat/VAFIN>0:root den/ART>5:nk ganzen/ADJA>5:nk Tag/NN>6:oa gewartet=warten/VVPP>2:oc",
      "er/PPER>2:sb liest=lesen/VVFIN>0:root drei/CARD>4:nk Tage=Tag/NN>2:oa",
      "er/PPER>2:sb schläft=schlafen/VVFIN>0:root den/ART>4:nk Tag/NN>2:oa",
    ],
    [
      "so is one of measure",
      ["subject er", "adjunct Kilometer"],
      "er/PPER>2:sb joggt=joggen/VVFIN>0:root drei/CARD>4:nk Kilometer/NN>2:oa",
      "er/PPER>2:sb ist/VAFIN>0:root drei/CARD>4:nk Kilometer/NN>5:oa gelaufen=laufen/VVPP>2:oc",
    ],
    [
      "a vocative fills no slot",
      ["subject ich"],
      "ich/PPER>2:sb warne/VVFIN>0:root ,/$,>2:punct liebe/ADJA>5:nk Kolleginnen/NN>2:oa ,/$,>2:punct",
      "ich/PPER>2:sb komme/VVFIN>0:root ,/$,>2:punct Anna/NE>2:da ./$.>2:punct",
      "Herr/NN>5:sb Kollege/NN>1:nk ,/$,>5:punct ich/PPER>5:sb warne/VVFIN>0:root",
    ],
    [
      "a form of address can be an object",
      ["subject ich", "object Kolleginnen"],
      "ich/PPER>2:sb warne/VVFIN>0:root meine/PPOSAT>4:nk Kolleginnen/NN>2:oa ./$.>2:punct",
    ],
    [
      "the form stands in for a noun's placeholder",
      ["subject er", "object Memes"],
      ...["unknown", "<unknown>", "--"].map((lemma) => `er/PPER>2:sb sucht/VVFIN>0:root Memes=${lemma}/NN>2:oa`),
    ],
    [
      "a noun of time can be an object",
      ["subject er", "object Tag"],
      "er/PPER>2:sb genießt/VVFIN>0:root den/ART>4:nk Tag/NN>2:oa",
      "er/PPER>2:sb verbringt=verbringen/VVFIN>0:root drei/CARD>4:nk Tage=Tag/NN>2:oa",
    ],
  ]));

describe("coordinated verbs", () =>
  check(framesOf, [
    [
      "share an object that stands before or after both",
      "kaufen na, lesen na",
      "Sie/PPER>2:sb hat/VAFIN>0:root Bücher/NN>4:oa gekauft=kaufen/VVPP>2:oc und/KON>4:cd gelesen=lesen/VVPP>5:cj",
      "Sie/PPER>4:nsubj hat/VAFIN>4:aux Bücher/NN>4:obj gekauft=kaufen/VVPP>0:root und/KON>6:cc gelesen=lesen/VVPP>4:conj",
      "Sie/PPER>2:sb kauft=kaufen/VVFIN>0:root und/KON>2:cd liest=lesen/VVFIN>3:cj Bücher/NN>4:oa",
      "Sie/PPER>2:nsubj kauft=kaufen/VVFIN>0:root und/KON>4:cc liest=lesen/VVFIN>2:conj Bücher/NN>2:obj",
    ],
    [
      "share none that stands between them, or across clauses",
      "kaufen na, lesen n",
      "Sie/PPER>2:sb kauft=kaufen/VVFIN>0:root Bücher/NN>2:oa und/KON>2:cd liest=lesen/VVFIN>4:cj",
      "Bücher/NN>2:oa kauft=kaufen/VVFIN>0:root sie/PPER>2:sb und/KON>2:cd liest=lesen/VVFIN>4:cj",
      "Sie/PPER>2:sb hat/VAFIN>0:root Bücher/NN>4:oa gekauft=kaufen/VVPP>2:oc und/KON>2:cd liest=lesen/VVFIN>5:cj",
    ],
    [
      "give none to an intransitive verb",
      "kaufen na, lachen n",
      "Sie/PPER>2:sb hat/VAFIN>0:root Bücher/NN>4:oa gekauft=kaufen/VVPP>2:oc und/KON>4:cd gelacht=lachen/VVPP>5:cj",
    ],
  ]));

describe("prepositions", () => {
  const oblique = (mark, head = "Haus") => ["subject er", `oblique ${mark} ${head}`];
  check(slotsOf, [
    [
      "a contraction is the same split, unsplit or as its own lemma",
      oblique("in:Dat"),
      "er/PPER>2:sb wohnt/VVFIN>0:root im=in/APPRART>2:mo Haus/NN>3:nk",
      "er/PPER>2:sb wohnt/VVFIN>0:root im/APPRART>2:mo Haus/NN>3:nk",
      "er/PRON>2:nsubj wohnt/VERB>0:root im/ADP>4:case Haus/NOUN>2:obl",
      "er/PRON>2:nsubj wohnt/VERB>0:root in/ADP>5:case dem=der/DET>5:det Haus/NOUN>2:obl",
    ],
    [
      "the case comes from the noun, the determiner or the preposition",
      oblique("in:Acc"),
      "er/PPER>2:sb geht/VVFIN>0:root ins/APPRART>2:mo Haus/NN>3:nk",
      "er/PRON>2:nsubj geht/VERB>0:root in/ADP>4:case Haus/NOUN/Case=Acc,Nom>2:nmod",
      "er/PRON>2:nsubj geht/VERB>0:root in/ADP>5:case jedes/DET/Case=Acc>5:det Haus/NOUN/Case=Acc,Dat>2:obl",
      "er/PPER>2:subj geht/VVFIN>0:root in/APPR/Case=Acc>2:pp Haus/NN>3:pn",
    ],
    [
      "the words of a phrase win over its tags",
      oblique("auf:Dat"),
      "er/PPER>2:sb steht/VVFIN>0:root auf/APPR>2:mo dem/ART>3:nk Haus/NN/Case=Acc>3:nk",
    ],
    [
      "a verb that is known to take the dative has it where no word shows a case",
      oblique("auf:Dat", "darauf"),
      "er/PPER>2:sb beruht=beruhen/VVFIN>0:root darauf/PROAV>2:op",
    ],
    [
      "a case that nothing shows is ambiguous",
      oblique("in:Acc,Dat"),
      "er/PRON>2:nsubj geht/VERB>0:root in/ADP>4:case Haus/NOUN>2:obl",
    ],
    [
      "a pronominal adverb is a prepositional phrase",
      oblique("auf:Acc", "darauf"),
      "er/PPER>2:sb wartet/VVFIN>0:root darauf/PROAV>2:op",
      "er/PPER>2:nsubj wartet/VVFIN>0:root darauf/ADV>2:advmod",
    ],
    [
      "als is a preposition under all its labels",
      oblique("als", "Arzt"),
      "er/PPER>2:sb gilt/VVFIN>0:root als/APPR>2:mo Arzt/NN>3:nk",
      "er/PRON>2:nsubj gilt/VERB>0:root als/SCONJ>4:mark Arzt/NOUN>2:xcomp",
    ],
    [
      "a set phrase is an adjunct",
      ["subject er", "adjunct zu:Dat Beispiel"],
      "er/PPER>2:sb ruht/VVFIN>0:root zum/APPRART>2:mo Beispiel/NN>3:nk",
    ],
  ]);
});

describe("clauses", () => {
  test.each([
    "er/PPER>2:sb wartet/VVFIN>0:root darauf/PROAV>2:op dass/KOUS>6:cp sie/PPER>6:sb kommt/VVFIN>3:re",
    "er/PPER>2:nsubj wartet/VVFIN>0:root darauf/PAV>2:advmod dass/KOUS>6:mark sie/PPER>6:nsubj kommt/VVFIN>2:ccomp",
    "er/PPER>2:nsubj wartet/VVFIN>0:root darauf/PAV>2:advmod dass/KOUS>6:mark sie/PPER>6:nsubj kommt/VVFIN>3:ccomp",
  ])("a clause with a correlate fills the prepositional slot first: %s", async (sentence) => {
    const [{ frames, slots }] = await germanClauses(sentence);
    expect(frames).toEqual(["np", "ns-dass"]);
    expect(slots.at(-1)).toMatchObject({ function: "clause", correlate: "darauf" });
  });

  check(framesOf, [
    [
      "an adverbial clause is no complement, even if labelled one",
      "lachen n, ruhen n",
      "er/PPER>2:sb lacht=lachen/VVFIN>0:root weil/KOUS>5:cp sie/PPER>5:sb ruht=ruhen/VVFIN>2:oc",
      "er/PPER>2:nsubj lacht=lachen/VVFIN>0:root um/KOUI>5:mark zu/PTKZU>5:mark ruhen/VVINF>2:xcomp",
    ],
    [
      "a question word may lie inside a phrase",
      "fragen ns-w, ruhen np",
      "er/PPER>2:sb fragt=fragen/VVFIN>0:root in/APPR>7:mo welchem/PWAT>5:nk Haus/NN>3:nk sie/PPER>7:sb ruht=ruhen/VVFIN>2:oc",
      "er/PPER>2:nsubj fragt=fragen/VVFIN>0:root in/APPR>5:case welchem/PWAT>5:det Haus/NN>7:obl sie/PPER>7:nsubj ruht=ruhen/VVFIN>2:ccomp",
    ],
    [
      "an es that stands for an infinitive is no object",
      "wagen ni, ruhen n",
      "er/PPER>2:sb wagt=wagen/VVFIN>0:root es/PPER>2:oa zu/PTKZU>5:pm ruhen/VVINF>3:re",
      "er/PPER>2:nsubj wagt=wagen/VVFIN>0:root es/PPER>2:obj zu/PTKZU>5:mark ruhen/VVINF>2:xcomp",
    ],
    [
      "daß is dass",
      "sagen ns-dass, ruhen n",
      "er/PPER>2:sb sagt=sagen/VVFIN>0:root daß/KOUS>5:cp sie/PPER>5:sb ruht=ruhen/VVFIN>2:oc",
    ],
  ]);
});

describe("any tree", () => {
  const WORDS =
    `es/PPER sich/PRF Haus/NN Tag/NN in/APPR von/APPR darauf/PROAV ab/PTKVZ zu/PTKZU dass/KOUS wer/PWS und/KON
    ist/VAFIN wird/VAFIN kann/VMFIN werden/VAINF baut/VVFIN bauen/VVINF gebaut/VVPP`.split(/\s+/);
  const LABELS = {
    tiger: "sb ep oa da og op mo pd oc re nk cj cd svp cp pm sbp",
    ud: "nsubj nsubj:pass csubj expl obj iobj obl obl:agent nmod advmod ccomp xcomp aux cop conj compound:prt mark case",
    parzu: "subj expl obja objd objp pp pn pred objc obji aux kon cj avz konj part",
  };

  test.each(Object.keys(LABELS))("in scheme %s gives known frames and at most one subject", async (scheme) => {
    const token = fc.tuple(fc.constantFrom(...WORDS), fc.nat(), fc.constantFrom(...LABELS[scheme].split(" ")));
    const tree = fc
      .array(token, { minLength: 1, maxLength: 12 })
      .map((tokens) => tokens.map(([word, head, label], at) => `${word}>${at && 1 + (head % at)}:${label}`).join(" "));
    const text = trees(...fc.sample(tree, { seed: 1, numRuns: 1500 }));
    const clauses = await clausesOf(text, { lang: "de", preset: "d2", scheme, langCheck: false });
    expect(clauses.length).toBeGreaterThan(1000);
    const count = ({ slots }, name) => slots.filter((slot) => slot.function === name).length;
    const faulty = (clause) =>
      clause.frames.some((frame) => !GERMAN_FRAMES.includes(frame)) ||
      count(clause, "subject") !== (count(clause, "expletive") > 0 ? 0 : 1);
    expect(clauses.filter(faulty).slice(0, 1)).toEqual([]);
  });

  test.each([
    ["tiger", "sb", "mo", "cj"],
    ["ud", "nsubj", "advmod", "conj"],
  ])("in scheme %s may have thousands of conjuncts and modifiers", async (scheme, subject, adverb, conjunct) => {
    const many = (token) => ` ${token}`.repeat(5000);
    const sentence = `lacht/VVFIN>0:root${many(`oft/ADV>1:${adverb}`)} er/PPER>1:${subject}${many(`weint/VVFIN>1:${conjunct}`)}`;
    const clauses = await germanClauses(sentence, { scheme, langCheck: false });
    expect(clauses.filter(({ slots }) => slots[0].head === "er")).toHaveLength(5001);
  });
});

test("a clause and its slots name their words by number, as CoNLL-U counts", async () => {
  const [clause] = await germanClauses(
    "Er/PPER>2:sb fährt=fahren/VVFIN>0:root mit/APPR>2:mo Anna/NE>3:nk ab/PTKVZ>2:svp",
  );
  expect(clause).toMatchObject({
    token: 2,
    particleToken: 5,
    slots: [{ token: 1 }, { token: 4, prepositionToken: 3 }],
  });
});

test("the short morphology codes of TüBa-D/Z are read", async () => {
  const rows = [
    "Oma Oma N NN nsf 2 SUBJ",
    "wartet warten V VVFIN 3sis 0 ROOT",
    "auf auf PREP APPR a 2 OBJP",
    "Busse Bus N NN a*m 3 PN",
  ];
  const [{ slots }] = await clausesOf(conllu(rows.join(";")));
  expect(slots[1]).toMatchObject({ preposition: "auf", case: "Acc", governed: true, possibleCases: "Acc,Dat" });
});

test.each([
  [
    "a genitive that no word shows",
    "Sie sie PRON PPER Case=Nom 2 nsubj; bauen bauen VERB VVFIN _ 0 root; Panzer Panzer NOUN NN Case=Gen 2 obj",
  ],
  ["a dropped subject", "Hatte haben VERB VAFIN Person=3|VerbForm=Fin 0 root; Zimmer Zimmer NOUN NN Case=Nom 1 obj"],
])("an object stays one beside %s", async (_, tree) => {
  expect((await clausesOf(conllu(tree)))[0].frames[0]).toBe("na");
});

describe("what only the clause tells", () => {
  const HAT = "Sie/PPER>2:sb hat=haben/VAFIN>0:root";
  const RIEF = (at) => `rief=rufen/VVFIN>0:root sie/PPER>${at}:sb`;
  check(framesOf, [
    ["a participle with an object is of hören", "hören na", `${HAT} ihn/PPER>4:oa gehört=gehören/VVPP>2:oc`],
    ["with a dative it is of gehören", "gehören nd", `${HAT} ihm/PPER>4:da gehört=hören/VVPP>2:oc`],
    ["gewohnt with haben is a verb", "wohnen n", `${HAT} gewohnt=wohnen/VVPP>2:oc`],
    ["with sein it is an adjective", "", "Sie/PPER>2:sb ist=sein/VAFIN>0:root es/PPER>4:oa gewohnt=wohnen/VVPP>2:oc"],
    [
      "direct speech is a complement, even if it is cut off",
      "rufen ns-2",
      `Ach/ITJ>4:mo !/$.>4:punct «/$(>4:punct ${RIEF(4)}`,
      RIEF(1),
    ],
    ["a quoted title is not", "rufen n", `»/$(>4:punct Faust/NE>4:mo «/$(>4:punct ${RIEF(4)}`],
  ]);
  check(slotsOf, [
    [
      "the bare noun of a state that is brought about is an accusative",
      ["subject Sie", "oblique in:Acc Auftrag"],
      "Sie/PPER>2:sb gibt=geben/VVFIN>0:root in/APPR>2:mo Auftrag/NN/Case=Dat>3:nk",
    ],
  ]);
});
