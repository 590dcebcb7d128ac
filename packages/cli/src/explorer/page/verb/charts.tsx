import type { Distribution, Evidence, SlotDistribution } from "../../contents.ts";
import { frameInWords, slotInWords } from "../words.ts";
import { Chart } from "./bars.tsx";

const NOTHING: Distribution = { total: 0, entries: [] };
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
            name={slotInWords(name)}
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
      <section aria-label="Frames and prepositions" class="charts main">
        <Chart name="Frames" distributions={evidence.map(({ frames }) => frames)} rows={8} gloss={frameInWords} coded />
        <Chart
          name={caseMarked ? "Cases" : "Prepositions"}
          distributions={evidence.map(({ prepositions }) => prepositions)}
          rows={8}
          gloss={slotInWords}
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
