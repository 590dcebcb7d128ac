import { sumOf } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { type Alignment, cellsOf, classCount, withSingletons } from "./alignment.ts";
import type { PairCounts } from "./pairs.ts";
import { harmonicMean, percent } from "./ratios.ts";

interface Contingency {
  cells: { row: number; column: number; value: number }[];
  rows: Float64Array;
  columns: Float64Array;
}

/**
 * The table of clusters by gold classes. A verb adds 1 to each of its cells. With `spread`, its cells share that 1
 * evenly.
 */
function contingency(alignment: Alignment, spread = false): Contingency {
  const { cells, columns } = cellsOf(alignment);
  const values = new MultiSet<number>();
  for (const own of cells) for (const cell of own) values.add(cell, spread ? 1 / own.length : 1);
  const table: Contingency = {
    cells: [],
    rows: new Float64Array(classCount(alignment.found)),
    columns: new Float64Array(columns),
  };
  for (const [cell, value] of values.multiplicities()) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    table.cells.push({ row, column, value });
    table.rows[row] += value;
    table.columns[column] += value;
  }
  return table;
}

const pairsAmong = (count: number) => (count * (count - 1)) / 2;

/** Hubert and Arabie's (1985) formula. It gives nothing where the counts leave it undefined or below -1. */
function randIndex({ found, gold, both }: PairCounts, verbs: number): number | undefined {
  const expected = (found * gold) / pairsAmong(verbs);
  const room = (found + gold) / 2 - expected;
  return room > 0 && both - expected >= -room ? (both - expected) / room : undefined;
}

/**
 * The adjusted Rand index (Hubert and Arabie 1985) on the pairs that PairF counts. A pair counts once however many
 * classes its verbs share, so chance gives 0 and a classification scores 1 against itself, also where classes overlap.
 */
export function adjustedRand({ gold }: Alignment, pairs: PairCounts): number {
  // The formula is undefined only for two classifications that agree on every pair.
  return randIndex(pairs, gold.length) ?? 1;
}

/**
 * The index as Schulte im Walde (2006) computes it: a verb enters the contingency table once for each of its gold
 * classes, while n stays the number of verbs. Ambiguous verbs therefore lower it, and chance is below 0. The paper's
 * formula does not cover a soft clustering, nor so many ambiguous verbs that it leaves its range; `adjustedRand` stands
 * in for it there.
 */
export function adjustedRand2006(alignment: Alignment, pairs: PairCounts): number {
  if (alignment.found.some((clusters) => clusters.length > 1)) return adjustedRand(alignment, pairs);
  const { cells, rows, columns } = contingency({ ...alignment, found: withSingletons(alignment.found) });
  const values = cells.map(({ value }) => value);
  const tabulated = {
    found: sumOf(rows, pairsAmong),
    gold: sumOf(columns, pairsAmong),
    both: sumOf(values, pairsAmong),
  };
  return randIndex(tabulated, alignment.gold.length) ?? adjustedRand(alignment, pairs);
}

/**
 * Purity is the share of verbs that are in their cluster's largest gold class. Inverse purity swaps the roles of
 * clusters and classes (Amigó and others 2009). An unassigned verb counts as wrong.
 */
export function purities(alignment: Alignment) {
  const { cells, rows, columns } = contingency(alignment);
  const [bestInRow, bestInColumn] = [rows.map(() => 0), columns.map(() => 0)];
  for (const { row, column, value } of cells) {
    bestInRow[row] = Math.max(bestInRow[row], value);
    bestInColumn[column] = Math.max(bestInColumn[column], value);
  }
  const purity = percent(sumOf(bestInRow), withSingletons(alignment.found).flat().length);
  const inversePurity = percent(sumOf(bestInColumn), alignment.gold.flat().length);
  return { purity, inversePurity, purityF: harmonicMean(purity, inversePurity) };
}

/**
 * Normalised mutual information: the mutual information of clusters and classes, divided by the arithmetic mean of
 * their entropies (Manning, Raghavan and Schütze 2008, section 16.3).
 */
export function normalisedMutualInformation({ found, gold }: Alignment): number {
  const { cells, rows, columns } = contingency({ found: withSingletons(found), gold }, true);
  if (rows.length === 1 && columns.length === 1) return 1;
  const entropy = (values: Iterable<number>) =>
    sumOf(values, (value) => (value > 0 ? (value / gold.length) * Math.log(gold.length / value) : 0));
  const apart = entropy(rows) + entropy(columns);
  return Math.min(1, Math.max(0, (2 * (apart - entropy(cells.map(({ value }) => value)))) / apart));
}
