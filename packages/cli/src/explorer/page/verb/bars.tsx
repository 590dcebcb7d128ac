import type { Distribution } from "../../contents.ts";
import { type Query, SentencesLink } from "../ask/sentences-link.tsx";
import { VERB_COLOURS } from "../controls/figure.tsx";
import { number, percent } from "../numbers.ts";

export function sharesOf({ entries, total }: Distribution): Map<string, number> {
  return new Map(entries.map(([label, count]) => [label, count / total]));
}

/** The labels that matter most to any of the verbs, so that their charts can have the same rows. */
function commonLabels(distributions: readonly Distribution[], most: number): string[] {
  const sums = new Map<string, number>();
  for (const [label, share] of distributions.flatMap((one) => [...sharesOf(one)]))
    sums.set(label, (sums.get(label) ?? 0) + share);
  return [...sums.keys()].sort((a, b) => sums.get(b)! - sums.get(a)!).slice(0, most);
}

export interface ChartProps {
  name: string;
  /** One for each open verb. */
  distributions: readonly Distribution[];
  rows: number;
  /** Whether each verb shows the counts of its own most frequent labels, and not shares of the same as the other. */
  apart?: boolean;
  /** What stands for the count of a label that a verb lacks. */
  absent?: string;
  /** Says a label in words. */
  gloss?: (label: string) => string;
  /** Whether the label is a code that commands take, and so is shown beside its words. */
  coded?: boolean;
  /** The sentences behind a count, where a server can give them. */
  queryOf?: (label: string, side: number) => Query;
}

function Bars({ side, scale, ...chart }: ChartProps & { side: number; scale: number }) {
  const { name, distributions, rows, apart, absent = "–", gloss, coded, queryOf } = chart;
  const { entries, total, typical } = distributions[side];
  const counts = new Map(entries);
  return (
    <table class="bars" aria-label={name} style={{ "--bar": VERB_COLOURS[side] }}>
      {commonLabels(apart ? [distributions[side]] : distributions, rows).map((label) => {
        const [count, words] = [counts.get(label) ?? 0, gloss?.(label)];
        const figure = count === 0 ? absent : apart ? number(count) : percent(count / total);
        return (
          <tr key={label}>
            <th scope="row">
              {words || label} {coded && words && <span class="code">{label}</span>}
            </th>
            <td class="bar" title={`${number(count)} of ${number(Math.round(total))}`}>
              <div
                class={typical?.includes(label) === false ? "pale" : undefined}
                style={{ width: `${(100 * count) / (total || 1) / scale}%` }}
              />
            </td>
            <td class="quiet">{figure}</td>
            {queryOf && (
              <td>{count > 0 && <SentencesLink query={queryOf(label, side)}>{number(count)}</SentencesLink>}</td>
            )}
          </tr>
        );
      })}
    </table>
  );
}

/** One bar chart for each verb, side by side and on one scale. */
export function Chart(chart: ChartProps) {
  const { name, distributions, queryOf } = chart;
  const scale = Math.max(...distributions.flatMap((one) => [...sharesOf(one).values()]));
  if (distributions.every(({ entries }) => entries.length === 0)) return null;
  return (
    <div class="chart sides">
      {distributions.map(({ typical, total, entries }, side) => (
        <div key={side}>
          <h4>
            {name} {!queryOf && <span class="quiet">{typical ? "dark if typical" : number(Math.round(total))}</span>}
          </h4>
          {entries.length > 0 && <Bars {...chart} side={side} scale={scale} />}
        </div>
      ))}
    </div>
  );
}
