import { spacedTokens } from "@verbclass/core/io/running-text";
import type { SenseAnswer, Side } from "../../answers.ts";
import { Answered } from "../ask/answered.tsx";
import { SentencesLink } from "../ask/sentences-link.tsx";
import { keyOfUse, labelsOf, SenseField, SenseNames } from "../controls/sense-field.tsx";
import { counted, percent } from "../numbers.ts";
import { correct, standing } from "../state/corrections.ts";
import { report } from "../state/report.ts";
import { frameInWords } from "../words.ts";
import { Fillers } from "./fillers.tsx";

const NEAREST_SHOWN = 4;

function Sense({ one: { sense, share, nearest, frames, fillers, examples }, side }: { one: SenseAnswer; side: Side }) {
  const query = { ...side, sense };
  return (
    <section class="frame row" aria-label={`Sense ${sense}`}>
      <h4>
        {sense} <i lang={report.lang}>{nearest.length > 0 && `≈ ${nearest.slice(0, NEAREST_SHOWN).join(", ")}`}</i>
      </h4>
      <span class="quiet sense-frames">
        <SentencesLink query={query}>{percent(share)} of the uses</SentencesLink>
        {frames.map(({ frame, share: own }) => (
          <span key={frame}>
            {" · "}
            {frameInWords(frame) || frame} <SentencesLink query={{ ...query, frame }}>{percent(own)}</SentencesLink>
          </span>
        ))}
      </span>
      <Fillers fillers={fillers} query={query} />
      {examples.map((use) => (
        <div class="judged" key={keyOfUse(side.verb, use)}>
          <p>
            <q lang={report.lang}>
              {spacedTokens(use.text.split(" ")).map((token, at) =>
                at + 1 === use.token ? <mark key={at}>{token}</mark> : token,
              )}
            </q>
          </p>
          <SenseField verb={side.verb} use={use} found={sense} />
        </div>
      ))}
    </section>
  );
}

function Senses({ senses, side }: { senses: readonly SenseAnswer[]; side: Side }) {
  const { verb } = side;
  const labelled = labelsOf(verb).length;
  const shown = senses.flatMap(({ sense, examples }) => examples.map((use) => [keyOfUse(verb, use), sense] as const));
  return (
    <div>
      <p class="guide">
        {labelled > 0
          ? `These senses follow your ${counted(labelled, "label")}. `
          : "Label a use of each sense that you want, and the others follow. "}
        <SentencesLink query={side}>Label more sentences</SentencesLink>
        {labelled === 0 && shown.length > 0 && (
          <>
            , or{" "}
            <button type="button" class="link" onClick={() => correct(`Labelled the examples of ${verb}`, shown)}>
              start from the examples below
            </button>
          </>
        )}
        .
      </p>
      {senses.map((one) => (
        <Sense key={one.sense} one={one} side={side} />
      ))}
      <SenseNames verb={verb} />
    </div>
  );
}

export function SensesTab({ sides }: { sides: readonly Side[] }) {
  // The server reads the labels from its tables, so only those that it has confirmed make a difference.
  const version = JSON.stringify(
    sides.map(({ verb }) =>
      labelsOf(verb, standing.value.edits)
        .map((one) => JSON.stringify(one))
        .sort(),
    ),
  );
  return (
    <Answered name="senses" questions={sides} version={version}>
      {(all, asked) => (
        <div class="sides">
          {all.map((senses, at) => (
            <Senses key={at} senses={senses} side={asked[at]} />
          ))}
        </div>
      )}
    </Answered>
  );
}
