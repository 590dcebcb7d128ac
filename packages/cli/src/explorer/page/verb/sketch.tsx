import { sumOf } from "@verbclass/core/base/numbers";
import type { Side, SketchAnswer } from "../../answers.ts";
import { Answered } from "../ask/answered.tsx";
import { SentencesLink } from "../ask/sentences-link.tsx";
import { counted, number, percent } from "../numbers.ts";
import { placeOf } from "../state/report.ts";
import { frameInWords, slotInWords } from "../words.ts";
import { Chart } from "./bars.tsx";
import { Fillers } from "./fillers.tsx";
import { Nearest } from "./nearest.tsx";

const FRAMES_WITH_FILLERS = 4;

const framesOf = ({ rows }: SketchAnswer) => rows.filter((row) => !row.expression);

function Figures({ sketch, side }: { sketch: SketchAnswer; side: Side }) {
  const { frequency, perMillionTokens, passive, auxiliary } = sketch;
  return (
    <p class="figures">
      <SentencesLink query={side}>{counted(frequency, "occurrence")}</SentencesLink>
      <span>{number(Number(perMillionTokens.toPrecision(3)))} per million tokens</span>
      {passive !== undefined && (
        <SentencesLink query={{ ...side, voice: "passive" }}>{percent(passive)} passive</SentencesLink>
      )}
      {auxiliary?.split("/").map((one) => (
        <SentencesLink key={one} query={{ ...side, auxiliary: one }}>
          perfect with {one}
        </SentencesLink>
      ))}
    </p>
  );
}

/** The number that some counts are shares of. Shares are rounded, so it is taken from all of them together. */
function totalOf(rows: readonly { count?: number; share?: number }[]): number {
  return sumOf(rows.map(({ count = 0 }) => count)) / sumOf(rows.map(({ share = 0 }) => share)) || 0;
}

function Sketches({ sketches, sides }: { sketches: readonly SketchAnswer[]; sides: readonly Side[] }) {
  const known = ({ verb, similarity }: SketchAnswer["nearest"][number]) =>
    placeOf(verb) === undefined ? [] : [[placeOf(verb)!, similarity] as const];
  return (
    <>
      <div class="sides">
        {sketches.map((sketch, at) => (
          <Figures key={at} sketch={sketch} side={sides[at]} />
        ))}
      </div>
      <Nearest
        verbs={sides.map(({ verb }) => placeOf(verb)!)}
        lists={sketches.map(({ nearest }) => nearest.flatMap(known))}
      />
      <section aria-label="Frames and prepositions" class="charts main">
        <Chart
          name="Frames"
          distributions={sketches
            .map(framesOf)
            .map((rows) => ({ total: totalOf(rows), entries: rows.map(({ frame, count = 0 }) => [frame, count]) }))}
          rows={10}
          gloss={frameInWords}
          coded
          queryOf={(frame, at) => ({ ...sides[at], frame })}
        />
        <Chart
          name="Prepositions"
          distributions={sketches.map(({ prepositions }) => ({
            total: totalOf(prepositions),
            entries: prepositions.map(({ preposition, count }) => [preposition, count]),
          }))}
          rows={8}
          absent="rarer"
          gloss={slotInWords}
          queryOf={(preposition, at) => ({ ...sides[at], preposition })}
        />
      </section>
      <section aria-label="Typical fillers">
        <h3>Typical fillers</h3>
        <div class="sides">
          {sketches.map((sketch, at) => (
            <div key={at}>
              {framesOf(sketch)
                .slice(0, FRAMES_WITH_FILLERS)
                .map(({ frame, fillers }) => (
                  <div class="frame" key={frame}>
                    <h4>{frameInWords(frame) || frame}</h4>
                    <Fillers fillers={fillers} query={{ ...sides[at], frame }} />
                  </div>
                ))}
            </div>
          ))}
        </div>
      </section>
    </>
  );
}

export function SketchTab({ sides }: { sides: readonly Side[] }) {
  return (
    <Answered name="sketch" questions={sides}>
      {(sketches, asked) => <Sketches sketches={sketches} sides={asked} />}
    </Answered>
  );
}
