import { type Counts, compareText, type Multiword, perSymbol, sumOf, type Table } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { parseHeadContext } from "../describe/counters/heads.ts";
import { logLikelihood } from "./compare.ts";
import { conventionsOf } from "./conventions.ts";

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
  /** The least share that the verb has of all occurrences of the complement; by default 0.5, for a support verb 0.25. */
  minShare?: number | undefined;
}

const COMPLEMENTS = new Set(["object", "indirect", "genitive", "oblique"]);
/** The ratio at which p is 0.001. */
const SIGNIFICANT = 10.83;
/** A noun has several support verbs, as one can `take`, `make` or `reach` a decision, so each has a smaller share. */
const LEAST_SHARE = { usual: 0.5, support: 0.25 };

const rounded = (value: number) => Number(value.toFixed(2));

/** The position of a complement that is a common noun, and else nothing. */
function nounPosition(context: string): string {
  const slot = parseHeadContext(context);
  return slot.filler === "noun" && COMPLEMENTS.has(slot.function) ? slot.mark || slot.function : "";
}

const ALL = -1;

/** Counts by position, then by the head's column in the table, or under `ALL` for all heads. */
type Complements = DefaultMap<string, Map<number, number>>;

const noComplements = (): Complements => new DefaultMap(() => new Map());

/** Gives the position of the complements that are counted in a context, or "" if there are none. */
type PositionOf = (context: string) => string;

/** Adds up a verb's complements with these heads, and returns the number of all its complements. */
function addComplements(table: Table, verb: string, positionOf: PositionOf, wanted: Uint8Array, sums: Complements) {
  const { starts, indices, values } = table.data.matrix;
  let total = 0;
  table.forEachRow(verb, (row, context) => {
    const position = positionOf(context);
    if (!position) return;
    const heads = sums.get(position);
    let sum = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      sum += values[at];
      if (wanted[indices[at]]) heads.set(indices[at], (heads.get(indices[at]) ?? 0) + values[at]);
    }
    heads.set(ALL, (heads.get(ALL) ?? 0) + sum);
    total += sum;
  });
  return total;
}

/** Marks the heads that occur often enough with any one verb. Few do, and only those need to be added up by position. */
function frequentHeads({ data: { verbStarts, matrix, features } }: Table, minCount: number): Uint8Array {
  const { starts, indices, values } = matrix;
  const frequent = new Uint8Array(features.length);
  const sums = new Float64Array(features.length);
  for (let verb = 0; verb + 1 < verbStarts.length; verb++) {
    const [from, to] = [starts[verbStarts[verb]], starts[verbStarts[verb + 1]]];
    for (let at = from; at < to; at++) sums[indices[at]] += values[at];
    for (let at = from; at < to; at++) {
      if (sums[indices[at]] >= minCount) frequent[indices[at]] = 1;
      sums[indices[at]] = 0;
    }
  }
  return frequent;
}

/** As in `take place`, `take into account`, `stellen zu Verfügung` and, with a case for a preposition, `vesz figyelem-Ill`. */
function nameOfUnit(base: string, position: string, head: string): string {
  if (position === "Acc" || COMPLEMENTS.has(position)) return `${base} ${head}`;
  return /^\p{Lu}/u.test(position) ? `${base} ${head}-${position}` : `${base} ${position.split(":", 1)[0]} ${head}`;
}

/**
 * The complements in a table of heads that mostly occur with one verb, the most strongly associated first.
 * `usualShare` is the verb's share of all complements in the same position.
 */
export function fixedComplements(
  counts: Counts,
  table: Table,
  positionIn: PositionOf,
  options: MultiwordOptions = {},
): (MultiwordCandidate & { usualShare: number })[] {
  const { minCount = Math.min(50, Math.max(5, Math.round(counts.totals.tokens / 5e5))) } = options;
  const { supportVerbs } = conventionsOf(counts.settings.lang);
  const positionOf = perSymbol(positionIn);
  const wanted = frequentHeads(table, minCount);
  const overall = noComplements();
  const totals = table.verbs.map((verb) => addComplements(table, verb, positionOf, wanted, overall));
  const all = sumOf(totals);
  const found: (MultiwordCandidate & { usualShare: number })[] = [];
  for (const [place, base] of table.verbs.entries()) {
    const total = totals[place];
    if (total < minCount) continue;
    const minShare = options.minShare ?? (supportVerbs.has(base) ? LEAST_SHARE.support : LEAST_SHARE.usual);
    const own = noComplements();
    addComplements(table, base, positionOf, wanted, own);
    for (const [position, fillers] of own) {
      for (const [column, frequency] of fillers) {
        if (column === ALL) continue;
        const head = table.data.features[column];
        const anywhere = overall.get(position).get(column)!;
        const share = frequency / anywhere;
        if (frequency < minCount || share < minShare || share <= total / all) continue;
        const association = logLikelihood([frequency, anywhere - frequency], [total, all - total]);
        if (association < SIGNIFICANT) continue;
        found.push({
          verb: nameOfUnit(base, position, head),
          base,
          position,
          head,
          frequency,
          share: rounded(share),
          association: rounded(association),
          usualShare: fillers.get(ALL)! / overall.get(position).get(ALL)!,
        });
      }
    }
  }
  return found.sort((a, b) => b.association - a.association || compareText(a.verb, b.verb));
}

export function findMultiwords(counts: Counts, options: MultiwordOptions = {}): MultiwordCandidate[] {
  return fixedComplements(counts, counts.table("heads"), nounPosition, options).map(
    ({ usualShare: _, ...unit }) => unit,
  );
}
