/** The English name of the language with this ISO 639 code, if there is one. */
export function languageName(code: string): string | undefined {
  return /^[a-z]{2,3}$/i.test(code)
    ? new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code)
    : undefined;
}
