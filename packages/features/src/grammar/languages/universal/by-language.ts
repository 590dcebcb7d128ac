import { canonicalLanguage } from "@verbclass/core";
import { lemmaOf } from "../filler.ts";
import { KOREAN } from "./korean.ts";
import type { LanguageRules } from "./rules.ts";

/** What the UD guidelines leave to each language, with the codes of the languages for which it holds. */
const TRAITS: readonly (readonly [codes: string, rules: LanguageRules])[] = [
  // Their treebanks give the subject of a passive a plain nsubj.
  ["tr az kk ky tt ug uz he", { passiveByVoice: true }],
  ["fi et nl", { impersonalPassives: true }],
  ["es ca pt gl it ro", { barePassives: true }],
  ["la", { deponents: /r$/ }],
  ["el grc", { deponents: /μαι$/ }],
  ["sv da no nb nn", { deponents: /s$/ }],
  // Case shows on pronouns alone or, in Hindi and Urdu, only says that a postposition follows.
  ["sv da no nb nn nl af es ca pt gl it fr hi ur", { cases: false }],
  ["nl af", { particles: "prefix", dictionaryForm: (token) => lemmaOf(token).replace(/(?<=.)_(?=.)/g, "") }],
  // What is labelled a particle marks tense, mood or the link to the sentence before.
  ["ar", { particles: "none" }],
  ["hi ur eu tr", { compoundVerbs: true }],
  ["pl", { adjectivalParticiples: true }],
  ["it", { reflexives: ["si"] }],
  ["pt gl", { reflexives: ["se"] }],
  ["ko", KOREAN],
];

/** The rules of the language with this ISO 639 code. Most languages need none. */
export function rulesOf(code: string): LanguageRules {
  const language = canonicalLanguage(code) ?? code;
  return Object.assign({}, ...TRAITS.map(([codes, rules]) => (codes.split(" ").includes(language) ? rules : {})));
}
