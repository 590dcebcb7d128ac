import * as Plot from "@observablehq/plot";
import type { Distribution } from "../../contents.ts";
import { Figure, GREY, plot } from "../controls/figure.tsx";
import { number, percent } from "../numbers.ts";

const ROW_HEIGHT = 17;
const CHARACTER_WIDTH = 6.6;

export function sharesOf({ entries, total }: Distribution): Map<string, number> {
  return new Map(entries.map(([label, count]) => [label, count / total]));
}

/** The labels that matter most to any of the verbs, so that their charts can have the same rows. */
export function commonLabels(distributions: readonly Distribution[], most: number): string[] {
  const sums = new Map<string, number>();
  for (const [label, share] of distributions.flatMap((one) => [...sharesOf(one)]))
    sums.set(label, (sums.get(label) ?? 0) + share);
  return [...sums.keys()].sort((a, b) => sums.get(b)! - sums.get(a)!).slice(0, most);
}

interface BarsProps {
  name: string;
  distribution: Distribution;
  labels: readonly string[];
  /** The share that fills the width. */
  scale: number;
  colour: string;
  /** Whether to print counts and not percentages. */
  absolute: boolean;
  /** What a label stands for. */
  gloss(label: string): string;
}

function draw({ name, distribution, labels, scale, colour, absolute, gloss }: BarsProps, width: number): Element {
  const counts = new Map(distribution.entries);
  const rows = labels.map((label) => ({
    label,
    count: counts.get(label) ?? 0,
    share: (counts.get(label) ?? 0) / (distribution.total || 1),
  }));
  const room = Math.min(width * 0.58, Math.max(96, ...labels.map(({ length }) => length * CHARACTER_WIDTH + 10)));
  return plot({
    ariaLabel: name,
    width,
    height: rows.length * ROW_HEIGHT,
    margin: 0,
    marginLeft: room,
    marginRight: 34,
    x: { axis: null, domain: [0, scale] },
    y: { axis: null, domain: labels, type: "band", padding: 0.35 },
    opacity: { type: "identity" },
    marks: [
      Plot.text(rows, {
        y: "label",
        text: "label",
        title: ({ label }) => gloss(label) || label,
        frameAnchor: "left",
        dx: -room,
        lineWidth: (room - 4) / 11.5,
        textOverflow: "ellipsis",
      }),
      Plot.barX(rows, {
        y: "label",
        x: "share",
        fill: colour,
        fillOpacity: ({ label }) => ((distribution.typical?.includes(label) ?? true) ? 0.85 : 0.35),
        title: ({ count }) => `${number(count)} of ${number(distribution.total)}`,
      }),
      Plot.text(rows, {
        y: "label",
        x: "share",
        text: ({ count, share }) => (count === 0 ? "–" : absolute ? number(count) : percent(share)),
        textAnchor: "start",
        dx: 4,
        fill: GREY,
        fontSize: 11,
      }),
    ],
  });
}

export function Bars(props: BarsProps) {
  return <Figure draw={({ width }) => draw(props, width)} />;
}
