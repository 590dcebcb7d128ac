import { perForm, perLemma, perSymbol, type Tag, type Token } from "@verbclass/core";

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

/** Tells, by their places, which conditions a word meets. */
export type Verdicts = readonly boolean[];

function verdictsOn(conditions: readonly (Values | undefined)[]): (word: string) => Verdicts {
  const matchers = conditions.map((values) => (values ? matcher(values) : () => true));
  const common = matchers.map((_, place) => !conditions[place]);
  const isListed = matcher(conditions.filter((values) => typeof values === "string").join(" "));
  const patterns = matchers.filter((_, place) => conditions[place] instanceof RegExp);
  // Most words meet no condition, and share one list.
  return (word) =>
    isListed(word) || patterns.some((matches) => matches(word)) ? matchers.map((matches) => matches(word)) : common;
}

function tagTest({ upos, xpos, features = {} }: WordTest): (tag: Tag) => boolean {
  const [isUpos, isXpos] = [upos, xpos].map((values) => (values ? matcher(values) : undefined));
  const featureTests = Object.entries(features).map(([name, values]) => ({ name, matches: matcher(values) }));
  return (tag) =>
    (isUpos?.(tag.upos) ?? true) &&
    (isXpos?.(tag.xpos) ?? true) &&
    featureTests.every(({ name, matches }) => matches(tag.features.get(name) ?? ""));
}

/**
 * Compiles tests into a function that gives each token a value, which `decide` makes of the tests that the token passes.
 * That is done once for each tag and each kind of form and lemma, and most words are of the kind that no test names.
 */
export function wordClassifier<Value>(tests: readonly WordTest[], decide: (passed: Verdicts) => Value) {
  const onForm = verdictsOn(tests.map(({ form }) => form));
  const onLemma = verdictsOn(tests.map(({ lemma }) => lemma));
  const kinds: Verdicts[] = [];
  const numberOf = perSymbol((spelt: string) => kinds.push([...spelt].map((met) => met === "1")) - 1);
  const spelling = (verdicts: Verdicts) => verdicts.map(Number).join("");
  const numbers = new WeakMap<Verdicts, number>();
  const kindOf = (verdicts: Verdicts) =>
    numbers.get(verdicts) ?? numbers.set(verdicts, numberOf(spelling(verdicts))).get(verdicts)!;
  const formKind = perForm((form) => kindOf(onForm(form.toLowerCase())));
  const lemmaKind = perLemma((lemma) => kindOf(onLemma(lemma)));
  const tagTests = tests.map(tagTest);
  const ofTag = perSymbol((tag: Tag) => {
    const fits = tagTests.map((test) => test(tag));
    const asks = (field: "form" | "lemma") => tests.some((test, place) => fits[place] && test[field]);
    return { fits, asksForm: asks("form"), asksLemma: asks("lemma"), values: [] as Value[][] };
  });
  const [anyForm, anyLemma] = [onForm, onLemma].map((verdicts) => kindOf(verdicts("")));
  return (token: Token): Value => {
    const { fits, asksForm, asksLemma, values } = ofTag(token.tag);
    const form = asksForm ? formKind(token) : anyForm;
    const lemma = asksLemma ? lemmaKind(token) : anyLemma;
    values[form] ??= [];
    values[form][lemma] ??= decide(fits.map((fit, place) => fit && kinds[form][place] && kinds[lemma][place]));
    return values[form][lemma];
  };
}
