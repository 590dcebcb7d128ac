import { type Morphology, perSymbol, type Token } from "@verbclass/core";
import { verbTag } from "../schemes/stts.ts";
import { type Ending, formsToLemmas, likeliest, withoutEndings, wordList } from "./word-list.ts";

/** The endings of case and number. */
const NOUN_ENDINGS: Ending[] = [
  [/(?<=e|e[lr]|ar)n$/, ""],
  [/(?<=[^s])s$/, ""],
  [/(?<=[^e])e[ns]?$/, ""],
  [/(?<=[^e])ern?$/, ""],
  [/(?<=in)nen$/, ""],
  [/(?<=[iu]s)se[ns]?$/, ""],
  [/(?<=e)ns$/, ""],
  [/(?<=...)(?:en|a)$/, "um"],
  [/(?<=...)en$/, "us"],
  [/(?<=[mr])en$/, "a"],
  [/(?<=al|ip)ien$/, ""],
];
/** Endings that can be told without knowing the noun. */
const SURE_ENDINGS: Ending[] = [
  [/(?<=ung|heit|keit|schaft|ion|tät|ist|[ae]nt)en$/, ""],
  [/(?<=erin)nen$/, ""],
  [/(?<=nis)se[ns]?$/, ""],
];
const LAST_UMLAUT = /[äöü](?=u?[^aeiouäöü]*(?:e[lrn]?n?)?$)/;
/** A plural with an umlaut ends like `Gäste`, `Häuser`, `Äpfel` or `Gärten`. */
const UMLAUT_PLURAL = /(?:e[lr]?n?)$/;
const SHORTEST_PART = 3;
/** A noun that is not tagged as a plural keeps its ending unless the shorter word is this many times as common. */
const AS_WRITTEN = 20;

const OTHER_WORDS = `ich mich mir; du dich dir; er ihn ihm; wir uns; ihr euch; sie ihnen; es 's; wer wen wem
  der die das dem den des denen; ein eine einen einem einer eines; dieser diese dieses diesen diesem dies`;

/** How much of its count a verb lends to one that is formed from it with a prefix and is not listed itself. */
const LENT_SHARE = 0.002;
/** The count of a verb that is not listed at all. */
const UNSEEN = 0.02;
/** The weight of a reading counts to this power, so that `führt` stays with `führen` although `fahren` is as common. */
const TRUST_IN_RULES = 4;

const verbCount = wordList("de-verbs");
const nounCount = wordList("de-nouns");

/** Gives German verbs and nouns their lemmas. Rules offer candidates, and the commonest real word among them wins. */
export function germanLemmatiser(conjugation: () => Morphology): (token: Token) => string {
  const others = formsToLemmas(OTHER_WORDS);
  let morphology: Morphology | undefined;

  function verbPrior(lemma: string): number {
    let count = verbCount(lemma);
    for (let at = 2; count === 0 && at < lemma.length - 4; at++) count = LENT_SHARE * verbCount(lemma.slice(at));
    return count + UNSEEN;
  }

  const verbIn = perSymbol((verbForm: string) =>
    perSymbol((form: string) => {
      morphology ??= conjugation();
      const word = morphology.standardise(form.toLowerCase());
      if (verbForm === "infinitive" && verbCount(word) > 0 && !word.includes("zu", 2)) return word;
      const weights = new Map<string, number>();
      morphology.analyse(word, (lemma, weight) => {
        // Only a participle has a `ge` that its lemma lacks: a finite `gehört` is no form of `hören`.
        const dropsGe = word.startsWith("ge") && !lemma.startsWith("ge");
        const fit = verbForm === "finite" && dropsGe ? 0.1 : 1;
        weights.set(lemma, Math.max(weights.get(lemma) ?? 0, fit * weight));
      });
      return (
        likeliest([...weights.keys()], (lemma) => weights.get(lemma)! ** TRUST_IN_RULES * verbPrior(lemma)) ?? word
      );
    }),
  );

  /** The lemma of a noun in lower case, if it is a form of a listed one. */
  function listedNoun(word: string, plural: boolean): string | undefined {
    const stems = withoutEndings(word, NOUN_ENDINGS);
    const plain = UMLAUT_PLURAL.test(word) && LAST_UMLAUT.test(word) ? [word, ...stems] : [];
    const inflected = [
      ...stems,
      ...plain.map((stem) => stem.replace(LAST_UMLAUT, (vowel) => vowel.normalize("NFD")[0])),
    ];
    // The `er` of `Bauer` and `Bauern` is no plural ending, although `Bau` is the commoner word.
    const agent = /^(.+e[lr])n?$/.exec(word)?.[1];
    if (agent && nounCount(agent) >= Math.max(1, nounCount(word))) return agent;
    return likeliest([word, ...inflected], (noun) => nounCount(noun) * (noun === word && !plural ? AS_WRITTEN : 1));
  }

  /** A compound inflects like its last part, so the longest end that is a known form decides. */
  const nounIn = perSymbol((number: string) =>
    perSymbol((form: string) => {
      const word = form.toLowerCase();
      let lemma = withoutEndings(word, SURE_ENDINGS)[0];
      for (let at = Math.max(0, word.length - 30); !lemma && at <= word.length - SHORTEST_PART; at++) {
        const last = at === 0 || at >= SHORTEST_PART - 1 ? listedNoun(word.slice(at), number === "Plur") : undefined;
        if (last) lemma = word.slice(0, at) + last;
      }
      return lemma ? withCapitalsOf(form, lemma) : form;
    }),
  );

  return (token) => {
    const { tag, form } = token;
    const { verb, form: verbForm = "" } = verbTag(tag);
    if (verb) return verbIn(verbForm)(form);
    if (tag.upos === "NOUN") return nounIn(tag.features.get("Number") ?? "")(form);
    if (tag.upos === "PROPN") return form;
    const word = form.toLowerCase();
    return tag.xpos === "ADJA" ? word.replace(/(?<=..)e[mnrs]?$/, "") : (others.get(word) ?? word);
  };
}

function withCapitalsOf(form: string, lemma: string): string {
  return lemma.replace(/./g, (letter, at) => (/\p{Lu}/u.test(form.charAt(at)) ? letter.toUpperCase() : letter));
}
