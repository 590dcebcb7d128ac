// Finds verbs and classes by what was typed, whatever its letter case and accents.
import { classes, mainClassOf, titleOf, type VerbClass } from "../state/classes.ts";
import { byFrequency, lemma, report } from "../state/report.ts";
import type { Suggestion } from "./picker.tsx";

const SUGGESTED = 8;

function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ß", "ss").trim();
}

let folded: string[] | undefined;

/** The verb itself comes first, then those that start with the query, then those that contain it. */
export function matchingVerbs(query: string): number[] {
  const [typed, wanted] = [query.trim().normalize(), fold(query)];
  if (wanted === "") return [];
  folded ??= report.verbs.map(({ verb }) => fold(verb));
  const names = folded;
  const fits = (verb: number) => [lemma(verb) === typed, names[verb] === wanted, names[verb].startsWith(wanted), true];
  return names
    .flatMap((name, verb) => (name.includes(wanted) ? { verb, rank: fits(verb).indexOf(true) } : []))
    .sort((a, b) => a.rank - b.rank || byFrequency(a.verb, b.verb))
    .slice(0, SUGGESTED)
    .map(({ verb }) => verb);
}

export function verbSuggestions(verbs: readonly number[], choose: (verb: number) => void): Suggestion[] {
  return verbs.map((verb) => ({ text: lemma(verb), detail: titleOf(mainClassOf(verb)), choose: () => choose(verb) }));
}

/** The class of that very name, if there is one, and those whose titles contain the query. */
export function matchingClasses(query: string): { named: VerbClass[]; titled: VerbClass[] } {
  const wanted = fold(query);
  const all = wanted === "" ? [] : [...classes.value.values()];
  const named = all.filter(({ name }) => fold(name) === wanted);
  const titled = all.filter((one) => !named.includes(one) && fold(titleOf(one)).includes(wanted));
  return { named, titled: titled.slice(0, SUGGESTED / 2) };
}
