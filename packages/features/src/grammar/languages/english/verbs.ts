import { americanSpelling, type Morphology, perSymbol, type Token } from "@verbclass/core";
import { englishVerbForms } from "../../lemmatisers/english.ts";
import { lemmaOf } from "../filler.ts";
import { find, neighbour, type Reading, wordOf } from "./reading.ts";
import { DEGREE_ADVERBS } from "./words.ts";

const WORD = /^_*\p{L}(?:[-'’/]?[\p{L}\p{M}\d_])*$/u;
/** A stem of one syllable that doubles its last letter before an ending, as `hop` does in `hopped`. */
const DOUBLES = /^[^aeiou]+[aeiou][bdgklmnprt]$/;
/** Endings that a parser leaves when it takes off `-d` for `-ed`, as in `launche` and `bootstrappe`. */
const IMPOSSIBLE = /(?:[^a]ch|sh|ck|([bdglmnprs])\1|[aeo][aeo][dklmnprt]|[nr][dkt]|[^a]st|i)e$/;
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

/** A verb's lemma in American spelling, or "" if it is no word. It has the prefix that a tokeniser split off. */
export function verbLemma(verb: Token): string {
  const lemma = checkedLemma(verb);
  const prefix = lemma && neighbour(verb, -1)?.form === "-" ? wordOf(neighbour(verb, -2)) : "";
  if (!PREFIXES.has(prefix)) return lemma;
  return forms().isKnown(prefix + lemma) ? prefix + lemma : `${prefix}-${lemma}`;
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
  const { fixed, irregularVerb, regularVerbs, isKnown } = forms();
  return {
    standardise: (word) => americanSpelling(word.replaceAll("’", "'")),
    analyse(form, offer) {
      const listed = fixed.get(form) ?? irregularVerb(form);
      if (listed) offer(listed, 1.5);
      // Many verbs live in one form alone (`based`), so a listed verb must count as certain.
      const stems = regularVerbs(form)
.map(americanSpelling).filter((stem) => isKnown(stem) || !IMPOSSIBLE.test(stem));
      const known = stems.some(isKnown);
      stems.forEach((stem, place) => offer(stem, isKnown(stem) ? 1.3 : place === 0 && !known ? 1.25 : 0.7));
      offer(form, isKnown(form) ? 1.3 : listed || stems.length > 0 ? 0.5 : 0.7);
    },
  };
}
