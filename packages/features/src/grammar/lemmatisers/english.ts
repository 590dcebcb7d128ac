import { perSymbol, type Tag, type Token } from "@verbclass/core";
import { FIXED_VERB_FORMS, IRREGULAR_NOUNS, IRREGULAR_VERBS, OTHER_WORDS, PLURAL_ONLY } from "./english-irregular.ts";
import { type Ending, formsToLemmas, likeliest, withoutEndings, wordList } from "./word-list.ts";

/** For a word that no list knows, the first ending that fits decides. */
const VERB_ENDINGS: Ending[] = [
  [/(?<=..)ie(?:s|d|th)$/, "y"],
  [/(?<=ss|sh|ch|x|zz|o)es$/, ""],
  [/(?<=.[^s])s$/, ""],
  [/(?<=[sz])es$/, ""],
  [/([sz])\1es$/, "$1"],
  [/(?<=[^aeiou][aeiou]|qu[aeiou])([bdgkmnprtv])\1(?:ed|ing?|in'|eth)$/, "$1"],
  // These stems end in a silent `e`: `relate`, `realise`, `enable`, `solve`, `hope`.
  [
    /(?<=[^aeo]at|[^s]s|[^z]z|[^aeioulrw]l|[cuv]|[adr]g|[^aeiou](?:[aiu][dkr]|o[dk]|i[ln])|^[^aeiou]+[aeiouy][^aeiouwxy])(?:ed|ing)$/,
    "e",
  ],
  // A short stem such as `hop` would have doubled its consonant.
  [/(?<=[aeiouy].*)(?<!^[^aeiou]*[aeiou][^aeiouwxy])(?:ed|ing?|in'|eth|est|'d)$/, ""],
  [/(?<=..)(?:ed|ing?|in'|eth|est|'d)$/, "e"],
  [/([dflsz])\1(?:ed|ing)$/, "$1"],
  [/ck(?:ed|ing)$/, "c"],
];

const NOUN_ENDINGS: Ending[] = [
  [/(?<=..)ies$/, "y"],
  [/(?<=ss|sh|ch|x|zz)es$/, ""],
  [/(?<=.[^s])'?s$/, ""],
  [/men$/, "man"],
  [/children$/, "child"],
  [/(?<=[osz])es$/, ""],
  [/(?<=l|ea|oa|ie|oo|ar)ves$/, "f"],
  [/(?<=li|wi|kni)ves$/, "fe"],
  [/(?<=..)ses$/, "sis"],
  [/(?<=...)i$/, "us"],
  [/(?<=...)ae$/, "a"],
];
/** How many of those endings apply to a noun that no list knows. */
const PRODUCTIVE_PLURALS = 5;

const ABBREVIATION = /^[A-Z][A-Z\d]{1,2}(?:'?s)?$/;
const PREFIX = /^(?:.+-|be|for|fore|in|inter|mis|off|out|over|par|pre|re|un|under|up|with|co)$/;

/** Penn's tags, and those of the Penn historical corpora, for forms that are their own lemma. */
const isBaseForm = ({ xpos, features }: Tag) =>
  /^VB[PI]?$/.test(xpos) || features.get("VerbForm") === "Inf" || features.get("Mood") === "Imp";

const verbCount = wordList("en-verbs");
const nounCount = wordList("en-nouns");

/** What is known of the forms of English verbs. The lemmatiser and lemma repair share it. */
export function englishVerbForms() {
  const [fixed, irregular] = [FIXED_VERB_FORMS, IRREGULAR_VERBS].map(formsToLemmas);

  /** The lemma of an irregular form, which may have a prefix: `undertook`. */
  function irregularVerb(word: string): string | undefined {
    if (irregular.has(word)) return irregular.get(word);
    for (let at = Math.max(2, word.length - 9); at < word.length - 2; at++) {
      const base = irregular.get(word.slice(at));
      if (base && PREFIX.test(word.slice(0, at))) return word.slice(0, at) + base;
    }
    return undefined;
  }

  const regularVerbs = (word: string) => withoutEndings(word, VERB_ENDINGS);
  return { fixed, irregular, irregularVerb, regularVerbs, isKnown: (word: string) => verbCount(word) > 0 };
}

/** Gives English verbs and nouns their lemmas. Rules offer candidates, and the commonest real word among them wins. */
export function englishLemmatiser(): (token: Token) => string {
  const { fixed, irregularVerb, regularVerbs } = englishVerbForms();
  const [plurals, others] = [IRREGULAR_NOUNS, OTHER_WORDS].map(formsToLemmas);
  const lastPart = (word: string) => word.slice(word.lastIndexOf("-") + 1);

  const inflectedVerb = perSymbol((word: string) => {
    const candidates = regularVerbs(word);
    const known = irregularVerb(word) ?? likeliest(candidates, (lemma) => verbCount(lastPart(lemma)));
    return known ?? (verbCount(word) > 0 ? word : (candidates[0] ?? word));
  });

  const pluralNoun = perSymbol((word: string) => {
    if (plurals.has(word)) return plurals.get(word)!;
    if (PLURAL_ONLY.includes(word)) return word;
    const known = likeliest(withoutEndings(word, NOUN_ENDINGS), (lemma) => nounCount(lastPart(lemma)));
    return known ?? withoutEndings(word, NOUN_ENDINGS.slice(0, PRODUCTIVE_PLURALS))[0] ?? word;
  });

  const lowerCase = perSymbol((form: string) => form.toLowerCase().replace(/[’´`]/g, "'"));

  return (token) => {
    const { tag, form } = token;
    if (tag.upos === "PROPN") return form;
    const word = lowerCase(form);
    if (tag.upos === "NOUN") {
      if (ABBREVIATION.test(form)) return form.replace(/'?s$/, "");
      const number = tag.features.get("Number") ?? (tag.xpos === "NNS" ? "Plur" : tag.xpos === "NN" ? "Sing" : "");
      return number === "Sing" || (number === "" && nounCount(word) > nounCount(pluralNoun(word)))
        ? word
        : pluralNoun(word);
    }
    if (tag.upos !== "VERB" && tag.upos !== "AUX") return others.get(word) ?? word;
    // In `she's gone` and `she'd gone`, the auxiliary is `have`.
    if ((word === "'s" || word === "'d") && token.label === "aux" && token.head?.xpos === "VBN") return "have";
    if (fixed.has(word) || tag.xpos === "MD") return fixed.get(word) ?? word;
    // Without a tag, `need` is likelier than a past of `nee`, and `found` less likely than a past of `find`.
    const lemma = inflectedVerb(word);
    const untagged = tag.xpos === "" && tag.features.size === 0;
    return verbCount(word) > (isBaseForm(tag) ? 0 : untagged ? verbCount(lemma) : Infinity) ? word : lemma;
  };
}
