import { americanSpelling, type Morphology, perSymbol, type Token } from "@verbclass/core";
import { englishVerbForms } from "../../lemmatisers/english.ts";
import { lemmaOf } from "../filler.ts";
import { find, neighbour, type Reading, wordOf } from "./reading.ts";
import { DEGREE_ADVERBS } from "./words.ts";

const WORD = /^_*\p{L}(?:[-'’/]?[\p{L}\p{M}\d_])*$/u;
/** A stem of one syllable that doubles its last letter before an ending, as `hop` does in `hopped`. */
const DOUBLES = /^[^aeiou]+[aeiou][bdgklmnprt]$/;
/** Endings that a parser leaves when it takes off `-d` for `-ed`, as in `launche`, or keeps a doubled `l`. */
const IMPOSSIBLE =
  /(?:[^a]ch|sh|ck|x|([bdglmnprs])\1|[aeo][aeo][dklmnprt]|[nr][dkt]|[^a]st|i)e$|[aeiou].*(?<!sp|t|c|f)[ae]ll$/;
/** The hyphen that some writers put between two equal vowels: `co-operate`, `re-elect`. */
const VOWEL_HYPHEN = /(?<=^co)-(?=ope|or)|(?<=^p?re)-(?=e)/;
const PREFIXES = new Set(["co", "de", "pre", "re"]);
/** The labels of a participle that stands where an adjective would. */
const ADJECTIVE_LABELS = new Set(["acomp", "oprd"]);

let verbForms: ReturnType<typeof englishVerbForms> | undefined;
const forms = () => (verbForms ??= englishVerbForms());

const standard = perSymbol((lemma: string) => {
  const lower = lemma.toLowerCase();
  return { name: WORD.test(lower) ? americanSpelling(lower) : "", doubles: DOUBLES.test(lower) };
});

/**
 * The parser's lemma is overruled where the word form rules it out: `hoped` is no form of `hop`, the past `fell` is
 * none of `fell`, and `’s` is no lemma at all.
 */
function checkedLemma(verb: Token): string {
  const { name, doubles } = standard(lemmaOf(verb));
  const { xpos } = verb;
  if (name.length < 3 && name !== "be" && name !== "do" && name !== "go")
    return PREFIXES.has(name) ? "" : (forms().fixed.get(wordOf(verb).replace("’", "'")) ?? name);
  if (xpos !== "VBD" && xpos !== "VBN" && xpos !== "VBG") return name;
  const { form } = verb;
  if (form.length === name.length) return (wordOf(verb) === name && forms().irregular.get(name)) || name;
  return doubles && form.length === name.length + (xpos === "VBG" ? 3 : 2) && /^[ei]/i.test(form.charAt(name.length))
    ? `${name}e`
    : name;
}

/** The prefix and hyphen that a tokeniser split from a verb, as in `co-wrote`, or "". */
export function splitPrefix(verb: Token): string {
  const before = neighbour(verb, -1);
  // The tag of a hyphen varies, but words of the commonest kinds need no look at their form.
  if (!before || before.upos === "PRON" || before.upos === "AUX" || before.form !== "-") return "";
  const prefix = neighbour(verb, -2);
  return PREFIXES.has(wordOf(prefix)) ? `${prefix!.form}-` : "";
}

/** A verb's lemma in American spelling, or "" if it is no word. */
export function verbLemma(verb: Token): string {
  const lemma = checkedLemma(verb);
  const prefix = lemma && splitPrefix(verb);
  return prefix ? (prefix.toLowerCase() + lemma).replace(VOWEL_HYPHEN, "") : lemma;
}

/** Whether a word that is tagged as a verb heads no clause: a modal on its own, or a participle that is an adjective. */
export function isNoVerb(reading: Reading): boolean {
  const { verb, lemma, auxiliaries } = reading;
  const { xpos } = verb;
  if (xpos === "MD") return lemma !== "ought";
  if ((xpos !== "VBN" && xpos !== "VBG") || find(reading, "object")) return false;
  if (auxiliaries.length > 0 && auxiliaries.at(-1)!.lemma === "have") return false;
  // There is no verb `untouch`, though there is `unlock`.
  if (lemma.startsWith("un") && !lemma.startsWith("under") && !forms().isKnown(lemma)) return true;
  if (find(reading, "agent")) return false;
  const before = neighbour(verb, -1);
  return ADJECTIVE_LABELS.has(verb.label) || (before?.head === verb && DEGREE_ADVERBS.has(wordOf(before)));
}

/** What lemma repair needs to know of English, to mend lemmas such as `relaunche` from the forms in a corpus. */
export function englishMorphology(): Morphology {
  const { fixed, irregularVerb, regularVerbs } = forms();
  const isKnown = (lemma: string) => forms().isKnown(lemma.slice(lemma.lastIndexOf("-") + 1));
  return {
    standardise: (word) => americanSpelling(word.replaceAll("’", "'").replace(VOWEL_HYPHEN, "")),
    analyse(form, offer) {
      const listed = fixed.get(form) ?? irregularVerb(form);
      if (listed) offer(listed, 1.5);
      const possible = regularVerbs(form).filter((stem) => isKnown(stem) || !IMPOSSIBLE.test(stem));
      const stems = possible.map(americanSpelling);
      // Many verbs live in one form alone (`based`), so an ending counts as certain. Among stems that no list knows,
      // the parser's choice stands.
      const guess = stems.some(isKnown) ? 0.7 : 1.25;
      for (const stem of stems) offer(stem, isKnown(stem) ? 1.3 : guess);
      offer(form, isKnown(form) ? 1.3 : listed || stems.length > 0 ? 0.5 : 0.7);
    },
  };
}
