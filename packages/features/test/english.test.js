import { count, lexicon, run } from "verbclass";
import { describe, expect, test } from "vitest";
import { clausesOf, conllu, file, streamOf } from "../../../test/support.js";

const UPOS = { VB: "VERB", MD: "AUX", NNP: "PROPN", NN: "NOUN", PRP: "PRON", WP: "PRON", WDT: "PRON", JJ: "ADJ" };
Object.assign(UPOS, {
  IN: "ADP",
  RP: "ADP",
  RB: "ADV",
  WRB: "ADV",
  DT: "DET",
  TO: "PART",
  CC: "CCONJ",
  CD: "NUM",
  P: "PUNCT",
});
const FORMS = { VB: "Inf", VBN: "Part", VBG: "Part", VBD: "Fin", VBZ: "Fin", MD: "Fin" };

/** CoNLL-U from tokens written `form[=lemma]/TAG>head:label`. */
function tree(sentence) {
  const token = (written) => {
    const [, form, lemma = form, tag, head, label] = /^([^=/]+)(?:=([^/]+))?\/([^>]+)>(\d+):(.+)$/.exec(written);
    const upos = lemma === "be" ? "AUX" : UPOS[Object.keys(UPOS).find((start) => tag.startsWith(start))];
    return [form, lemma, upos, tag, FORMS[tag] ? `VerbForm=${FORMS[tag]}` : "_", head, label].join(" ");
  };
  return conllu(sentence.trim().split(/\s+/).map(token).join(";"));
}

const LETTERS = { subject: "n", object: "a", indirect: "d", predicative: "k" };

/** Each clause as its verb, its frame, and the words in its nominal and prepositional slots. */
async function read(sentence, scheme) {
  const slotText = ({ function: name, preposition, head }) =>
    head && (LETTERS[name] || name === "oblique") ? [`${LETTERS[name] ?? preposition}:${head}`] : [];
  return (await clausesOf(tree(sentence), { lang: "en", scheme }))
    .map(({ verb, frames, slots }) => [verb, frames[0], ...slots.flatMap(slotText).sort()].join(" "))
    .join(", ");
}

// A row is a name, a tree and its clauses. Where the schemes differ, UD's part and ClearNLP's stand in braces.
const both = (rows) =>
  test.each(rows)("%s", async (_, text, expected) => {
    expect(await read(text.replace(/\{(.*?)\|(.*?)\}/g, "$1"), "ud")).toBe(expected);
    expect(await read(text.replace(/\{(.*?)\|(.*?)\}/g, "$2"), "clearnlp")).toBe(expected);
  });
const spacy = (rows) =>
  test.each(rows)("spaCy: %s", async (_, text, expected) => expect(await read(text, "clearnlp")).toBe(expected));

const RELCL = "{acl:relcl|relcl}";
const OBJ = "{obj|dobj}";
const TO = "{mark|aux}";

describe("gaps", () => {
  both([
    [
      "a relative without a pronoun",
      `cup/NN>0:root she/PRP>3:nsubj broke=break/VBD>1:${RELCL}`,
      "break na a:cup n:she",
    ],
    ["none if the noun is the subject", `cup/NN>0:root that/WDT>3:nsubj broke=break/VBD>1:${RELCL}`, "break n n:that"],
    ["none after a noun of time", `day/NN>0:root it/PRP>3:nsubj broke=break/VBD>1:${RELCL}`, "break n n:it"],
    [
      "none after a relative adverb",
      `shop/NN>0:root where/WRB>4:advmod it/PRP>4:nsubj broke=break/VBD>1:${RELCL}`,
      "break n n:it",
    ],
    [
      "a gap in an infinitive",
      `cup/NN>0:root she/PRP>3:nsubj wants=want/VBZ>1:${RELCL} to/TO>5:${TO} buy/VB>3:xcomp`,
      "want ni n:she, buy na a:cup n:she",
    ],
    [
      "a gap beside a recipient",
      `cup/NN>0:root I/PRP>3:nsubj gave=give/VBD>1:${RELCL} him=he/PRP>3:{iobj|dobj}`,
      "give nad a:cup d:he n:I",
    ],
    ["an infinitival relative", `something/NN>0:root to/TO>3:${TO} eat/VB>1:${RELCL}`, "eat na a:something"],
    ["none after a plan", `plan/NN>0:root to/TO>3:${TO} change/VB>1:${RELCL}`, "change n"],
    [
      "a tough construction",
      `glass/NN>{3|2}:nsubj is=be/VBZ>{3:cop|0:root} easy/JJ>{0:root|2:acomp} to/TO>5:${TO} break/VB>3:{ccomp|xcomp}`,
      "be nk k:easy n:glass, break na a:glass",
    ],
  ]);
  spacy([
    [
      "a question word that belongs to the infinitive",
      "what/WP>3:dobj she/PRP>3:nsubj tried=try/VBD>0:root to/TO>5:aux say/VB>3:xcomp",
      "try ni n:she, say na a:what n:she",
    ],
  ]);
});

