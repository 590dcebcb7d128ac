import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dataPath } from "@verbclass/core";

/**
 * Says how often a word in lower case occurred as a base form in a large corpus, or 0. The list, a file in
 * `data/lemmas`, is read on the first call, so input that has lemmas never pays for it.
 */
export function wordList(name: string): (word: string) => number {
  let counts: Map<string, number> | undefined;
  function read(): Map<string, number> {
    const rows = gunzipSync(readFileSync(dataPath(`lemmas/${name}.tsv.gz`))).toString();
    return new Map(Array.from(rows.matchAll(/(.+)\t(\d+)/g), ([, word, count]) => [word, Number(count)]));
  }
  return (word) => {
    counts ??= read();
    return counts.get(word) ?? 0;
  };
}

/** An ending, and what may stand in its place in the lemma. */
export type Ending = readonly [ending: RegExp, replacement: string];

/** What is left of a word under each of the endings that it has, in their order. */
export function withoutEndings(word: string, endings: readonly Ending[]): string[] {
  return endings.filter(([ending]) => ending.test(word)).map(([ending, rest]) => word.replace(ending, rest));
}

/** The candidate with the highest score above 0. Of equals, the first. */
export function likeliest(candidates: readonly string[], score: (word: string) => number): string | undefined {
  let best: string | undefined;
  let highest = 0;
  for (const candidate of candidates) {
    const value = score(candidate);
    if (value > highest) [best, highest] = [candidate, value];
  }
  return best;
}

/** Reads rows of a lemma and its forms, separated by `;` or line breaks, into a map from form to lemma. */
export function formsToLemmas(rows: string): Map<string, string> {
  const paradigms = rows.split(/\s*[;\n]\s*/).map((row) => row.split(" "));
  return new Map(paradigms.flatMap(([lemma, ...forms]) => forms.map((form) => [form, lemma] as const)));
}
