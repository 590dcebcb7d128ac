// Finds the verb that a person has typed among those of a corpus, or else the verbs that they may have meant.
import { distance } from "fastest-levenshtein";
import { nameSome, quote, VerbclassError } from "../base/errors.ts";
import { leading } from "../base/order.ts";
import { caseless, spellingAmong } from "../base/spelling.ts";
import { FREQUENCY_TABLE } from "../records/counts/counts.ts";
import type { Study } from "./study.ts";

const MOST_SUGGESTED = 5;
/** A verb that is this many times commoner may be one more letter away. A parser's rare misspellings then come last. */
const COMMONER_PER_LETTER = 300;

/** The error for a verb that the input lacks. */
export class MissingVerb extends VerbclassError {
  constructor(
    readonly verb: string,
    /** The nearest spellings, the likeliest first. */
    readonly suggestions: readonly string[],
    among: string,
  ) {
    const remedy =
      suggestions.length > 0 ? `Did you mean ${nameSome(suggestions)}?` : "Give its lemma, with any particle";
    super(`the verb ${quote(verb)} is not among ${among}`, remedy);
  }
}

/** A word without its capitals and accents. */
const plain = (word: string) => (/^[a-z]*$/.test(word) ? word : caseless(word).normalize("NFD").replace(/\p{M}/gu, ""));

function nearestSpellings(typed: string, frequencies: ReadonlyMap<string, number>): string[] {
  const wanted = plain(typed);
  const reach = wanted.length > 7 ? 3 : wanted.length > 3 ? 2 : 1;
  const near: [string, number][] = [];
  for (const [verb, frequency] of frequencies) {
    const edits = Math.abs(verb.length - wanted.length) > reach ? reach + 1 : distance(wanted, plain(verb));
    if (edits <= reach) near.push([verb, Math.log(frequency) / Math.log(COMMONER_PER_LETTER) - edits]);
  }
  return leading(near, MOST_SUGGESTED);
}

/** Where to look for a verb. Vectors without counts know only their own verbs, and have no repairs. */
async function verbsOf(study: Study) {
  const { source } = study;
  if (source.kind !== "vectors" || source.counts) {
    const repairs = await study.repairs();
    return { repairs, counts: (await study.counts([])).renamed(repairs) };
  }
  return { frequencies: new Map(source.verbs.map((verb, row) => [verb, source.frequencies[row]])) };
}

/**
 * The spelling under which a typed verb is counted. Letter case does not matter, and a wrong lemma of the parser's
 * leads to the verb that it is repaired to.
 * @throws {MissingVerb}
 */
export async function knownVerb(study: Study, given: string): Promise<string> {
  const typed = given.normalize().trim();
  const { repairs, counts, frequencies: listed } = await verbsOf(study);
  // Most verbs are typed as they are counted, and a store then need not list all the others.
  if (counts?.rowsOf(FREQUENCY_TABLE, [typed]).total(typed)) return typed;
  const frequencies = listed ?? counts.frequencies();
  const lemma = repairs && spellingAmong(repairs.keys())(typed);
  const repaired = lemma && repairs.get(lemma);
  const verb =
    spellingAmong(frequencies.keys())(typed) ?? (repaired && frequencies.has(repaired) ? repaired : undefined);
  if (verb === undefined) {
    const among = `the ${frequencies.size} verbs of the ${study.options.where ? "subcorpus" : "input"}`;
    throw new MissingVerb(typed, nearestSpellings(typed, frequencies), among);
  }
  if (verb !== typed) study.context.note(`${quote(typed)} is counted as ${quote(verb)}`);
  return verb;
}
