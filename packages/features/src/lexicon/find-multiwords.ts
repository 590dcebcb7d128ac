import { type Counts, compareText, type Multiword, perSymbol, type Table } from "@verbclass/core";
import { DefaultMap, MultiSet } from "mnemonist";
import { parseHeadContext } from "../describe/counters/heads.ts";

export interface MultiwordCandidate extends Multiword {
  frequency: number;
  /** The verb's share of all occurrences of this complement, from 0 to 1. */
  share: number;
  /** The log-likelihood ratio. */
  association: number;
}

export interface MultiwordOptions {
  /** The fewest occurrences; by default two for each million tokens, from 5 to 50. */
  minCount?: number | undefined;
  /** The least share that the verb must have of all occurrences of the complement; by default 0.5. */
  minShare?: number | undefined;
}

const COMPLEMENTS = new Set(["object", "indirect", "genitive", "oblique"]);
/** The ratio at which p is 0.001. */
const SIGNIFICANT = 10.83;

const rounded = (value: number) => Number(value.toFixed(2));

/** Dunning 1993, from the count of a pair, the counts of its two parts and the number of all pairs. */
function logLikelihood(both: number, first: number, second: number, all: number): number {
  const term = (seen: number, row: number, column: number) =>
    seen > 0 ? seen * Math.log((seen * all) / (row * column)) : 0;
  return (
    2 *
    (term(both, first, second) +
      term(first - both, first, all - second) +
      term(second - both, all - first, second) +
      term(all - first - second + both, all - first, all - second))
  );
}

/** The position of a complement that is a common noun, and else nothing. */
function nounPosition(context: string): string {
  const slot = parseHeadContext(context);
  return slot.filler === "noun" && COMPLEMENTS.has(slot.function) ? slot.mark || slot.function : "";
}

/** Counts by position, then by head. */
type Complements = DefaultMap<string, MultiSet<string>>;

const noComplements = (): Complements => new DefaultMap(() => new MultiSet());

function addComplements(
  heads: Table,
  verb: string,
  positionOf: (context: string) => string,
  sums: Complements,
): number {
  let total = 0;
  heads.forEach(verb, (head, count, context) => {
    const position = positionOf(context);
    if (!position) return;
    sums.get(position).add(head, count);
    total += count;
  });
  return total;
}

/** As in `take place`, `take into account`, `stellen zu Verfügung` and, with a case for a preposition, `vesz figyelem-Ill`. */
function nameOfUnit(base: string, position: string, head: string): string {
  if (position === "Acc" || COMPLEMENTS.has(position)) return `${base} ${head}`;
  return /^\p{Lu}/u.test(position) ? `${base} ${head}-${position}` : `${base} ${position.split(":", 1)[0]} ${head}`;
}

/** The complements that mostly occur with one verb, the most strongly associated first. */
export function findMultiwords(counts: Counts, options: MultiwordOptions = {}): MultiwordCandidate[] {
  const { minCount = Math.min(50, Math.max(5, Math.round(counts.totals.tokens / 5e5))), minShare = 0.5 } = options;
  const heads = counts.table("heads");
  const positionOf = perSymbol(nounPosition);
  const overall = noComplements();
  const all = heads.verbs.reduce((sum, verb) => sum + addComplements(heads, verb, positionOf, overall), 0);
  const found: MultiwordCandidate[] = [];
  for (const base of heads.verbs) {
    const own = noComplements();
    const total = addComplements(heads, base, positionOf, own);
    for (const [position, fillers] of own) {
      for (const [head, frequency] of fillers.multiplicities()) {
        const anywhere = overall.get(position).count(head);
        const share = frequency / anywhere;
        if (frequency < minCount || share < minShare || share <= total / all) continue;
        const association = logLikelihood(frequency, total, anywhere, all);
        if (association < SIGNIFICANT) continue;
        found.push({
          verb: nameOfUnit(base, position, head),
          base,
          position,
          head,
          frequency,
          share: rounded(share),
          association: rounded(association),
        });
      }
    }
  }
  return found.sort((a, b) => b.association - a.association || compareText(a.verb, b.verb));
}
