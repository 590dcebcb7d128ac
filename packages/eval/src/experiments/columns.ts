import type { ResultColumn } from "@verbclass/core";
import { chiSquaredTest } from "../measures/significance.ts";
import type { Run } from "./trial.ts";

/** The measures that a grid can show, each with its column heading and its number of decimals. */
export const MEASURES: Readonly<Record<string, readonly [string, number]>> = {
  pairF: ["PairF", 2],
  pairPrecision: ["precision", 2],
  pairRecall: ["recall", 2],
  adjustedRand: ["adjusted Rand", 3],
  adjustedRand2006: ["adjusted Rand 2006", 3],
  purity: ["purity", 2],
  inversePurity: ["inverse purity", 2],
  purityF: ["purity F", 2],
  bCubedF: ["B-cubed F", 2],
  nmi: ["NMI", 3],
  features: ["features", 0],
  verbs: ["verbs", 0],
  clusters: ["clusters", 0],
  largest: ["largest", 0],
  missing: ["missing", 0],
  p: ["p", 3],
};

export interface Measure extends ResultColumn {
  /** @param first The runs of the row that this one is tested against. */
  of(runs: readonly Run[], first: readonly Run[] | undefined): number | undefined;
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function meanPairs(runs: readonly Run[]) {
  const of = (key: keyof Run["pairs"]) => mean(runs.map(({ pairs }) => pairs[key]));
  return { found: of("found"), gold: of("gold"), both: of("both") };
}

/**
 * The column that a grid names. A plain name gives the mean over the runs. `best.NAME` takes the run with the best
 * PairF, and `start.NAME` scores what the last clusterer started from. An unknown name gives nothing.
 */
export function measureOf(written: string): Measure | undefined {
  const [, best = "", start = "", key = ""] = /^(best\.)?(start\.)?(\w+)$/.exec(written) ?? [];
  if (!Object.hasOwn(MEASURES, key)) return undefined;
  const [heading, decimals] = MEASURES[key];
  const name = `${best}${start}`.replaceAll(".", " ") + heading;
  return {
    name: name === "p" ? name : name[0].toUpperCase() + name.slice(1),
    decimals,
    of(all, first) {
      if (key === "p") return first && chiSquaredTest(meanPairs(all), meanPairs(first)).pValue;
      const runs = best ? [all.reduce((a, b) => (b.figures.pairF > a.figures.pairF ? b : a))] : all;
      const values = runs.flatMap((run) => (start ? run.start : run)?.figures[key] ?? []);
      return values.length > 0 ? mean(values) : undefined;
    },
  };
}
