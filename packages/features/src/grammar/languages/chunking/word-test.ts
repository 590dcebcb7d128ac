import type { Tag, Token } from "@verbclass/core";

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

/** A test in two halves, because the half on the tag need run only once for each distinct tag. */
export function compileTest({ upos, xpos, features = {}, lemma, form }: WordTest) {
  const [isUpos, isXpos, isLemma, isForm] = [upos, xpos, lemma, form].map((values) =>
    values ? matcher(values) : undefined,
  );
  return {
    fitsTag: (tag: Tag): boolean =>
      (isUpos?.(tag.upos) ?? true) &&
      (isXpos?.(tag.xpos) ?? true) &&
      Object.entries(features).every(([name, values]) => matcher(values)(tag.features.get(name) ?? "")),
    fitsWord: (token: Token): boolean =>
      (isLemma?.(token.lemma) ?? true) && (isForm?.(token.form.toLowerCase()) ?? true),
  };
}
