// Finds verbs and classes by what was typed, whatever its letter case and accents.

import { counted } from "../numbers.ts";
import { filledClasses, mainClassOf, UNASSIGNED, type VerbClass } from "../state/classes.ts";
import { byFrequency, lemma, report } from "../state/report.ts";
import type { Suggestion } from "./picker.tsx";

const SUGGESTED = 8;

/** A text in lower case as it is typed without accents: `überlegen` as `uberlegen` and as `ueberlegen`. */
function plainSpellings(text: string): string[] {
  const apart = text.normalize("NFD").toLowerCase().replaceAll("ß", "ss").trim();
  return [...new Set([apart, apart.replaceAll("\u0308", "e")].map((one) => one.replace(/\p{M}/gu, "")))];
}

/** 0 if the query is the text, 1 if it starts it, 2 if it occurs in it, and otherwise -1. */
function fit(spellings: readonly string[], query: string): number {
  if (!spellings.some((one) => one.includes(query))) return -1;
  return spellings.includes(query) ? 0 : spellings.some((one) => one.startsWith(query)) ? 1 : 2;
}

let verbSpellings: string[][] | undefined;

/** The verb itself comes first, then those that start with the query, then those that contain it. */
export function matchingVerbs(query: string): number[] {
  const [typed, [plain]] = [query.trim().normalize().toLowerCase(), plainSpellings(query)];
  if (plain === "") return [];
  verbSpellings ??= report.verbs.map(({ verb }) => plainSpellings(verb));
  const isTyped = (verb: number) => Number(lemma(verb) === typed);
  return verbSpellings
    .map((spellings, verb) => ({ verb, rank: fit(spellings, plain) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || isTyped(b.verb) - isTyped(a.verb) || byFrequency(a.verb, b.verb))
    .slice(0, SUGGESTED)
    .map(({ verb }) => verb);
}

/** Whether the query is the whole verb. A capital at its start makes it a name, as `Essen` is beside `essen`. */
export function isWholeVerb(verb: number, query: string): boolean {
  return query[0] === query[0].toLowerCase() || query === lemma(verb)
    ? fit(plainSpellings(lemma(verb)), plainSpellings(query)[0]) === 0
    : false;
}

export function verbSuggestions(verbs: readonly number[], choose: (verb: number) => void): Suggestion[] {
  return verbs.map((verb) => {
    const [{ id, title }, { frequency }] = [mainClassOf(verb), report.verbs[verb]];
    const detail = id === UNASSIGNED && frequency ? counted(frequency, "occurrence") : title;
    return { text: lemma(verb), detail, choose: () => choose(verb) };
  });
}

/** The classes whose number is the query or whose titles contain it, the best first. */
export function matchingClasses(query: string): VerbClass[] {
  const [plain] = plainSpellings(query);
  return filledClasses.value
    .map((one) => ({ one, rank: one.id === plain ? 0 : fit(plainSpellings(one.title), plain) }))
    .filter(({ rank }) => plain !== "" && rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, SUGGESTED / 2)
    .map(({ one }) => one);
}
