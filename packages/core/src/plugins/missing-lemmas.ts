import { quote, VerbclassError } from "../base/errors.ts";
import type { Token } from "../corpus/sentence/token.ts";
import type { Grammar, Language } from "./grammar.ts";
import { type Choice, type OptionSpecs, optionsOf } from "./options.ts";

const FORMS: OptionSpecs = {
  forms: { type: "boolean", default: false, summary: "Where the input has no lemma, take the word form" },
};

/** The same language with the option `forms`, which all languages have. */
export function withFormsOption(language: Language): Language {
  return Object.setPrototypeOf({ ...language, options: { ...language.options, ...FORMS } }, language);
}

const isNounOrVerb = ({ upos }: Token) => upos === "VERB" || upos === "NOUN";

/**
 * Says what becomes of a token without a lemma: the user's wish for forms comes first, then the language's lemmatiser.
 * With neither, each form of a verb would pass for a verb of its own, so such input is refused. A stray gap among
 * lemmas is no reason to stop, and there the form stands in.
 */
export function missingLemmas(choice: Choice, language: Language, grammar: Grammar): (token: Token) => string {
  if (optionsOf(choice, language.options ?? {}).forms) return (token) => token.form;
  if (grammar.lemma) return (token) => grammar.lemma!(token);
  return (token) => {
    const { sentence } = token;
    if (token.upos !== "VERB" || sentence.tokens.some((other) => isNounOrVerb(other) && other.statedLemma)) return "";
    throw new VerbclassError(
      `the column LEMMA is missing or empty, as for the verb ${quote(token.form)}, and language ${choice} has no lemmatiser`,
      `Run the parser with its lemmatiser, or count word forms with --lang ${choice}${choice.includes(":") ? "," : ":"}forms`,
      { line: sentence.lineInBlock(token.index) },
    );
  };
}