describe("prepositions and particles", () => {
  both([
    [
      "a stranded preposition",
      `man/NN>0:root I/PRP>3:nsubj spoke=speak/VBD>1:${RELCL} to/IN>3:{obl|prep}`,
      "speak np n:I to:man",
    ],
    [
      "a prepositional passive",
      "she/PRP>3:{nsubj:pass|nsubjpass} was=be/VBD>3:{aux:pass|auxpass} laughed=laugh/VBN>0:root at/IN>3:{obl|prep}",
      "laugh np at:she",
    ],
    [
      "an adverb as a particle",
      "she/PRP>2:nsubj went=go/VBD>0:root back/RB>2:advmod to/IN>{5:case|3:prep} Rome/NNP>{2:obl|4:pobj}",
      "go back np n:she to:Rome",
    ],
    [
      "a preposition of two words",
      "she/PRP>2:nsubj ran=run/VBD>0:root out/IN>{5:case|2:prep} of/IN>{5:case|3:prep} it/PRP>{2:obl|4:pobj}",
      "run np n:she out_of:it",
    ],
    [
      "a preposition before a gerund",
      "she/PRP>2:nsubj insists=insist/VBZ>0:root on/IN>{4:mark|2:prep} paying=pay/VBG>{2:advcl|3:pcomp}",
      "insist np n:she on:pay, pay n",
    ],
    ["a year", "she/PRP>2:nsubj died=die/VBD>0:root in/IN>{4:case|2:prep} 1901/CD>{2:obl|3:pobj}", "die n n:she"],
    [
      "a place after `be`",
      "she/PRP>{4|2}:nsubj is=be/VBZ>{4:cop|0:root} in/IN>{4:case|2:prep} Rome/NNP>{0:root|3:pobj}",
      "be nk k:Rome n:she",
    ],
  ]);
  spacy([
    [
      "a stranded question",
      "what/WP>3:dobj she/PRP>3:nsubj looked=look/VBD>0:root at/IN>3:prep",
      "look np at:what n:she",
    ],
    ["a false particle", "we/PRP>2:nsubj relied=rely/VBD>0:root on/RP>2:prt it/PRP>2:dobj", "rely np n:we on:it"],
    ["a false preposition", "it/PRP>3:nsubjpass was=be/VBD>3:auxpass put/VBN>0:root on/IN>3:prep", "put on na a:it"],
    [
      "`go on` with a gerund",
      "she/PRP>2:nsubj went=go/VBD>0:root on/IN>2:prep talking=talk/VBG>3:pcomp",
      "go on ni-ing n:she, talk n",
    ],
  ]);
});

