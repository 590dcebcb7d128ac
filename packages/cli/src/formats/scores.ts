import { nameSome, type Pieces, recordLine, type Scores } from "@verbclass/core";
import type { OutputFormat } from "../command.ts";
import { alignedLines, jsonLines, tsvLines } from "../tabulate.ts";

/** A label, a figure and a remark. `{name:2}` stands for that score with two decimals. */
const LINES = [
  ["PairF", "{pairF:2}", "precision {pairPrecision:2}, recall {pairRecall:2}"],
  ["", "", "95% interval {pairFLow:2} to {pairFHigh:2}"],
  ["", "", "random baseline {baselinePairF:2}, upper bound {upperBoundPairF:2}"],
  [
    "Adjusted Rand",
    "{adjustedRand:3}",
    "random baseline {baselineAdjustedRand:3}, upper bound {upperBoundAdjustedRand:3}",
  ],
  [
    "Adjusted Rand 2006",
    "{adjustedRand2006:3}",
    "random baseline {baselineAdjustedRand2006:3}, upper bound {upperBoundAdjustedRand2006:3}",
  ],
  ["Purity", "{purity:2}", "inverse purity {inversePurity:2}, their F {purityF:2}"],
  ["B-cubed F", "{bCubedF:2}", "precision {bCubedPrecision:2}, recall {bCubedRecall:2}"],
  ["NMI", "{nmi:3}", ""],
  [
    "Verbs scored",
    "{scoredVerbs:0}",
    "clusters {clusters:0}, gold classes {goldClasses:0}, unassigned {unassignedVerbs:0}",
  ],
  ["Gold verbs missing", "{missingVerbs:0}", "{missing:0}"],
  ["Other PairF", "{otherPairF:2}", "on the {comparedVerbs:0} gold verbs that both have"],
  ["Difference", "{difference:2}", "95% interval {differenceLow:2} to {differenceHigh:2}"],
  ["Chi-squared", "{chiSquared:2}", "p = {pValue:4}"],
];
const FIELD = /\{(\w+):(\d)\}/g;

function show(value: Scores[string], decimals?: number): string {
  if (typeof value !== "number") return nameSome(value);
  return value.toFixed(decimals ?? (Number.isInteger(value) ? 0 : 3));
}

/** The lines whose scores are all there, then one for each score of another evaluator. */
function textLines(scores: Scores): string[] {
  const namesIn = (line: string[]) => [...line.join().matchAll(FIELD)].map((field) => field[1]);
  const lines = LINES.filter((line) => namesIn(line).every((name) => name in scores));
  const shown = new Set(lines.flatMap(namesIn));
  const fill = (text: string) => text.replace(FIELD, (_, name, decimals) => show(scores[name], Number(decimals)));
  const others = Object.entries(scores).flatMap(([name, value]) => {
    if (shown.has(name)) return [];
    return [typeof value === "number" ? [name, show(value)] : [name, value.length, show(value)]];
  });
  return alignedLines([...lines.map((line) => line.map(fill)), ...others]);
}

export function formatScores(scores: Scores, format: OutputFormat): Pieces {
  if (format === "json") return jsonLines(scores);
  if (format === "ndjson") return [recordLine(scores)];
  if (format === "text") return textLines(scores);
  return tsvLines(
    ["measure", "value"],
    Object.entries(scores).map(([name, value]) => [
      name,
      typeof value === "number" ? Number(value.toFixed(4)) : value.join(", "),
    ]),
  );
}
