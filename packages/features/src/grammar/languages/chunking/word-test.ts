import { perForm, perLemma, type Tag, type Token } from "@verbclass/core";

/** Alternatives separated by white space, or a regular expression. */
type Values = string | RegExp;

/** A condition on one token. Every field that is given must hold. */
export interface WordTest {
  upos?: Values;
  xpos?: Values;
  features?: Readonly<Record<string, Values>>;
  lemma?: Values;
  /** In lower case. */
  form?: Values;
}

function matcher(values: Values): (value: string) => boolean {
  if (typeof values !== "string") return (value) => value.search(values) >= 0;
  const allowed = new Set(values.trim().split(/\s+/));
  return (value) => allowed.has(value);
}

/** Turns conditions on a word into a function that tells, by their places, which of them the word meets. */
function verdictsOn(conditions: readonly (Values | undefined)[]): (word: string) => readonly boolean[] {
  const matchers = conditions.map((values) => (values ? matcher(values) : () => true));
  const common = matchers.map((_, place) => !conditions[place]);
  const isListed = matcher(conditions.filter((values) => typeof values === "string").join(" "));
  const patterns = matchers.filter((_, place) => conditions[place] instanceof RegExp);
  // Most words meet no condition, and share one list.
  return (word) =>
    isListed(word) || patterns.some((matches) => matches(word)) ? matchers.map((matches) => matches(word)) : common;
}

/**
 * Splits each test into a half on the tag and a half on the word. Either half is worked out only once for each
 * distinct tag, form or lemma. `fitsWord` is missing where the tag decides alone.
 */
export function compileTests(tests: readonly WordTest[]) {
  const onForm = verdictsOn(tests.map(({ form }) => form));
  const ofForm = perForm((form) => onForm(form.toLowerCase()));
  const ofLemma = perLemma(verdictsOn(tests.map(({ lemma }) => lemma)));
  return tests.map(({ upos, xpos, features = {}, lemma, form }, place) => {
    const [isUpos, isXpos] = [upos, xpos].map((values) => (values ? matcher(values) : undefined));
    const featureTests = Object.entries(features).map(([name, values]) => ({ name, matches: matcher(values) }));
    const fitsWord = (token: Token): boolean => (!lemma || ofLemma(token)[place]) && (!form || ofForm(token)[place]);
    return {
      fitsTag: (tag: Tag): boolean =>
        (isUpos?.(tag.upos) ?? true) &&
        (isXpos?.(tag.xpos) ?? true) &&
        featureTests.every(({ name, matches }) => matches(tag.features.get(name) ?? "")),
      fitsWord: lemma || form ? fitsWord : undefined,
    };
  });
}