describe("objects", () => {
  const gave = "I/PRP>2:nsubj gave=give/VBD>0:root";
  spacy([
    ...["2:dative it/PRP>2:dobj", "2:dobj it/PRP>2:dobj", "4:nsubj it/PRP>2:ccomp", "2:dobj it/PRP>2:npadvmod"].map(
      (rest) => [`give her ${rest}`, `${gave} her=she/PRP>${rest}`, "give nad a:it d:she n:I"],
    ),
    ...["2:dative", "2:prep", "3:prep"].map((link) => [
      `give it to her, with ${link}`,
      `${gave} it/PRP>2:dobj to/IN>${link} her=she/PRP>4:pobj`,
      "give nap a:it n:I to:she",
    ]),
    ["the recipient second", `${gave} it/PRP>2:dobj him=he/PRP>2:dobj`, "give nad a:it d:he n:I"],
    ["two objects by mistake", "we/PRP>2:nsubj met=meet/VBD>0:root men/NN>2:dobj need/NN>2:dobj", "meet na a:men n:we"],
    ["a name", "we/PRP>2:nsubj called=call/VBD>0:root it/PRP>2:dobj art/NN>2:dobj", "call nak a:it k:art n:we"],
    [
      "two subjects of a passive",
      "women/NN>4:nsubjpass farmers/NN>4:nsubjpass were=be/VBD>4:auxpass trained=train/VBN>0:root",
      "train na a:farmers",
    ],
    ["an inverted subject", "here/RB>2:advmod stood=stand/VBD>0:root table/NN>2:dobj", "stand n n:table"],
  ]);
  both([
    [
      "a recipient that is the shared subject of a passive",
      `he/PRP>3:{nsubj:pass|nsubjpass} was=be/VBD>3:{aux:pass|auxpass} met=meet/VBN>0:root and/CC>{5|3}:cc
       offered=offer/VBN>3:conj tea/NN>5:${OBJ}`,
      "meet na a:he, offer nad a:tea d:he",
    ],
    ["a day", `she/PRP>2:nsubj arrived=arrive/VBD>0:root Monday/NNP>2:${OBJ}`, "arrive n n:she"],
    ["a measure", `it/PRP>2:nsubj rose=rise/VBD>0:root 5/CD>4:nummod %/NN>2:${OBJ}`, "rise n n:it"],
    [
      "a time that is an object",
      `she/PRP>2:nsubj spent=spend/VBD>0:root Monday/NNP>2:${OBJ}`,
      "spend na a:Monday n:she",
    ],
    [
      "a shared object",
      `we/PRP>2:nsubj built=build/VBD>0:root and/CC>{4|2}:cc sold=sell/VBD>2:conj cars/NN>{2:obj|4:dobj}`,
      "build na a:cars n:we, sell na a:cars n:we",
    ],
    [
      "an object that is not shared",
      `we/PRP>2:nsubj came=come/VBD>0:root and/CC>{4|2}:cc sold=sell/VBD>2:conj cars/NN>4:${OBJ}`,
      "come n n:we, sell na a:cars n:we",
    ],
  ]);
});

describe("clauses and subjects", () => {
  both([
    ["raising", `ice/NN>2:nsubj began=begin/VBD>0:root to/TO>4:${TO} melt/VB>2:xcomp`, "begin ni n:ice, melt n n:ice"],
    [
      "object control",
      `I/PRP>2:nsubj urged=urge/VBD>0:root him=he/PRP>2:${OBJ} to/TO>5:${TO} sing/VB>2:xcomp`,
      "urge nai a:he n:I, sing n n:he",
    ],
    ["the noun of a participle", "cup/NN>0:root broken=break/VBN>1:acl", "break na a:cup"],
    [
      "a quoted question",
      `who/WP>2:nsubj sang=sing/VBD>6:ccomp ?/P>2:punct ”/P>2:punct he/PRP>6:nsubj asked=ask/VBD>0:root`,
      "sing n n:who, ask ns n:he",
    ],
    [
      "a parenthesis",
      "it/PRP>4:nsubj I/PRP>3:nsubj think/VBZ>4:parataxis broke=break/VBD>0:root",
      "think ns n:I, break n n:it",
    ],
    [
      "expletive `it`",
      "it/PRP>2:{expl|nsubj} seems=seem/VBZ>0:root that/IN>5:mark he/PRP>5:nsubj sang=sing/VBD>2:ccomp",
      "seem xs-that, sing n n:he",
    ],
    ["weather", "it/PRP>2:{expl|nsubj} rained=rain/VBD>0:root", "rain x"],
    ["existential `there`", "there/PRP>2:expl arose=arise/VBD>0:root cry/NN>2:{nsubj|dobj}", "arise nx n:cry"],
  ]);
  spacy([
    [
      "a speaker taken for an object",
      "no/DT>4:intj ,/P>4:punct ”/P>4:punct said=say/VBD>0:root Alice/NNP>4:dobj",
      "say ns n:Alice",
    ],
    ["a quotation in the next sentence", "She=she/PRP>2:nsubj said=say/VBD>0:root ,/P>2:punct", "say ns n:she"],
    ["a verb of speech without one", "She=she/PRP>2:nsubj replied=reply/VBD>0:root ./P>2:punct", "reply n n:she"],
    [
      "two main clauses",
      "she/PRP>2:nsubj fell=fall/VBD>5:ccomp ,/P>5:punct it/PRP>5:nsubj broke=break/VBD>0:root",
      "fall n n:she, break n n:it",
    ],
    ["a past tagged as a participle", "debt/NN>2:nsubj doubled=double/VBN>0:root", "double n n:debt"],
    ["a participle tagged as a past", "film/NN>0:root made=make/VBD>1:acl", "make na a:film"],
    ["a perfect with `be`", "he/PRP>3:nsubjpass is=be/VBZ>3:auxpass gone=go/VBN>0:root", "go n n:he"],
  ]);
});

