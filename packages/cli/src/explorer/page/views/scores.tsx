import * as Plot from "@observablehq/plot";
import type { ReportGold } from "../../contents.ts";
import { Figure, INK, plot, VERB_COLOURS } from "../controls/figure.tsx";

type Score = ReportGold["scores"][number];

/** Where the score lies between its baseline and its upper bound. */
function drawRange({ value, baseline = 0, upperBound = value }: Score, width: number): Element {
  return plot({
    width,
    height: 18,
    margin: 0,
    marginLeft: 6,
    marginRight: 6,
    x: { axis: null },
    marks: [
      Plot.ruleY([0], { x1: baseline, x2: upperBound, stroke: "#dde3e9", strokeWidth: 6 }),
      Plot.ruleY([0], { x1: baseline, x2: value, stroke: VERB_COLOURS[0], strokeWidth: 6 }),
      Plot.ruleX([baseline, upperBound], { stroke: INK, insetTop: 3, insetBottom: 3 }),
    ],
    y: { axis: null },
  });
}

export function Scores({ scores }: { scores: readonly Score[] }) {
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>Measure</th>
          <th>Score</th>
          <th>Random baseline</th>
          <td />
          <th>Upper bound</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score) => (
          <tr key={score.measure}>
            <th>{score.measure}</th>
            <td>
              <strong>{score.value.toFixed(score.digits)}</strong>
              {score.interval && (
                <div class="quiet">95%: {score.interval.map((end) => end.toFixed(1)).join(" to ")}</div>
              )}
            </td>
            <td>{score.baseline?.toFixed(score.digits)}</td>
            <td>
              {score.upperBound !== undefined && <Figure aria-hidden draw={({ width }) => drawRange(score, width)} />}
            </td>
            <td>{score.upperBound?.toFixed(score.digits)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
