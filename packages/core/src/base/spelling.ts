// People type words in any letter case. These functions bring what they typed together with what a corpus has.
import { americanSpelling } from "./american-spelling.ts";

/** A text in lower case. The Turkish İ becomes a plain i, where Unicode's rule would leave its dot behind. */
export function lowerCase(text: string): string {
  return text.normalize().replaceAll("İ", "i").toLowerCase();
}

/** A key that all spellings of a text share. It passes through capitals, since ß and ss are both SS there. */
export function caseless(text: string): string {
  return lowerCase(lowerCase(text.normalize("NFKC")).toUpperCase());
}

/** A typed verb as clauses spell it: in lower case, but for a multi-word verb, whose noun may need its capital. */
export function typedVerb(text: string): string {
  return text.includes(" ") && /\p{Ll}/u.test(text) ? text.normalize() : lowerCase(text);
}

/** Makes a function that finds the known word for a typed one. Of several that fit, the closest spelling wins. */
export function spellingAmong(known: Iterable<string>): (typed: string) => string | undefined {
  const exact = new Set(known);
  let byKey: Map<string, string> | undefined;
  return (typed) => {
    if (exact.has(typed)) return typed;
    if (exact.has(lowerCase(typed))) return lowerCase(typed);
    byKey ??= new Map([...exact].reverse().map((word) => [caseless(word), word]));
    return byKey.get(caseless(typed)) ?? byKey.get(americanSpelling(caseless(typed)));
  };
}
