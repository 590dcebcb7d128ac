import { useAnswers } from "../ask/use-answers.ts";
import { Scrolling } from "../controls/scrolling.tsx";
import { embeddedEvidence, report } from "../state/report.ts";
import { Charts } from "./charts.tsx";
import { Nearest } from "./nearest.tsx";
import { Sentences } from "./sentences.tsx";

/** What a report's own file holds about the open verbs. */
export function Embedded({ verbs: wanted }: { verbs: readonly number[] }) {
  const { busy, requests: verbs, arrivals = [] } = useAnswers(wanted, embeddedEvidence);
  const evidence = arrivals.flatMap((arrival) => ("value" in arrival && arrival.value) || []);
  if (!verbs) return null;
  return (
    <Scrolling name={`verbs ${verbs}`} aria-busy={busy}>
      <Nearest verbs={verbs} lists={verbs.map((verb) => report.verbs[verb].nearest ?? [])} />
      <Charts evidence={evidence} />
      {evidence.some(({ sentences }) => sentences.length > 0) && (
        <section aria-label="Sentences">
          <h3>Sentences</h3>
          <div class="sides">
            {evidence.map((own, side) => (
              <Sentences key={side} evidence={own} />
            ))}
          </div>
        </section>
      )}
      {evidence.length === 0 && (
        <p class="quiet">
          This report was made from classes alone. For frames, fillers and sentences, name their counts as well:{" "}
          <code>verbclass report CLASSES COUNTS</code>
        </p>
      )}
    </Scrolling>
  );
}