describe("verbs", () => {
  spacy([
    ["an adjective after `very`", "he/PRP>4:nsubjpass is=be/VBZ>4:auxpass very/RB>4:advmod tired=tire/VBN>0:root", ""],
    ["an adjective with `un-`", "it/PRP>3:nsubjpass is=be/VBZ>3:auxpass untouched=untouche/VBN>0:root", ""],
    ["a verb with `un-`", "it/PRP>3:nsubjpass is=be/VBZ>3:auxpass unlocked=unlock/VBN>0:root", "unlock na a:it"],
    ["a modal alone", "I/PRP>2:nsubj can/MD>0:root", ""],
    ["a lemma without its `e`", "I/PRP>2:nsubj hoped=hop/VBD>0:root", "hope n n:I"],
    ["a lemma that has none", "I/PRP>2:nsubj hopped=hop/VBD>0:root", "hop n n:I"],
    ["a past for a lemma", "I/PRP>2:nsubj fell/VBD>0:root", "fall n n:I"],
    ["a split prefix", "we/PRP>4:nsubj co/VBZ>4:dep -/P>4:punct operated=operate/VBD>0:root", "cooperate n n:we"],
    ["a British spelling", "I/PRP>2:nsubj apologised=apologise/VBD>0:root", "apologize n n:I"],
  ]);

  const verbsOf = async (verbs) => {
    const text = verbs.map((verb) => tree(`we/PRP>2:nsubj ${verb}/VBZ>0:root`)).join("");
    return (await clausesOf(text, { lang: "en" })).map(({ verb }) => verb);
  };

  test("only spellings that differ are changed", async () => {
    const british = "realise analyse honour centre fulfil practise manoeuvre mould criticise minimise".split(" ");
    expect((await verbsOf(british)).join(" ")).toBe(
      "realize analyze honor center fulfill practice maneuver mold criticize minimize",
    );
    const common = "advise promise exercise surprise rise raise pour devour despise advertise compromise".split(" ");
    expect(await verbsOf(common)).toEqual(common);
  });

  const counted = (verbs) => {
    const text = verbs.map((verb) => tree(`we/PRP>2:nsubj ${verb}>0:root it/PRP>2:dobj`).repeat(20)).join("");
    return count(streamOf(text), { lang: "en", scheme: "clearnlp", langCheck: false });
  };

  test("a typed verb is found in either spelling", async () => {
    const counts = await counted(["realise/VB", "realize/VB", "honor/VB", "see/VB"]);
    const classes = await run(counts, { preset: "d1", k: 2, verbs: file("verbs.txt", "realise\nHonour\n") });
    expect(classes.members.map(({ verb }) => verb).sort()).toEqual(["honor", "realize"]);
  });

  test("lemma repair keeps particles, prefixes and rare verbs", async () => {
    const sentences = [
      "we/PRP>2:nsubj ramped=ramp/VBD>0:root up/RP>2:prt",
      "we/PRP>4:nsubj co/VBZ>4:dep -/P>4:punct wrote=write/VBD>0:root",
      "we/PRP>2:nsubj quaked=quake/VBD>0:root",
      "we/PRP>2:nsubj remixed=remixe/VBD>0:root",
    ];
    const text = sentences.map((sentence) => tree(sentence).repeat(20)).join("");
    const { entries } = await lexicon(
      await count(streamOf(text), { lang: "en", scheme: "clearnlp", langCheck: false }),
    );
    expect(entries.map(({ verb }) => verb).sort()).toEqual(["co-write", "quake", "ramp up", "remix"]);
  });

  test("lemma repair joins an invented lemma to its verb", async () => {
    const counts = await counted(["launched=launche/VBD", "launch/VB", "launches=launch/VBZ", "based=base/VBD"]);
    const { entries } = await lexicon(counts);
    expect(entries.map(({ verb }) => verb).sort()).toEqual(["base", "launch"]);
  });
});
