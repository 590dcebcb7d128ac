import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clausesOf, conllu } from "../../../test/support.js";

/** Tokens are written `form lemma tag head label`, and may end in their morphology. */
async function framesOf(tokens, lang, scheme) {
  const full = tokens.split(";").map((token) => {
    const [form, lemma, tag, head, label, feats = "_"] = token.trim().split(" ");
    return `${form} ${lemma} ${tag} _ ${feats} ${head} ${label}`;
  });
  const clauses = await clausesOf(conllu(full.join(";")), { lang, scheme });
  const marks = ({ slots }) =>
    slots.filter((slot) => slot.function === "oblique").map((slot) => slot.preposition ?? slot.case);
  return clauses.map((c) =>
    [c.verb, c.frames[0], ...marks(c), ...(c.voice === "passive" ? ["passive"] : [])].join(" "),
  );
}

describe.each([
  [
    "conll2008",
    "en",
    [
      ["Kim Kim NP 2 SBJ; will will MD 0 ROOT; wait wait VV 2 VC; for for IN 3 ADV; us us PP 4 PMOD", ["wait np for"]],
      [
        "It it PP 2 SBJ; has have VHZ 0 ROOT; been be VBN 2 VC; eaten eat VVN 3 VC; by by IN 4 LGS; Kim Kim NP 5 PMOD",
        ["eat na passive"],
      ],
      ["I I PP 2 SBJ; want want VVP 0 ROOT; to to TO 2 OPRD; go go VV 3 IM", ["want ni", "go n"]],
      ["I I PP 2 SBJ; want want VVP 0 ROOT; to to TO 4 VMOD; go go VV 2 OBJ", ["want ni", "go n"]],
      [
        "I I PRP 2 SBJ; know know VBP 0 ROOT; that that IN 2 OBJ; he he PRP 5 SBJ; left leave VBD 3 SUB",
        ["know ns-that", "leave n"],
      ],
      [
        "I I PRP 2 SBJ; gave give VBD 0 ROOT; up up RP 2 PRT; and and CC 2 COORD; left leave VBD 4 CONJ",
        ["give up n", "leave n"],
      ],
      ["I I PRP 2 SBJ; gave give VBD 0 ROOT; him he PRP 2 OBJ; tea tea NN 2 OBJ", ["give nad"]],
      ["It it PRP 2 SBJ; is be VBZ 0 ROOT; red red JJ 2 PRD", ["be nk"]],
    ],
  ],
  [
    "szeged",
    "hu",
    [
      [
        "Ő ő PRON 2 SUBJ Case=Nom; áll áll VERB 0 ROOT; ház ház NOUN 4 ATT Case=Nom; mellett mellett ADP 2 LOCY",
        ["áll np mellett"],
      ],
      [
        "Annának Anna PROPN 2 DAT Case=Dat; ad ad VERB 0 ROOT; át át PART 2 PREVERB; pénzt pénz NOUN 2 OBJ Case=Acc",
        ["átad nad"],
      ],
      [
        "Tudom tud VERB 0 ROOT; hogy hogy SCONJ 1 CONJ; jön jön VERB 2 ATT; és és CONJ 3 CONJ; eszik eszik VERB 4 COORD",
        ["tud ns-hogy", "jön n", "eszik n"],
      ],
      [
        "Ő ő PRON 2 SUBJ; fog fog VERB 0 ROOT; bízni bízik VERB 2 INF VerbForm=Inf; benned te PRON 3 OBL Case=Ine",
        ["bízik np Ine"],
      ],
    ],
  ],
  [
    "stanford",
    "fi",
    [
      [
        "Hän hän Pron 2 nsubj CASE_Nom; pitää pitää V 0 ROOT PRS_Sg3; teestä tee N 2 nommod NUM_Sg|CASE_Ela",
        ["pitää np Ela"],
      ],
      ["Se se Pron 3 nsubj-cop CASE_Nom; on olla V 3 cop PRS_Sg3; hyvä hyvä A 0 ROOT CASE_Nom", ["olla nk"]],
      [
        "Leipää leipä N 2 dobj CASE_Par; syödään syödä V 0 ROOT PRS_Pe4|VOICE_Pass; talon talo N 2 nommod CASE_Gen; takana takana Adp 3 adpos",
        ["syödä nap takana passive"],
      ],
    ],
  ],
  [
    "stanford",
    "en",
    [
      [
        "Kim Kim NNP 2 nsubj; waits wait VBZ 0 root; for for IN 2 prep; goat goat NN 5 nn; milk milk NN 3 pobj",
        ["wait np for"],
      ],
      ["It it PRP 3 nsubj; is be VBZ 3 cop; red red JJ 0 root; today today NN 3 tmod", ["be nk"]],
    ],
  ],
])("the labels of %s in %s", (scheme, lang, cases) => {
  test.each(cases)("%s", async (tokens, frames) => {
    expect(await framesOf(tokens, lang, scheme)).toEqual(frames);
    expect(await framesOf(tokens, lang)).toEqual(frames);
  });
});

test.each([
  ["conll2008", "en", "sbj obj vc im sub conj coord pmod lgs prd nmod vmod adv prt"],
  ["szeged", "hu", "subj obj att conj coord inf obl preverb pred"],
  ["stanford", "en", "nsubj dobj prep pobj pcomp cop aux conj nn rcmod"],
])("any tree with the labels of %s gives each verb at most one clause", async (scheme, lang, labels) => {
  const tag = fc.constantFrom("VBZ", "VBN", "VV", "MD", "IN", "TO", "NN", "EX");
  const token = fc.tuple(
    fc.constantFrom("be", "fog", "hogy", "go"),
    tag,
    fc.nat(),
    fc.constantFrom(...labels.split(" ")),
  );
  const property = fc.asyncProperty(fc.array(token, { minLength: 1, maxLength: 12 }), async (tokens) => {
    const tree = tokens.map(([word, pos, head, label], at) => `${word} ${word} ${pos} _ _ ${head % (at + 1)} ${label}`);
    const numbers = (await clausesOf(conllu(tree.join(";")), { lang, scheme })).map((clause) => clause.token);
    expect(new Set(numbers).size).toBe(numbers.length);
    for (const number of numbers) expect(tokens[number - 1]).toBeDefined();
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});
