/**
 * The macrolanguages of ISO 639-3 whose members have resources under codes of their own. For the others, such as
 * Chinese and Arabic, `Intl` already gives the main member (`cmn`, `arb`) the code of the whole.
 */
const MEMBERS = new Map([
  ["no", ["nb", "nn"]],
  ["sh", ["bs", "hr", "sr"]],
  ["ms", ["id"]],
  ["ku", ["ckb", "sdh"]],
  ["sq", ["aln"]],
]);

/** The English name of the language with this ISO 639 code, if there is one. */
export function languageName(code: string): string | undefined {
  return /^[a-z]{2,3}$/i.test(code)
    ? new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code)
    : undefined;
}

/** One code for all that name a language: `deu`, `ger` and `de-AT` give `de`. Nothing if the code names no language. */
export function canonicalLanguage(code: string): string | undefined {
  const primary = /^[a-z]{2,3}(?![a-z])/i.exec(code)?.[0].toLowerCase();
  if (!primary || !languageName(primary)) return undefined;
  // `Intl` would turn Serbo-Croatian into Serbian.
  return primary === "sh" || primary === "hbs" ? "sh" : new Intl.Locale(primary).language;
}

/** Whether one of two canonical codes is a macrolanguage that includes the other, as `no` includes `nb`. */
export function overlaps(one: string, other: string): boolean {
  return !!(MEMBERS.get(one)?.includes(other) || MEMBERS.get(other)?.includes(one));
}
