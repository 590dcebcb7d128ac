// The fixed expressions that get rows of their own in their verb's entry, such as `Entscheidung treffen`.
import type { Counts } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { parseFillerContext } from "../describe/counters/fillers.ts";
import { conventionsOf } from "./conventions.ts";
import { fixedComplements, type MultiwordCandidate } from "./find-multiwords.ts";

export interface Expression {
  /** Its lemmas, in the order in which dictionaries cite them. */
  name: string;
  /** The slot that is fixed, as `object` or `zu:Dat`, and the noun that fills it. */
  slot: string;
  head: string;
}

/** In a corpus of fewer tokens, many nouns are seen with one verb by chance, so only support verbs have expressions. */
const LEAST_TOKENS = 1_000_000;
const LEAST_COUNT = 10;

/** A verb that governs a preposition has a large share of any noun after it, so the noun's must be this many times that. */
const LEAST_LIFT = 6;
/** The least share that an expression has of all uses of its noun. Only a support verb makes one with a common noun. */
const LEAST_OF_NOUN = { support: 0.04, phrase: 0.3, object: 0.55 };

/** A predicative says what its subject is like, a dative names a person, and `es gibt` takes any noun. */
function positionIn(context: string): string {
  const [slot, signature] = parseFillerContext(context);
  return /^(?:subject|predicative|indirect|als|as)$|,/.test(slot) || /^[xk]/.test(signature) ? "" : slot;
}

function cited({ verb, base }: MultiwordCandidate, verbLast: boolean | undefined): string {
  return verbLast ? `${verb.slice(base.length + 1)} ${base}` : verb;
}

/**
 * By verb, the most strongly associated first. Only the table `fillers` can keep them out of the plain frames.
 * @param nouns How often each noun occurs in any slot.
 */
export function findExpressions(counts: Counts, nouns: ReadonlyMap<string, number>): Map<string, Expression[]> {
  if (!counts.has("fillers") || !counts.has("signatures")) return new Map();
  const { verbLast, supportVerbs } = conventionsOf(counts.settings.lang);
  const byVerb = new DefaultMap<string, Expression[]>(() => []);
  for (const unit of fixedComplements(counts, counts.table("fillers"), positionIn)) {
    const { base, position, head, frequency, share, usualShare } = unit;
    if (frequency < LEAST_COUNT || (counts.totals.tokens < LEAST_TOKENS && !supportVerbs.has(base))) continue;
    const least = LEAST_OF_NOUN[supportVerbs.has(base) ? "support" : position === "object" ? "object" : "phrase"];
    const isTied =
      (position === "object" || share >= LEAST_LIFT * usualShare) &&
      frequency >= least * (nouns.get(head) ?? frequency);
    if (isTied && /^\p{L}/u.test(head)) byVerb.get(base).push({ name: cited(unit, verbLast), slot: position, head });
  }
  return new Map(byVerb);
}
