import type { AlternationAnswer, Side } from "../../answers.ts";
import { Answered } from "../ask/answered.tsx";
import { SentencesLink } from "../ask/sentences-link.tsx";
import { counted } from "../numbers.ts";
import { report } from "../state/report.ts";
import { frameInWords, slotInWords } from "../words.ts";
import { FillerLinks } from "./fillers.tsx";
import { Quotation } from "./quotation.tsx";

function Alternation({
  one: { alternation, score, counts, fillers, sentences },
  side,
}: {
  one: AlternationAnswer;
  side: Side;
}) {
  const { variants } = report.workbench!.alternations.find(({ name }) => name === alternation)!;
  return (
    <section class="frame row" aria-label={alternation}>
      <h4>
        {alternation} <span class="quiet">score {score.toFixed(2)}, from 0 (unlikely) to 1 (likely)</span>
      </h4>
      {fillers.length > 0 && (
        <div>
          <span class="quiet">in both variants: </span>
          <FillerLinks words={fillers} query={side} />
        </div>
      )}
      {variants.map(({ slot, frames }, at) => (
        <div class="variant" key={at}>
          <span class="quiet">
            as {slotInWords(slot)}: {counted(counts[at], "clause")}, among those with{" "}
            {frames.map((frame, place) => (
              <span key={frame}>
                {place > 0 && "; "}
                <SentencesLink query={{ ...side, frame }}>{frameInWords(frame) || frame}</SentencesLink>
              </span>
            ))}
          </span>
          {sentences[at] && (
            <p>
              <Quotation cited={sentences[at]} />
            </p>
          )}
        </div>
      ))}
    </section>
  );
}

export function AlternationsTab({ sides }: { sides: readonly Side[] }) {
  return (
    <Answered name="alternations" questions={sides}>
      {(all, asked) => (
        <div class="sides">
          {all.map((own, at) => (
            <div key={at}>
              {own.length === 0 && <p class="quiet">This verb has no frame that takes part in an alternation.</p>}
              {own.map((one) => (
                <Alternation key={one.alternation} one={one} side={asked[at]} />
              ))}
            </div>
          ))}
        </div>
      )}
    </Answered>
  );
}
