import type { Distribution, Evidence, SlotDistribution } from "../../contents.ts";
import { VERB_COLOURS } from "../controls/figure.tsx";
import { number } from "../numbers.ts";
import { Bars, commonLabels, sharesOf } from "./bars.tsx";
import { frameGloss } from "./frame-gloss.ts";

const NOTHING: Distribution = { total: 0, entries: [] };

interface ChartProps {
  name: string;
  /** One for each open verb. */
  distributions: readonly Distribution[];
  rows: number;
  /** Whether each verb shows its own most frequent labels, and not the same as the other. */
  apart?: boolean;
  gloss?: (label: string) => string;
}

/** One chart for each verb, side by side and on one scale. */
function Chart({ name, distributions, rows, apart = false, gloss = () => "" }: ChartProps) {
  const scale = Math.max(...distributions.flatMap((one) => [...sharesOf(one).values()]));
  if (distributions.every(({ entries }) => entries.length === 0)) return null;
  return (
    <div class="chart sides">
      {distributions.map((distribution, side) => (
        <div key={side}>
          <h4>
            {name}{" "}
            <span class="quiet">
              {distribution.typical ? "dark if typical" : number(Math.round(distribution.total))}
            </span>
          </h4>
          {distribution.entries.length > 0 && (
            <Bars
              name={name}
              distribution={distribution}
              labels={commonLabels(apart ? [distribution] : distributions, rows)}
              scale={scale}
              absolute={apart}
              gloss={gloss}
              colour={VERB_COLOURS[side]}
            />
          )}
        </div>
      ))}
    </div>
  );
}

const SLOTS_SHOWN = 4;

/** Charts for the slots that the verbs fill most often. */
function SlotCharts({
  title,
  slots,
  rows,
  apart,
}: {
  title: string;
  slots: (readonly SlotDistribution[])[];
  rows: number;
  apart: boolean;
}) {
  const names = [
    ...new Set(
      slots.flatMap((own) => own.slice(0, slots.length > 1 ? SLOTS_SHOWN - 1 : SLOTS_SHOWN).map(({ slot }) => slot)),
    ),
  ];
  if (names.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <div class="charts">
        {names.map((name) => (
          <Chart
            key={name}
            name={name}
            distributions={slots.map((own) => own.find(({ slot }) => slot === name) ?? NOTHING)}
            rows={rows}
            apart={apart}
          />
        ))}
      </div>
    </section>
  );
}

export function Charts({ evidence }: { evidence: readonly Evidence[] }) {
  // A bare case is written with a capital, as in `Ine`.
  const caseMarked = evidence.some(({ prepositions }) => /^[A-Z][a-z]+$/.test(prepositions.entries[0]?.[0] ?? ""));
  return (
    <>
      <section aria-label="Frames and prepositions" class="charts">
        <Chart name="Frames" distributions={evidence.map(({ frames }) => frames)} rows={8} gloss={frameGloss} />
        <Chart
          name={caseMarked ? "Cases" : "Prepositions"}
          distributions={evidence.map(({ prepositions }) => prepositions)}
          rows={8}
        />
      </section>
      <SlotCharts title="Typical fillers" slots={evidence.map(({ fillers }) => fillers)} rows={6} apart />
      <SlotCharts
        title="Selectional preferences"
        slots={evidence.map(({ preferences }) => preferences)}
        rows={5}
        apart={false}
      />
    </>
  );
}
