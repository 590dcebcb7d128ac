import { perForm, type Token } from "@verbclass/core";
import { ACC, caseOf, DAT, onlyCase, possibleCases } from "./case.ts";

const words = (text: string) => text.split(/\s+/);

/** Prepositions that take one case only. */
const GOVERNED = new Map([
  ...words("bis durch für gegen ohne um wider per pro").map((word) => [word, "Acc"] as const),
  ...words("ab aus außer bei entgegen gegenüber gemäß laut mit nach nebst samt seit von zu zufolge").map(
    (word) => [word, "Dat"] as const,
  ),
  ...words(`angesichts anhand anlässlich anstatt anstelle aufgrund außerhalb bezüglich hinsichtlich infolge innerhalb
    mittels oberhalb seitens statt trotz unterhalb während wegen zugunsten`).map((word) => [word, "Gen"] as const),
]);

export interface Preposition {
  preposition: string;
  case: string | undefined;
  /** Both cases, where the words do not show which it is. */
  possibleCases: string | undefined;
}

const EITHER = "Acc,Dat";

const CONTRACTIONS = new Map<string, Preposition>(
  words(`am=an:Dat ans=an:Acc aufs=auf:Acc beim=bei:Dat durchs=durch:Acc fürs=für:Acc hinterm=hinter:Dat hinters=hinter:Acc
    im=in:Dat ins=in:Acc überm=über:Dat übers=über:Acc ums=um:Acc unterm=unter:Dat unters=unter:Acc vom=von:Dat
    vorm=vor:Dat vors=vor:Acc zum=zu:Dat zur=zu:Dat`).map((entry) => {
    const [form, preposition, inCase] = entry.split(/[=:]/);
    return [form!, { preposition: preposition!, case: inCase, possibleCases: undefined }];
  }),
);

/** `darauf` shows no case, so each preposition has the one that it mostly takes as a verb's argument. */
const PRONOMINAL_ADVERBS = new Map<string, Preposition>(
  words(
    "an:Acc auf:Acc aus durch für gegen hinter:Dat in:Dat mit nach über:Acc um unter:Dat von vor:Dat zu zwischen:Dat",
  ).flatMap((entry) => {
    const [preposition = "", inCase = GOVERNED.get(preposition)] = entry.split(":");
    const possibleCases = ["an", "auf", "über"].includes(preposition) ? EITHER : undefined;
    const link = /^[aiuü]/.test(preposition) ? "r" : "";
    const forms = [`da${link}`, `wo${link}`, "hier", ...(link ? ["dr"] : [])].map((start) => start + preposition);
    // `danach` and `dadurch` mean "afterwards" and "thereby" far more often than they stand for a phrase.
    return forms
      .filter((form) => !["danach", "dadurch", "wodurch", "hierdurch", "hiernach"].includes(form))
      .map((form) => [form, { preposition, case: inCase, possibleCases }] as const);
  }),
);

const pronominal = perForm((form: string) => PRONOMINAL_ADVERBS.get(form.toLowerCase()) ?? false);

export function pronominalAdverb(token: Token): Preposition | undefined {
  const { xpos } = token;
  // Most adverbs are told from one by their tag, without a look at the word.
  if ((xpos === "ADV" && token.label === "mo") || xpos === "ADJD" || xpos === "PTKNEG" || xpos === "NN")
    return undefined;
  return pronominal(token) || undefined;
}

const TWO_WAY = new Set(words("an auf hinter in neben über unter vor zwischen"));

/** What the word alone says. One that takes either case has `Acc,Dat`. */
const spelled = perForm((form: string): Preposition => {
  const preposition = form.toLowerCase().replace(/['’]/, "").replace("ausser", "außer").replace(/^ue/, "ü");
  const either = TWO_WAY.has(preposition) ? EITHER : undefined;
  return (
    CONTRACTIONS.get(preposition) ?? { preposition, case: either ?? GOVERNED.get(preposition), possibleCases: either }
  );
});

/** The preposition and case of a phrase. What the words show wins over their tags, which are often wrong about case. */
export function prepositionOf(adposition: Token, noun: Token): Preposition {
  const known = spelled(adposition);
  if (known.case !== EITHER) return known;
  const { preposition } = known;
  const shown = onlyCase(possibleCases(noun, adposition) & (ACC | DAT));
  if (shown) return { preposition, case: shown, possibleCases: undefined };
  const own = adposition.tag.case;
  const tagged = caseOf(noun, ACC | DAT, adposition) ?? (own === "Acc" || own === "Dat" ? own : undefined);
  return tagged ? { preposition, case: tagged, possibleCases: EITHER } : known;
}
