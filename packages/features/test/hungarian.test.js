import { join } from "node:path";
import fc from "fast-check";
import { chunker, markOf } from "verbclass";
import { expect, test } from "vitest";
import { clausesOf, conllu, DATA, ROOT, sh } from "../../../test/support.js";

const FEATURES = {
  Fin: "VerbForm=Fin",
  Inf: "VerbForm=Inf",
  Part: "VerbForm=PartPres",
  His: "Person[psor]=3",
};

/** Tagged text from words written `lemma/UPOS/feature/…`; a feature that is not listed above is a case. */
function tagged(text) {
  const token = (word) => {
    const [lemma, upos = "PUNCT", ...features] = word.split("/");
    return `${lemma} ${lemma} ${upos} _ ${features.map((name) => FEATURES[name] ?? `Case=${name}`).join("|") || "_"} _ _`;
  };
  return conllu(text.trim().split(/\s+/).map(token).join(";"));
}

async function read(text) {
  const slot = (filled) => (filled.head ? ` ${markOf(filled) || filled.function}=${filled.head}` : "");
  return (await clausesOf(text, { lang: "hu" })).map(({ verb, slots }) => verb + slots.map(slot).join(""));
}

test.each([
  [
    "a complement's case decides, not its place",
    "könyv/NOUN/Acc olvas/VERB/Fin fiú/NOUN/Nom",
    ["olvas Acc=könyv Nom=fiú"],
  ],
  ["a postposition is a case", "vár/VERB/Fin a/DET nagy/ADJ/Nom ház/NOUN/Nom előtt/ADP", ["vár előtt=ház"]],
  ["Sub and Sbl are one case", "ül/VERB/Fin pad/NOUN/Sub szék/NOUN/Sbl", ["ül Sbl=pad Sbl=szék"]],
  ["a possessor is no complement", "fiú/NOUN/Nom könyv/NOUN/Acc/His olvas/VERB/Fin", ["olvas Acc=könyv"]],
  ["nor is one in the dative", "fiú/NOUN/Dat a/DET könyv/NOUN/Acc/His olvas/VERB/Fin", ["olvas Acc=könyv"]],
  [
    "nor is a participle's object",
    "olaj/NOUN/Acc exportáló/ADJ/Nom/Part ország/NOUN/Nom nyer/VERB/Fin",
    ["nyer Nom=ország"],
  ],
  ["a detached preverb joins its verb", "nem/ADV kér/VERB/Fin fel/ADV", ["felkér"]],
  ["a marked lemma is one word", "fel+kér/VERB/Fin", ["felkér"]],
  [
    "a preverb before a modal joins the infinitive",
    "meg/PART kell/VERB/Fin néz/VERB/Inf",
    ["kell infinitive=néz", "megnéz"],
  ],
  ["an adverb is no second preverb", "eljut/VERB/Fin oda/ADV", ["eljut"]],
  ["the future auxiliary is no verb", "fiú/NOUN/Nom el/ADV fog/VERB/Fin megy/VERB/Inf", ["elmegy Nom=fiú"]],
  ["a pro-adverb tagged as a pronoun is no subject", "itt/PRON/Nom lakik/VERB/Fin", ["lakik"]],
  [
    "hogy opens a complement clause",
    "tud/VERB/Fin , hogy/SCONJ fiú/NOUN/Nom jön/VERB/Fin",
    ["tud clause=jön", "jön Nom=fiú"],
  ],
  [
    "the one comma between two verbs is a border",
    "ír/VERB/Fin levél/NOUN/Acc , könyv/NOUN/Acc olvas/VERB/Fin",
    ["ír Acc=levél", "olvas Acc=könyv"],
  ],
  [
    "coordinated verbs share their subject",
    "fiú/NOUN/Nom ír/VERB/Fin és/CCONJ olvas/VERB/Fin",
    ["ír Nom=fiú", "olvas Nom=fiú"],
  ],
  [
    "a clause goes on after a relative clause",
    "fiú/NOUN/Nom , aki/PRON/Acc lát/VERB/Fin , alszik/VERB/Fin",
    ["lát Acc=aki", "alszik Nom=fiú"],
  ],
])("in tagged text, %s", async (_, text, expected) => {
  expect(await read(tagged(text))).toEqual(expected);
});

test("in trees, a preverb joins its verb once, and a name has the case of its last word", async () => {
  const rest =
    "fel fel ADV _ _ 1 compound:preverb; Kiss Kiss PROPN _ Case=Nom 1 obj; Évát Éva PROPN _ Case=Acc 3 flat:name";
  const trees = ["kér", "fel+kér"].map((lemma) => `kérte ${lemma} VERB _ VerbForm=Fin 0 root; ${rest}`);
  expect(await read(conllu(...trees))).toEqual(["felkér Acc=Éva", "felkér Acc=Éva"]);
});

test("whatever the order of words, each verb gets one clause", async () => {
  const words = `lát/VERB/Fin ír/VERB/Inf ház/NOUN/Nom ház/NOUN/Acc/His ház/NOUN/Dat jó/ADJ/Nom író/ADJ/Nom/Part a/DET
    , ( ) . és/CCONJ hogy/SCONJ ha/SCONJ aki/PRON/Nom előtt/ADP meg/PART oda/ADV`.split(/\s+/);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 30, size: "max" }),
      async (text) => {
        expect(await read(tagged(text.join(" ")))).toHaveLength(text.filter((word) => word.includes("VERB")).length);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["Np = Noun", /exactly one @/],
  ["Np = @Nuon", /uses Nuon/],
  ["Np = @Noun:dative", /unknown trait dative/],
  ["Np = (Noun @Noun)", /@ within brackets/],
  ["Np = Noun @Noun?", /optional head/],
])("the faulty rule %s is refused", (rule, message) => {
  const words = [["Noun", { upos: "NOUN" }]];
  expect(() => chunker({ words, traits: {}, borders: [], phrases: [rule], roles: {}, copulas: [] })).toThrow(message);
});

test.skipIf(!DATA)(
  "without the trees of the treebank's dev part, the chunker finds its triples with F above 80",
  () => {
    const treebank = join(DATA, "hu/ud/hu_szeged-ud-dev.conllu");
    const { stdout } = sh(`"${process.execPath}" scripts/score-chunker.js "${treebank}" hu`, { cwd: ROOT });
    expect(JSON.parse(stdout).f).toBeGreaterThan(80);
  },
);
